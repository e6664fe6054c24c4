#include <algorithm>
#include <cmath>

#include "input/inference/facts/facts.hpp"
#include "input/inference/facts/formulas.hpp"
#include "input/inference/statement/pattern.hpp"
#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::inference {
namespace {

using text::say;

enum class Outcome {
  // Its names are no fields', so it may be about something else.
  foreign,
  // It is about no value, as `1 ≤ i ≤ N` is, or a graph keeps it anyway.
  idle,
  // A description cannot say it.
  unusable,
  broken,
  kept,
};

std::string without_bars(const std::string& term) {
  const bool has_bars =
      term.size() > 2 && term.front() == '|' && term.find('|', 1) == term.size() - 1;
  return has_bars ? std::string(text::trimmed(term.substr(1, term.size() - 2))) : term;
}

class LimitTaker {
 public:
  explicit LimitTaker(InputSpec& spec) : spec_(spec), layout_(spec.layout), names_(spec.names()) {}

  void run() {
    for (const Limit& limit : spec_.statement.limits) {
      if (without_bars(limit.left) != kUnnamed) report(limit, take_or_mend(limit));
    }
    for (const Limit& limit : spec_.statement.limits) {
      if (without_bars(limit.left) == kUnnamed) report_unnamed(limit, take_unnamed(limit));
    }
    if (!has_broken_set_) return;
    spec_.guessed.push_back(
        say("The limits differ by test set. Those that all these tests keep are used.",
            "테스트 세트마다 제한이 다릅니다. 이 테스트들이 모두 지키는 제한만 썼습니다."));
  }

 private:
  // A browser copies 2ᴺ as 2N.
  Outcome take_or_mend(Limit limit) {
    static const Pattern kLostPower(R"(^2([A-Za-z])\b)", "2N-1");
    if (limit.may_be_value && is_single_number(without_bars(limit.left))) {
      limit.left = without_bars(limit.left);
      limit.is_length = false;
    }
    const Outcome outcome = take_named(limit);
    if (outcome != Outcome::broken || !kLostPower.is_in(limit.right)) return outcome;
    limit.right = kLostPower.replaced(limit.right, "2^$1");
    return std::max(outcome, take_named(limit));
  }

  [[nodiscard]] bool is_single_number(const std::string& written) const {
    const int field = field_called(written, 0);
    return field != kNone && !spec_.table.column(field).is_word() &&
           layout_.scopes[layout_.fields[field].scope].kind != Scope::Kind::array;
  }

  // Kinds of query may use the same names, so a limit is tried from each line in turn.
  Outcome take_named(const Limit& limit) {
    Outcome outcome = Outcome::foreign;
    std::set<std::string> tried;
    for (int line = 0; line < std::ssize(layout_.lines); ++line) {
      const std::optional<Formula> left = resolved(limit.left, line);
      const std::optional<Formula> right = resolved(limit.right, line);
      if (left && right && tried.insert(left->text + ' ' + right->text).second) {
        outcome = std::max(outcome, take(limit, *left, *right, Bound::Source::named_limit));
      }
    }
    return outcome;
  }

  Outcome take_unnamed(Limit limit) {
    if (limit.clause == kNone) return Outcome::foreign;
    if (limit.may_be_value && fields_meant_by(limit).empty()) {
      limit.left = kUnnamed;
      limit.is_length = false;
    }
    const std::vector<int> fields = fields_meant_by(limit);
    Outcome outcome = Outcome::foreign;
    const Bound::Source source =
        fields.size() == 1 ? Bound::Source::limit_of_line : Bound::Source::limit_of_input;
    for (const int field : fields) {
      const std::optional<Formula> left =
          Formula::of(text::replaced(limit.left, kUnnamed, names_[field]), names_);
      const std::optional<Formula> right = resolved(limit.right, layout_.fields[field].line);
      if (left && right && !limit.is_sum) {
        outcome = std::max(outcome, take(limit, *left, *right, source));
      }
    }
    return outcome;
  }

  // Those on the clause's line that have no limit of their own; and counts only if that is all.
  [[nodiscard]] std::vector<int> fields_meant_by(const Limit& limit) const {
    std::vector<int> fields;
    for (int field = 0; field < std::ssize(names_); ++field) {
      const Domain& domain = spec_.domains[field];
      const Bound& end = is_upper(limit.comparison) ? domain.high : domain.low;
      if (spec_.naming.clauses[field] == limit.clause && end.source != Bound::Source::named_limit &&
          spec_.table.column(field).is_word() == limit.is_length) {
        fields.push_back(field);
      }
    }
    const auto is_size = [&](int field) { return spec_.table.is_size(field); };
    if (!std::ranges::all_of(fields, is_size)) std::erase_if(fields, is_size);
    return fields;
  }

  // The nearest to that line.
  [[nodiscard]] int field_called(const std::string& written, int line) const {
    const std::vector<std::string>& stated = spec_.naming.names;
    for (const std::string& name : {text::replaced(written, "_", ""), base_of(written)}) {
      int found = kNone;
      for (int field = 0; field < std::ssize(stated); ++field) {
        if (stated[field] == name && (found == kNone || layout_.fields[field].line <= line)) {
          found = field;
        }
      }
      if (found != kNone) return found;
    }
    return kNone;
  }

  // In the description's names.
  [[nodiscard]] std::optional<Formula> resolved(const std::string& term, int line) const {
    static const Pattern kName(R"((?<![A-Za-z_])(?!(?:min|max|gcd) ?\()[A-Za-z]\w*)", "2NM");
    const std::string renamed = kName.rewritten(term, [&](const Match& name) -> std::string {
      const std::string times = name.start > 0 && text::is_digit(term[name.start - 1]) ? "*" : "";
      if (const int field = field_called(name[0], line); field != kNone) {
        return times + names_[field];
      }
      // NM is a product.
      const int first = field_called(name[0].substr(0, 1), line);
      const int second = field_called(name[0].substr(1), line);
      if (first == kNone || second == kNone) return kUnnamed;
      return times + names_[first] + '*' + names_[second];
    });
    return Formula::of(text::replaced(renamed, " ", ""), names_);
  }

  Outcome take(const Limit& limit, const Formula& left, const Formula& right,
               Bound::Source source) {
    std::vector<int> fields = left.expression.variables();
    std::ranges::copy(right.expression.variables(), std::back_inserter(fields));
    const auto is_vertex = [&](int field) { return spec_.domains[field].is_vertex; };
    if (fields.empty() || std::ranges::any_of(fields, is_vertex) || left.text == right.text) {
      return Outcome::idle;
    }
    const int last = last_field_of(layout_, left, right);
    if (last == kNone) return limit.is_sum ? Outcome::unusable : take_pairwise(limit, left, right);
    if (limit.is_sum) return take_sum(left, limit.comparison, right);
    const bool is_flipped = !left.expression.mentions(last);
    const Formula& own = is_flipped ? right : left;
    const Formula& other = is_flipped ? left : right;
    const Comparison comparison = is_flipped ? flipped(limit.comparison) : limit.comparison;
    const bool is_lone = without_bars(own.text) == names_[last] && !other.expression.mentions(last);
    const bool has_bars = is_lone && own.text != names_[last];
    if (limit.is_length && has_bars && !spec_.table.is_size(last) &&
        !spec_.table.column(last).is_word()) {
      return Outcome::unusable;
    }
    const auto is_word = [&](int field) { return spec_.table.column(field).is_word(); };
    if (std::ranges::any_of(fields, is_word) && !has_bars &&
        !text::contains(left.text + right.text, "|")) {
      return Outcome::unusable;
    }
    const bool is_order = comparison != Comparison::equal && comparison != Comparison::unequal;
    const std::string subscript(text::after(is_flipped ? limit.right : limit.left, "_"));
    if (is_lone && !is_order && !subscript.empty() && fields.size() == 1) {
      if (const Outcome placed = take_placed(last, subscript, comparison, other);
          placed != Outcome::foreign) {
        return placed;
      }
    }
    if (!always_holds(spec_.table, own, comparison, other)) {
      // An equation in prose is mostly one of several cases.
      return comparison == Comparison::equal ? Outcome::foreign : Outcome::broken;
    }
    if (fields.size() == 2) spec_.compared.insert(std::minmax(fields[0], fields[1]));
    if (is_lone && is_order) return take_end(last, has_bars, comparison, other, source);
    if (comparison == Comparison::equal && limit.part == Part::story) return Outcome::foreign;
    if (!limit.is_implied) {
      add_rule(text::format("{} {} {}", left.text, sign_of(limit.comparison), right.text));
    }
    return Outcome::kept;
  }

  Outcome take_end(int field, bool has_bars, Comparison comparison, const Formula& limit,
                   Bound::Source source) {
    const Column& column = spec_.table.column(field);
    const bool is_high = is_upper(comparison);
    const bool is_absolute = has_bars && !column.is_word();
    if (is_absolute && !is_high) return Outcome::unusable;
    const bool is_strict = comparison == Comparison::less || comparison == Comparison::greater;
    std::string formula = limit.text;
    if (const std::optional<Real> constant = constant_in(limit.text)) {
      const Real units = *constant * std::pow(Real{10}, column.decimals);
      Real whole = is_high ? std::floor(units + 1e-6L) : std::ceil(units - 1e-6L);
      if (is_strict && std::abs(whole - units) < 1e-6L) whole += is_high ? -1 : 1;
      // `|A| < 10^1000` is about the value of a long number, and not its length.
      if (std::isnan(whole) || (column.is_word() && whole > kLargestCount)) {
        return Outcome::unusable;
      }
      whole = std::clamp(whole, -description::kLargestNumber, description::kLargestNumber);
      formula = spelling_of(static_cast<Number>(whole), column.decimals);
    } else if (column.decimals > 0 || text::contains(formula, ".")) {
      return Outcome::unusable;
    } else if (is_strict) {
      formula += is_high ? "-1" : "+1";
    }
    add_end(is_high ? spec_.domains[field].high : spec_.domains[field].low, formula, source);
    if (is_absolute) {
      const bool is_sum = formula.find_first_of("+-") != std::string::npos;
      add_end(spec_.domains[field].low, is_sum ? "-(" + formula + ')' : '-' + formula, source);
    }
    return Outcome::kept;
  }

  static void add_end(Bound& end, const std::string& formula, Bound::Source source) {
    end.formulas.push_back(formula);
    end.source = std::max(end.source, source);
  }

  // The place that a subscript names, from 1. Nothing for the last, as in A_N.
  [[nodiscard]] std::optional<Number> place_of(int field, const std::string& subscript) const {
    const std::string zeroth = spec_.naming.names[field] + "_0";
    const bool counts_from_zero =
        std::ranges::count(spec_.statement.limits, zeroth, &Limit::left) > 0;
    if (subscript != "0" && subscript != "1") return std::nullopt;
    return subscript == "1" && counts_from_zero ? 2 : 1;
  }

  // `A_0 ≠ 0` is about the first of an array, and `A_N ≠ 0` about the last.
  Outcome take_placed(int field, const std::string& subscript, Comparison comparison,
                      const Formula& value) {
    const int scope = layout_.fields[field].scope;
    const Scope& own = layout_.scopes[scope];
    const bool is_series =
        own.kind == Scope::Kind::array || (layout_.is_one_line(scope) && !spec_.is_of_cases(scope));
    const bool is_everywhere = subscript.find_first_not_of("ijk_") == std::string::npos;
    if (!is_series || own.count.is_open() || is_everywhere || spec_.is_grid(field)) {
      return Outcome::foreign;
    }
    const std::optional<Number> place = place_of(field, subscript);
    const Real wanted = constant_in(value.text).value_or(0);
    for (const Run& run : spec_.table.runs(scope)) {
      const std::size_t turn = run.first + place.value_or(run.size) - 1;
      if (turn < run.first + run.size &&
          !holds(static_cast<Real>(spec_.table.column(field).numbers[turn]), comparison, wanted)) {
        return Outcome::broken;
      }
    }
    add_rule(text::format("{}[{}] {} {}", names_[field],
                          place ? std::to_string(*place) : spec_.text_of(own.count, own.parent),
                          sign_of(comparison), value.text));
    return Outcome::kept;
  }

  // `A_i < B_i`, of two arrays that are equally long.
  Outcome take_pairwise(const Limit& limit, const Formula& left, const Formula& right) {
    const int one = left.expression.last_variable();
    const int other = right.expression.last_variable();
    if (one == kNone || other == kNone || left.text != names_[one] || right.text != names_[other] ||
        text::after(limit.left, "_") != text::after(limit.right, "_")) {
      return Outcome::unusable;
    }
    const auto is_array = [&](int field) {
      return layout_.scopes[layout_.fields[field].scope].kind == Scope::Kind::array &&
             spec_.table.column(field).is_integer() && !spec_.is_grid(field);
    };
    const Scope& first = layout_.scopes[layout_.fields[one].scope];
    const Scope& second = layout_.scopes[layout_.fields[other].scope];
    if (!is_array(one) || !is_array(other) || first.parent != second.parent ||
        first.count != second.count || first.count.is_open()) {
      return Outcome::unusable;
    }
    const auto fits = [&](Number a, Number b) {
      return holds(static_cast<Real>(a), limit.comparison, static_cast<Real>(b));
    };
    if (!std::ranges::equal(spec_.table.column(one).numbers, spec_.table.column(other).numbers,
                            fits)) {
      return Outcome::broken;
    }
    add_rule(text::format("{}[i] {} {}[i]", left.text, sign_of(limit.comparison), right.text));
    return Outcome::kept;
  }

  // Over the innermost repeat or array that the term is in, as a description takes it.
  Outcome take_sum(const Formula& term, Comparison comparison, const Formula& most) {
    const int field = term.expression.last_variable();
    if (field == kNone || !is_upper(comparison) || most.expression.last_variable() >= field) {
      return Outcome::unusable;
    }
    const int scope = layout_.fields[field].scope;
    if (scope == 0 || layout_.scopes[scope].kind == Scope::Kind::option) return Outcome::unusable;
    description::Values scratch(names_.size());
    for (const Run& run : spec_.table.runs(scope)) {
      Real total = 0;
      for (std::size_t turn = run.first; turn < run.first + run.size; ++turn) {
        total += term.value(spec_.table, scope, turn, scratch);
      }
      if (!holds(total, comparison, most.value(spec_.table, scope, run.first, scratch))) {
        return Outcome::broken;
      }
    }
    add_rule(text::format("sum {} {} {}", term.text, sign_of(comparison), most.text));
    spec_.has_stated_sum = true;
    return Outcome::kept;
  }

  void add_rule(const std::string& rule) {
    if (std::ranges::count(spec_.rules, rule) == 0) spec_.rules.push_back(rule);
  }

  void quote_unused(const Limit& limit) {
    if (std::ranges::count(spec_.unused, limit.sentence) == 0) {
      spec_.unused.push_back(limit.sentence);
    }
  }

  void report_unnamed(const Limit& limit, Outcome outcome) {
    // "Natural numbers" is said of most values, beside their own limits.
    const bool is_sign = !is_upper(limit.comparison) && (limit.right == "0" || limit.right == "1");
    if (limit.part == Part::story || is_sign || outcome == Outcome::idle) return;
    if (outcome != Outcome::kept) return quote_unused(limit);
    ++spec_.limits_kept;
  }

  void report(const Limit& limit, Outcome outcome) {
    static const Pattern kIndex(R"((?<!\w)[ijk](?!\w))", "1 <= i");
    if (limit.is_implied) return;
    if (outcome == Outcome::kept || outcome == Outcome::idle) ++spec_.limits_kept;
    if (limit.part == Part::story) return;
    if (outcome == Outcome::foreign && !kIndex.is_in(limit.text())) quote_unused(limit);
    if (outcome == Outcome::broken && limit.part == Part::test_set) {
      has_broken_set_ = true;
    } else if (outcome == Outcome::broken) {
      spec_.guessed.push_back(say(
          "The statement seems to say `{}`, but a test breaks that, so it is dropped.",
          "문제에 `{}` 제한이 있는 듯하지만, 이를 어기는 테스트가 있어서 뺐습니다.", limit.text()));
    } else if (outcome == Outcome::unusable) {
      spec_.guessed.push_back(say("The statement's `{}` could not be used.",
                                  "문제의 `{}` 제한은 반영하지 못했습니다.", limit.text()));
    }
  }

  InputSpec& spec_;
  const Layout& layout_;
  std::vector<std::string> names_;
  bool has_broken_set_ = false;
};

}  // namespace

void take_stated_limits(InputSpec& spec) { LimitTaker(spec).run(); }

void take_stated_numbers(Table& table, const Naming& naming, const ParsedStatement& statement) {
  for (int field = 0; field < std::ssize(naming.names); ++field) {
    if (!table.column(field).length) continue;
    Column numbers = table.column(field);
    const auto covers = [&](const Limit& limit) {
      const std::string left = limit.may_be_value ? without_bars(limit.left) : limit.left;
      const bool is_its = left == kUnnamed
                              ? limit.clause != kNone && limit.clause == naming.clauses[field]
                              : base_of(left) == naming.names[field];
      return is_its && !limit.is_sum && is_upper(limit.comparison) &&
             constant_in(limit.right).value_or(0) >= static_cast<Real>(numbers.most);
    };
    if (numbers.read_as_integers() && std::ranges::any_of(statement.limits, covers)) {
      table.column(field) = std::move(numbers);
    }
  }
}

}  // namespace upsolve::inference
