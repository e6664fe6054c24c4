#include "input/description/resolver.hpp"

#include <algorithm>
#include <cmath>

#include "input/description/cells.hpp"
#include "input/description/words.hpp"
#include "text/characters.hpp"

namespace upsolve::description {
namespace {

using Role = Variable::Role;
using text::say;

bool is_quoted(const Formula& formula) {
  return formula.is_name() && formula.names[0].kind == Token::Kind::quoted;
}

// 1 for i+2 and -1 for N+1-i. Nothing for 2i, which skips places.
std::optional<Real> direction_of(const Formula& subscript, std::size_t placeholder) {
  const auto at = [&](Real place) {
    Values values(subscript.names.size());
    std::ranges::fill(values.latest, 1009);
    values.latest[placeholder] = place;
    return subscript.expression.value(values);
  };
  const Real step = at(1) - at(0);
  const bool is_even = std::abs(step) == 1 && at(1e7) - at(-1e7) == 2e7 * step;
  return is_even ? std::optional(step) : std::nullopt;
}

Message pairs_are_refused() {
  return say(
      "a rule can tie a value to its neighbours, as in `A[i] != A[i+1]`, but not to all the "
      "others; for those write `distinct` or `sorted`",
      "`A[i] != A[i+1]`처럼 이웃한 값끼리는 비교할 수 있지만 모든 쌍을 비교할 수는 없습니다. "
      "`distinct`나 `sorted`를 쓰세요");
}

}  // namespace

void Resolver::object(const Position& place, const Message& cause) {
  if (!objection_) objection_ = {place, cause};
}

void Resolver::confirm(bool is_conditional) {
  if (objection_) fail_at(objection_->first, objection_->second);
  for (FixedPlace& fixed : fixed_places_) {
    fixed.is_conditional = is_conditional;
    declared_.fixed_places.push_back(fixed);
  }
}

// An i or a j stands for any place, unless the input has a value of that name.
bool Resolver::is_placeholder(const Name& name) const {
  if (!name.is_any({"i", "j", "k"}) || !name.subscripts.empty()) return false;
  if (name.text != "i" && name.text != "j") {
    return std::ranges::count(declared_.description.variables, name.text, &Variable::name) == 0;
  }
  const int id = declared_.in_view(name.text, from_);
  return id == kNone || declared_.variable(id).role == Role::index;
}

bool Resolver::is_placeholder(const Formula& subscript) const {
  return subscript.is_name() && is_placeholder(subscript.names[0]);
}

bool Resolver::are_placeholders(const std::vector<Formula>& subscripts) const {
  return std::ranges::all_of(subscripts, [&](const Formula& it) { return is_placeholder(it); });
}

bool Resolver::can_reach(const Variable& array, const std::vector<Formula>& subscripts) const {
  const std::size_t sides = std::max<std::size_t>(subscripts.size(), array.sides);
  if (sides == 0 || axes_of(array, sides).empty() ||
      !is_inside(from_.scope, std::span(array.scope).first(array.scope.size() - sides))) {
    return false;
  }
  // Without a place of its own it has that of a later repeat.
  return !are_placeholders(subscripts) ||
         (array.role == Role::element &&
          innermost_repeat(from_.scope, from_.scope.size()) > array.scope.back());
}

std::optional<Resolver::Found> Resolver::find(const Name& name) const {
  for (const Spelling& spelling : spellings_of(name.text)) {
    std::vector<Formula> subscripts;
    for (const char letter : spelling.subscripts) {
      subscripts.push_back(Formula::of_name({Token::Kind::name, {letter}, name.place}));
    }
    subscripts.insert(subscripts.end(), name.subscripts.begin(), name.subscripts.end());
    const int near = declared_.in_view(spelling.name, from_);
    const bool is_index = near == kNone || declared_.variable(near).role == Role::index;
    for (int id = from_.last; id > (is_index ? kNone : near); --id) {
      const Variable& array = declared_.variable(id);
      if (array.name == spelling.name && array.role != Role::index &&
          can_reach(array, subscripts)) {
        return Found{id, false, std::move(subscripts)};
      }
    }
    if (near != kNone) return Found{near, true, std::move(subscripts)};
  }
  return std::nullopt;
}

std::optional<Expression> Resolver::length_of(const Name& name) const {
  if (!are_placeholders(name.subscripts)) return std::nullopt;
  const auto is_known = [&](int id) {
    return id <= from_.last && is_inside(from_.scope, declared_.variable(id).scope);
  };
  for (const Spelling& spelling : spellings_of(name.text)) {
    const int own = declared_.in_view('|' + spelling.name + '|', from_);
    if (own != kNone) return Expression::of_variable(own);
    for (const Variable& letter : declared_.description.variables) {
      if (letter.name != spelling.name || letter.role != Role::element) continue;
      const Repeat& row = declared_.description.repeats[letter.scope.back()];
      if ((row.is_word || (name.is_length && letter.sides == 1)) &&
          std::ranges::all_of(row.count.variables(), is_known)) {
        return row.count;
      }
    }
  }
  return std::nullopt;
}

bool Resolver::is_latest(const Name& name) const {
  const std::optional<Found> found = name.kind == Token::Kind::quoted ? std::nullopt : find(name);
  return found && found->variable == from_.last && !name.is_length;
}

void Resolver::anchor(const Name& name) {
  anchor_ = &name;
  const Variable& own = declared_.variable(from_.last);
  const std::vector<Formula> subscripts = find(name).value_or(Found{}).subscripts;
  if (name.zone != Zone::all) {
    if (axes_of(own, 2).empty() || !subscripts.empty()) {
      return object(name.place, say("only a grid has a border, as in `border of A = 0`",
                                    "테두리는 `border of A = 0`처럼 격자에만 쓸 수 있습니다"));
    }
    return guards_.push_back(zone_guard(declared_.description, own, name.zone));
  }
  const std::vector<int> axes = axes_of(own, subscripts.size());
  if (axes.size() < subscripts.size() || std::ssize(subscripts) < own.sides) {
    const bool repeats = subscripts.size() > 1 && are_placeholders(subscripts) &&
                         subscripts[0].names[0].text == subscripts[1].names[0].text;
    if (repeats || !are_placeholders(subscripts)) {
      object(name.place, say("{} has {} subscripts here, and takes {}",
                             "{}의 첨자가 {}개입니다. {}개여야 합니다", text::escaped(own.name),
                             subscripts.size(), own.sides));
    }
  }
  for (std::size_t side = 0; side < axes.size(); ++side) bind(subscripts[side], axes[side]);
}

void Resolver::bind(const Formula& subscript, int axis) {
  const Repeat& repeat = declared_.description.repeats[axis];
  const Expression turn = Expression::of_variable(repeat.index);
  const auto free = std::ranges::find_if(subscript.names, [&](const Name& name) {
    return is_placeholder(name) && !placeholders_.contains(text::lower_case(name.text));
  });
  if (free == subscript.names.end()) {
    const std::optional<Expression> place = place_of(subscript, {from_.last, true, {}}, axis);
    // A place that is not known yet makes a rule that is never kept from here.
    return guards_.push_back({turn, Comparison::equal, place.value_or(Expression{})});
  }
  Expression& meaning = placeholders_[text::lower_case(free->text)] = turn;
  if (subscript.is_name()) return;
  const std::optional<Real> direction = direction_of(subscript, free - subscript.names.begin());
  if (!direction || std::ranges::count(subscript.names, free->text, &Name::text) > 1) {
    return object(subscript.place, say("expected a subscript such as i, i+1 or N+1-i",
                                       "첨자는 i, i+1, N+1-i 같은 꼴이어야 합니다"));
  }
  meaning = Expression::of_constant(0);
  const std::optional<Expression> start = place_of(subscript, {from_.last, true, {}}, axis);
  if (!start) return guards_.push_back({turn, Comparison::equal, {}});
  meaning = *direction > 0 ? turn.then(Operation::subtract, *start)
                           : start->then(Operation::subtract, turn);
  guards_.push_back({meaning, Comparison::at_least, Expression::of_constant(1)});
}

// The turn of a later repeat at which an array that has ended is read.
std::optional<Expression> Resolver::turn_for(const Name& placeholder, int array,
                                             std::size_t sides) const {
  const int named = declared_.in_view(text::lower_case(placeholder.text), from_);
  if (declared_.in_view("j", from_) > array && named > array) return Expression::of_variable(named);
  Scope later = from_.scope;
  std::erase_if(later, [&](int block) { return block <= declared_.variable(array).scope.back(); });
  const std::size_t outward = sides == 2 && placeholder.is("i") ? 2 : 1;
  if (later.size() < outward) return std::nullopt;
  return Expression::of_variable(
      declared_.description.repeats[later[later.size() - outward]].index);
}

// NOLINTBEGIN(misc-no-recursion): as deep as subscripts are written.
std::optional<Expression> Resolver::place_of(const Formula& subscript, const Found& found,
                                             int axis) {
  const Found* const outer = std::exchange(subscripted_, &found);
  std::optional<Expression> place = number(subscript);
  subscripted_ = outer;
  if (!place) return std::nullopt;
  if (std::ranges::none_of(subscript.names, [&](const Name& it) { return is_placeholder(it); })) {
    fixed_places_.push_back({subscript.place, *place, declared_.description.repeats[axis].count});
  }
  return place;
}

std::optional<Expression> Resolver::cell_of(const Name& name, const Found& found) {
  const Variable& array = declared_.variable(found.variable);
  const std::vector<int> axes = axes_of(array, found.subscripts.size());
  std::vector<Expression> places;
  bool is_own_place = true;
  for (std::size_t side = 0; side < axes.size(); ++side) {
    std::optional<Expression> place = place_of(found.subscripts[side], found, axes[side]);
    if (!place) return std::nullopt;
    const bool is_own = place->lone_variable() == declared_.description.repeats[axes[side]].index;
    // Of what is still being made, only the anchor's own values are checked from both ends.
    if (!is_own && std::ranges::count(from_.scope, axes[side]) > 0 &&
        (found.variable != from_.last || anchor_ == nullptr)) {
      object(name.place,
             say("another row of {} cannot be compared with this value",
                 "{}의 다른 줄은 이 값과 비교할 수 없습니다", text::escaped(array.name)));
    }
    is_own_place &= is_own;
    places.push_back(std::move(*place));
  }
  if (found.is_in_view && is_own_place && !places.empty()) {
    return Expression::of_variable(found.variable);
  }
  if (places.empty() || places.size() > 2 || std::ssize(places) < array.sides) {
    object(name.place,
           say("{} has {} subscripts here, and takes {}", "{}의 첨자가 {}개입니다. {}개여야 합니다",
               text::escaped(array.name), found.subscripts.size(), array.sides));
    return Expression::of_variable(found.variable);
  }
  Expression cell = Expression::of_cell(found.variable, places);
  const auto is_shifted = [&](const Formula& subscript) {
    return !subscript.is_name() &&
           std::ranges::any_of(subscript.names, [&](const Name& it) { return is_placeholder(it); });
  };
  if (found.is_in_view || std::ranges::any_of(found.subscripts, is_shifted)) {
    guards_.push_back(existence_of(cell));
  }
  return cell;
}

std::optional<Expression> Resolver::cell_of_this_turn(const Name& name, int variable) {
  const Variable& own = declared_.variable(variable);
  std::vector<Expression> places;
  for (const char* const letter : {"i", "j"}) {
    if (own.sides == 1 && letter[0] == 'i') continue;
    const std::optional<Expression> turn =
        turn_for({{Token::Kind::name, letter, name.place}}, variable, own.sides);
    if (!turn || own.sides > 2) return std::nullopt;
    places.push_back(*turn);
  }
  return Expression::of_cell(variable, places);
}

std::optional<Expression> Resolver::value_of(const Name& name) {
  if (name.kind == Token::Kind::quoted) {
    object(name.place, say("a letter can only be compared with a value",
                           "글자는 값 하나와만 비교할 수 있습니다"));
    return Expression::of_constant(0);
  }
  if (is_placeholder(name)) {
    const auto bound = placeholders_.find(text::lower_case(name.text));
    if (bound != placeholders_.end()) return bound->second;
    if (subscripted_ != nullptr && anchor_ != nullptr) {
      object(name.place, pairs_are_refused());
      return Expression::of_constant(1);
    }
    if (subscripted_ != nullptr && !subscripted_->is_in_view) {
      return turn_for(name, subscripted_->variable, subscripted_->subscripts.size());
    }
  }
  std::optional<Found> found = find(name);
  if (!found) return std::nullopt;
  const Variable& own = declared_.variable(found->variable);
  if (&name == anchor_) return Expression::of_variable(found->variable);
  const bool is_bare = found->subscripts.empty();
  if (name.zone != Zone::all ||
      (is_bare && found->variable == from_.last && anchor_ != nullptr && !guards_.empty())) {
    object(name.place, pairs_are_refused());
  }
  if (found->is_in_view) {
    // A statement writes K[i] for the K of this row.
    const bool is_of_this_turn =
        are_placeholders(found->subscripts) &&
        (anchor_ == nullptr || own.scope != from_.scope || own.scope.empty());
    if (is_bare || is_of_this_turn) return Expression::of_variable(found->variable);
  } else if (is_bare) {
    return cell_of_this_turn(name, found->variable);
  }
  return cell_of(name, *found);
}

std::optional<Expression> Resolver::expression(const Formula& formula) {
  Expression resolved;
  const std::vector<Step>& steps = formula.expression.steps;
  for (auto step = steps.begin(); step != steps.end(); ++step) {
    if (step->operation != Operation::variable) {
      resolved.steps.push_back(*step);
      continue;
    }
    const Name& name = formula.names[step->variable];
    const bool is_in_bars = step + 1 != steps.end() && step[1].operation == Operation::absolute;
    std::optional<Expression> part = is_in_bars ? length_of(name) : std::nullopt;
    if (part) {
      ++step;
    } else {
      part = value_of(name);
      if (part && name.is_length) {
        object(name.place, say("only a string or an array has a length",
                               "길이는 문자열이나 배열에만 있습니다"));
      }
    }
    if (!part) return std::nullopt;
    if (resolved.steps.size() + part->steps.size() > 4 * Expression::kMostSteps) {
      fail_at(formula.place, say("this expression is too long", "식이 너무 깁니다"));
    }
    resolved.steps.insert(resolved.steps.end(), part->steps.begin(), part->steps.end());
  }
  return resolved;
}

std::optional<Expression> Resolver::number(const Formula& formula) {
  std::optional<Expression> resolved = expression(formula);
  if (resolved) require_numbers(formula.place, resolved->steps);
  return resolved;
}
// NOLINTEND(misc-no-recursion)

void Resolver::require_numbers(const Position& place, std::span<const Step> steps) {
  for (const Step& step : steps) {
    if (step.variable == kNone || !declared_.variable(step.variable).has_letters()) continue;
    object(place, say("{0} holds letters and not numbers; write `len({0})` for a length, or "
                      "compare it with a letter in quotes",
                      "{0}의 값은 수가 아니라 글자입니다. 길이는 `len({0})`, 글자는 따옴표로 묶어 "
                      "쓰세요",
                      text::escaped(declared_.variable(step.variable).name)));
  }
}

// `own` is what `side` has resolved to, unless that is a letter, which `other` gives a meaning.
void Resolver::match_letters(const Formula& side, Expression& own, const Expression& other) {
  const int subject = other.steps.empty() ? kNone : other.steps.back().variable;
  const Variable* const variable = subject != kNone ? &declared_.variable(subject) : nullptr;
  const bool has_letters = variable != nullptr && variable->has_letters();
  if (is_quoted(side)) {
    const std::optional<Real> meaning =
        variable != nullptr ? meaning_in(*variable, side.names[0].text) : std::nullopt;
    own = Expression::of_constant(meaning.value_or(0));
    if (meaning) return;
    return object(side.place, say("{} is not among the values that it is compared with",
                                  "비교하는 대상이 가질 수 없는 값입니다: {}",
                                  text::quoted(side.names[0].text)));
  }
  const Step last = own.steps.back();
  require_numbers(side.place, std::span(own.steps).first(own.steps.size() - 1));
  if (variable == nullptr || variable->words.empty()) return;
  const bool is_constant = own.last_variable() == kNone;
  const Real constant = is_constant ? own.value(Values(0)) : 0;
  if (!has_letters) {
    // In 1 <= S <= 100 a string of digits is meant as a whole.
    if (constant > 10 && variable->role == Role::element &&
        declared_.description.repeats[variable->scope.back()].is_word) {
      object(side.place, say("this would limit each digit of {0}; for its length write `len({0})`",
                             "이렇게 쓰면 {0}의 각 자리를 제한합니다. 길이는 `len({0})`입니다",
                             text::escaped(variable->name)));
    }
    return;
  }
  const std::optional<Real> digit =
      is_constant ? meaning_in(*variable, text::format("{:g}", static_cast<double>(constant)))
                  : std::nullopt;
  if (digit) {
    own = Expression::of_constant(*digit);
  } else if (last.variable == kNone || !declared_.variable(last.variable).has_letters()) {
    require_numbers(side.place, other.steps);
  } else if (const auto [mine, theirs] =
                 std::ranges::mismatch(declared_.variable(last.variable).words, variable->words);
             mine != declared_.variable(last.variable).words.end() &&
             theirs != variable->words.end()) {
    object(side.place, say("letters can be compared only if both are listed alike",
                           "글자끼리는 양쪽에 같은 목록을 썼을 때만 비교할 수 있습니다"));
  }
}

std::optional<Relation> Resolver::relation(const Claim& claim) {
  const auto side = [&](const Formula& formula) {
    return is_quoted(formula) ? Expression{} : expression(formula);
  };
  const std::optional<Expression> left = side(claim.left);
  const std::optional<Expression> right = side(claim.right);
  const auto is_unknown = [](const Relation& guard) { return guard.right.steps.empty(); };
  if (!left || !right || std::ranges::any_of(guards_, is_unknown)) return std::nullopt;
  Relation resolved{*left, claim.comparison, *right};
  // Beside a letter in quotes, the other side needs only to be one value.
  if (!is_quoted(claim.right) || is_quoted(claim.left)) {
    match_letters(claim.left, resolved.left, *right);
  }
  if (!is_quoted(claim.left) || is_quoted(claim.right)) {
    match_letters(claim.right, resolved.right, *left);
  }
  return resolved;
}

Expression resolve_here(const Formula& formula, Declarations& declared) {
  Resolver resolver(declared, declared.here());
  if (std::optional<Expression> resolved = resolver.number(formula)) {
    resolver.confirm();
    return *resolved;
  }
  for (const Name& name : formula.names) static_cast<void>(declared.all_named(name));
  declared.require_names(formula);
  fail_at(formula.place, say("a name in this belongs to a part of the input that has ended",
                             "이 식에 이미 끝난 부분의 이름이 쓰였습니다"));
}

}  // namespace upsolve::description
