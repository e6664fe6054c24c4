#include "input/description/draft.hpp"

#include <algorithm>

#include "algo/edit_distance.hpp"
#include "text/characters.hpp"

namespace upsolve::description {
namespace {

using Role = Variable::Role;
using text::say;

constexpr int kMostVariables = 200;
constexpr std::size_t kMostRelations = 1000;
constexpr std::size_t kDeepestScope = 8;
constexpr std::size_t kLongestName = 60;

bool is_inside(const Scope& inner, std::span<const int> outer) {
  return inner.size() >= outer.size() && std::equal(outer.begin(), outer.end(), inner.begin());
}

// A statement writes Ai or A_i for an element of A.
std::vector<std::string> spellings_of(const std::string& name) {
  std::vector<std::string> spellings{name};
  for (const std::string_view subscript : {"_ij", "ij", "_i", "_j", "i", "j"}) {
    if (name.size() > subscript.size() && name.ends_with(subscript)) {
      spellings.push_back(name.substr(0, name.size() - subscript.size()));
    }
  }
  return spellings;
}

}  // namespace

int innermost_repeat(const Scope& scope, std::size_t depth) {
  while (depth-- > 0) {
    if (scope[depth] >= 0) return scope[depth];
  }
  return kNone;
}

int Draft::declare(const Token& name, Role role) {
  if (variable_count() == kMostVariables || name.text.size() > kLongestName) {
    fail_at(name.place,
            say("expected at most {} names of {} bytes",
                "이름은 {}개 이하, {}바이트 이하여야 합니다", kMostVariables, kLongestName));
  }
  const std::optional<Step> earlier = find(name.text, here());
  if (earlier && role != Role::index && variable(earlier->variable).role != Role::index &&
      earlier->operation == Operation::variable) {
    fail_at(name.place,
            say("{0} is already on line {1}; to limit it there, write `1 <= {0} <= 100`",
                "{0}은(는) {1}번째 줄에 이미 있습니다. 범위는 `1 <= {0} <= 100`처럼 쓰세요",
                text::escaped(name.text), variable(earlier->variable).place.line));
  }
  description.variables.push_back(
      {name.text, name.place, role, scope_, innermost_repeat(scope_, scope_.size())});
  return variable_count() - 1;
}

void Draft::enter(const Position& place, int block) {
  if (scope_.size() == kDeepestScope) {
    fail_at(place, say("expected at most {} levels", "{}겹 이하여야 합니다", kDeepestScope));
  }
  scope_.push_back(block);
}

int Draft::open_repeat(const Position& place, Expression count, const std::string& index_name) {
  const auto id = static_cast<int>(description.repeats.size());
  enter(place, id);
  const int index = declare({Token::Kind::name, index_name, place}, Role::index);
  description.repeats.push_back({place, std::move(count), index});
  return id;
}

void Draft::open_alternative(const Position& place) { enter(place, kNone - ++alternatives_); }

void Draft::relate(const Position& place, Expression left, Comparison comparison,
                   Expression right) {
  if (relations.size() == kMostRelations) {
    fail_at(place, say("there are too many constraints", "제한이 너무 많습니다"));
  }
  relations.push_back({place, {std::move(left), comparison, std::move(right)}});
}

void Draft::limit(int id, const Expression& low, const Expression& high) {
  relate(variable(id).place, Expression::of_variable(id), Comparison::at_least, low);
  relate(variable(id).place, Expression::of_variable(id), Comparison::at_most, high);
}

std::optional<Step> Draft::find(const std::string& name, const Viewpoint& from) const {
  std::optional<Step> index;
  for (int id = from.last; id >= 0 && !name.empty(); --id) {
    const Variable& candidate = description.variables[id];
    if (candidate.name != name) continue;
    const Scope& scope = candidate.scope;
    if (is_inside(from.scope, scope)) {
      // A name of the user's own goes before an i.
      if (candidate.role != Role::index) return Step{Operation::variable, 0, id};
      if (!index) index = Step{Operation::variable, 0, id};
    } else if (candidate.role == Role::element &&
               is_inside(from.scope, std::span(scope).first(scope.size() - 1))) {
      // From a later repeat, an array is its element at the same place.
      const int repeat = innermost_repeat(from.scope, from.scope.size());
      if (repeat <= scope.back()) continue;
      return Step{Operation::element, 0, id, description.repeats[repeat].index};
    }
  }
  return index;
}

std::optional<Expression> Draft::length_of(const std::string& name, const Viewpoint& from) const {
  if (const std::optional<Step> own = find('|' + name + '|', from)) return Expression{{*own}};
  const auto is_known = [&](int id) {
    return id <= from.last && is_inside(from.scope, description.variables[id].scope);
  };
  for (const Variable& letter : description.variables) {
    if (letter.name != name || letter.role != Role::element) continue;
    const Repeat& word = description.repeats[letter.scope.back()];
    if (word.is_word && std::ranges::all_of(word.count.variables(), is_known)) return word.count;
  }
  return std::nullopt;
}

std::optional<Expression> Draft::resolve(const Formula& formula, const Viewpoint& from) const {
  Expression resolved;
  const std::vector<Step>& steps = formula.expression.steps;
  for (auto step = steps.begin(); step != steps.end(); ++step) {
    if (step->operation != Operation::variable) {
      resolved.steps.push_back(*step);
      continue;
    }
    const bool is_in_bars = step + 1 != steps.end() && step[1].operation == Operation::absolute;
    std::optional<Expression> length;
    std::optional<Step> value;
    for (const std::string& name : spellings_of(formula.names[step->variable].text)) {
      if (is_in_bars && !length) length = length_of(name, from);
      if (!value) value = find(name, from);
    }
    if (length && resolved.steps.size() < Expression::kMostSteps) {
      resolved.steps.insert(resolved.steps.end(), length->steps.begin(), length->steps.end());
      ++step;
    } else if (value) {
      resolved.steps.push_back(*value);
    } else {
      return std::nullopt;
    }
  }
  return resolved;
}

Expression Draft::resolve_here(const Formula& formula) const {
  if (std::optional<Expression> resolved = resolve(formula, here())) return *resolved;
  for (const Token& name : formula.names) static_cast<void>(all_named(name));
  fail_at(formula.place, say("a name in this belongs to a part of the input that has ended",
                             "이 식에 이미 끝난 부분의 이름이 쓰였습니다"));
}

std::vector<int> Draft::all_named(const Token& name) const {
  for (const std::string& spelling : spellings_of(name.text)) {
    std::vector<int> ids;
    for (int id = 0; id < variable_count(); ++id) {
      if (description.variables[id].name == spelling) ids.push_back(id);
    }
    if (!ids.empty()) return ids;
  }
  const std::string lower = text::lower_case(name.text.substr(0, kLongestName));
  for (const Variable& other : description.variables) {
    const int slips = algo::edit_distance(text::lower_case(other.name), lower);
    if (slips > (lower.size() > 3 ? 1 : 0)) continue;
    fail_at(name.place,
            say("unknown name {}; did you mean {}?", "알 수 없는 이름 {}. 혹시 {}인가요?",
                text::quoted(name.text), text::escaped(other.name)));
  }
  fail_at(name.place,
          say("unknown name {}; a value must be on a line of the input before it is used, as in "
              "`N in 1..100`",
              "알 수 없는 이름 {}. 값은 `N in 1..100`처럼 입력의 줄에 먼저 나와야 합니다",
              text::quoted(name.text)));
}

}  // namespace upsolve::description
