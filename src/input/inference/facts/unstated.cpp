#include <algorithm>
#include <cmath>
#include <functional>

#include "input/inference/facts/facts.hpp"
#include "input/inference/facts/formulas.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::inference {
namespace {

// Examples are made by hand, and tidier than chance. So without a cue, a rule is believed only
// if chance would have it once in e^14 times.
constexpr double kLeastSurprise = 14;
// Fewer values than this show no rule.
constexpr std::size_t kFewestValues = 3;
constexpr int kMostComparedFields = 6;
// A total that is smaller tells nothing of a limit.
constexpr Number kLeastTellingTotal = 1000;

template <class Value>
bool has_no_twins(std::vector<Value> values) {
  // Twins are mostly found among the first few.
  for (const std::size_t size : {std::min<std::size_t>(values.size(), 4096), values.size()}) {
    const std::span<Value> some = std::span(values).first(size);
    std::ranges::sort(some);
    if (std::ranges::adjacent_find(some) != some.end()) return false;
  }
  return true;
}

// The values of one field, in each array or repeat: `2 5 9` is increasing, `9 2 5` distinct.
class SeriesRuleFinder {
 public:
  SeriesRuleFinder(InputSpec& spec, int field)
      : spec_(spec), field_(field), column_(spec.table.column(field)) {
    const Layout& layout = spec.layout;
    const int scope = layout.fields[field].scope;
    const int outer = layout.scopes[scope].parent;
    const bool is_whole_grid = spec.is_grid(field) && !column_.is_word();
    runs_ = spec.table.runs(scope, is_whole_grid ? layout.scopes[outer].parent : outer);
    for (const Run& run : runs_) longest_ = std::max(longest_, run.size);
  }

  // Returns whether the values are distinct.
  bool run() {
    if (spec_.is_said_to_rise(field_) && column_.is_integer() && is_in(std::less()) &&
        is_distinct(column_.numbers)) {
      spec_.domains[field_].modifiers.emplace_back("increasing");
      return true;
    }
    if (longest_ < kFewestValues - (spec_.statement.has(Cue::distinct) ? 1 : 0)) return false;
    if (column_.is_word()) {
      const bool are_names = column_.least > 2 && !column_.length;
      if (spec_.is_grid(field_) || !spec_.may_keep(Cue::distinct) ||
          !(are_names || spec_.believes(Cue::distinct)) || !is_distinct(column_.words)) {
        return false;
      }
      // After a string it would be about the letters.
      const Layout& layout = spec_.layout;
      if (layout.scopes[layout.fields[field_].scope].kind == Scope::Kind::array) {
        spec_.guess_modifier(field_, "distinct");
      } else {
        spec_.guess_rule("distinct " + spec_.domains[field_].name);
      }
      return true;
    }
    const bool has_no_ties = (spec_.believes(Cue::distinct) || spec_.is_unstated(field_) ||
                              distinct_surprise() > kLeastSurprise) &&
                             spec_.may_keep(Cue::distinct) && is_distinct(column_.numbers);
    const char* const order = order_word(has_no_ties);
    if (order != nullptr || has_no_ties) {
      spec_.guess_modifier(field_, order != nullptr ? order : "distinct");
    }
    return has_no_ties;
  }

 private:
  template <class Value>
  [[nodiscard]] bool is_distinct(const std::vector<Value>& values) const {
    return std::ranges::all_of(runs_, [&](const Run& run) {
      const std::span<const Value> some = std::span(values).subspan(run.first, run.size);
      return has_no_twins<Value>({some.begin(), some.end()});
    });
  }

  // The pairs that might have been equal.
  [[nodiscard]] double distinct_surprise() const {
    double surprise = 0;
    for (const Run& run : runs_) {
      const auto ends =
          std::ranges::minmax(std::span(column_.numbers).subspan(run.first, run.size));
      const auto size = static_cast<double>(run.size);
      surprise += size * (size - 1) / 2 /
                  (static_cast<double>(ends.max) - static_cast<double>(ends.min) + 1);
    }
    return surprise;
  }

  template <class Order>
  [[nodiscard]] bool is_in(const Order& order) const {
    return std::ranges::all_of(runs_, [&](const Run& run) {
      return std::ranges::is_sorted(std::span(column_.numbers).subspan(run.first, run.size), order);
    });
  }

  // Null if they are in none.
  [[nodiscard]] const char* order_word(bool has_no_ties) const {
    double surprise = 0;
    // 1 to N in order is the easiest example to write, and would be the only input.
    bool is_counting = true;
    for (const Run& run : runs_) {
      const std::span<const Number> some = std::span(column_.numbers).subspan(run.first, run.size);
      const bool is_level = some.front() == some.back();
      surprise += is_level ? 0 : std::lgamma(static_cast<double>(run.size) + 1);
      is_counting &=
          is_level ||
          (has_no_ties && std::abs(static_cast<Real>(some.back()) - some.front()) + 1 == run.size);
    }
    const bool is_believed =
        spec_.statement.has(Cue::sorted) ||
        (!is_counting && (spec_.is_unstated(field_) || surprise > kLeastSurprise));
    if (!is_believed || !spec_.may_keep(Cue::sorted) || column_.least == column_.most) {
      return nullptr;
    }
    if (is_in(std::less())) return has_no_ties ? "increasing" : "sorted";
    if (is_in(std::greater())) return has_no_ties ? "decreasing" : "descending";
    return nullptr;
  }

  InputSpec& spec_;
  int field_;
  const Column& column_;
  std::vector<Run> runs_;
  std::size_t longest_ = 0;
};

bool is_free(const InputSpec& spec, int field) {
  const Domain& domain = spec.domains[field];
  const Line& line = spec.layout.lines[spec.layout.fields[field].line];
  return !domain.is_vertex && !spec.layout.is_sentinel(line);
}

// Points, say, of which the first two values tell one from another.
void find_distinct_rows(InputSpec& spec, const Line& line) {
  const Table& table = spec.table;
  const std::vector<Run> runs = table.runs(line.scope);
  const auto has_no_twin_rows = [&](const Run& run) {
    std::vector<std::pair<std::string_view, std::string_view>> rows;
    for (std::size_t turn = run.first; turn < run.first + run.size; ++turn) {
      rows.emplace_back(table.column(line.first_field).words[turn],
                        table.column(line.first_field + 1).words[turn]);
    }
    return has_no_twins(std::move(rows));
  };
  if (runs.size() == table.turns(line.scope) || !std::ranges::all_of(runs, has_no_twin_rows)) {
    return;
  }
  spec.guess_rule(text::format("distinct {} {}", spec.domains[line.first_field].name,
                               spec.domains[line.first_field + 1].name));
}

void find_series_rules(InputSpec& spec, const Line& line) {
  bool has_distinct_field = false;
  for (int field = line.first_field; field < line.first_field + line.field_count(); ++field) {
    const int scope = spec.layout.fields[field].scope;
    const Scope::Kind kind = spec.layout.scopes[scope].kind;
    if ((kind == Scope::Kind::array || kind == Scope::Kind::repeat) && !spec.is_of_cases(scope) &&
        is_free(spec, field) && !spec.table.is_size(field)) {
      const bool is_distinct = SeriesRuleFinder(spec, field).run();
      has_distinct_field |= is_distinct && field < line.first_field + 2;
    }
  }
  const bool is_list_of_rows = line.single_fields() >= 2 && spec.layout.is_one_line(line.scope) &&
                               !spec.is_of_cases(line.scope) && is_free(spec, line.first_field);
  if (has_distinct_field || !is_list_of_rows || !spec.may_keep(Cue::distinct)) return;
  if (spec.believes(Cue::distinct) || spec.believes(Cue::graph) ||
      spec.is_unstated(line.first_field) || spec.statement.has(Cue::points)) {
    find_distinct_rows(spec, line);
  }
}

// The rows `1 4`, `2 2` and `3 5` give `L <= R`.
void compare(InputSpec& spec, int first, int second) {
  const Column& one = spec.table.column(first);
  const Column& other = spec.table.column(second);
  const Domain& earlier = spec.domains[first];
  const Domain& later = spec.domains[second];
  if (!one.is_integer() || !other.is_integer() || spec.compared.contains({first, second})) return;
  const auto always = [&](const auto& holds) {
    return std::ranges::equal(one.numbers, other.numbers, holds);
  };
  const auto guess = [&](const char* sign) {
    spec.guess_rule(text::format("{} {} {}", earlier.name, sign, later.name));
  };
  const bool is_stated = earlier.high.source == Bound::Source::named_limit &&
                         later.high.source == Bound::Source::named_limit;
  const bool is_alike = earlier.high.formulas == later.high.formulas;
  const bool overlaps = one.most >= other.least && other.most >= one.least;
  const bool is_telling =
      !spec.is_loose && one.numbers.size() >= (is_stated ? 20 : 2) && (overlaps || is_alike);
  const bool has_size = spec.table.is_size(first) || spec.table.is_size(second);
  const bool is_pair = !has_size && (is_alike || (overlaps && second == first + 1));
  if (is_telling && always(std::equal_to())) {
    if (one.least < one.most && one.numbers.size() > kFewestValues) guess("=");
  } else if (is_telling && always(std::less_equal())) {
    guess(always(std::less()) ? "<" : "<=");
  } else if (is_telling && always(std::greater_equal())) {
    guess(always(std::greater()) ? ">" : ">=");
  } else if (is_pair && spec.believes(Cue::distinct) && spec.may_keep(Cue::distinct) &&
             always(std::not_equal_to())) {
    guess("!=");
  }
}

void find_comparisons(InputSpec& spec, const Line& line) {
  const int end = line.first_field + std::min(line.single_fields(), kMostComparedFields);
  for (int second = line.first_field; second < end; ++second) {
    for (int first = line.first_field; first < second; ++first) {
      if (is_free(spec, first) && is_free(spec, second)) compare(spec, first, second);
    }
  }
}

// "N is odd" with 3 and 7; or, with no such words, 20 values that are all odd.
void find_parity(InputSpec& spec, int field) {
  const Column& column = spec.table.column(field);
  if (!column.is_integer() || !spec.domains[field].listed.empty() ||
      (field == 0 && spec.has_cases)) {
    return;
  }
  for (const Cue cue : {Cue::even, Cue::odd}) {
    const auto fits = [&](Number number) { return (number % 2 != 0) == (cue == Cue::odd); };
    const std::size_t enough = spec.is_unstated(field) ? 6 : 20;
    const bool is_telling =
        !spec.is_loose && column.numbers.size() >= enough && column.least < column.most;
    if ((spec.statement.has(cue, spec.naming.names[field]) || is_telling) &&
        std::ranges::all_of(column.numbers, fits)) {
      return spec.guess_modifier(field, cue == Cue::odd ? "odd" : "even");
    }
  }
}

// A line like the last would end the input too soon: `N != 0`, if `0 0` ends it.
void keep_from_sentinel(InputSpec& spec) {
  const Line& first = spec.layout.lines.front();
  const Line& last = spec.layout.lines.back();
  if (!spec.layout.is_sentinel(last)) return;
  for (int place = 0; place < std::min(first.single_fields(), last.single_fields()); ++place) {
    const Column& own = spec.table.column(first.first_field + place);
    const Column& ending = spec.table.column(last.first_field + place);
    if (!own.is_integer() || !ending.is_integer()) return;
    if (std::ranges::count(own.numbers, ending.least) > 0) continue;
    const Domain& domain = spec.domains[first.first_field + place];
    const auto is_above = [&](const std::string& low) { return constant_in(low) > ending.least; };
    if (std::ranges::none_of(domain.low.formulas, is_above)) {
      spec.rules.push_back(text::format("{} != {}", domain.name, ending.least));
    }
    return;
  }
}

// Many cases and large cases may each be legal, and not together: `sum N <= 2*10^5`.
void find_total(InputSpec& spec, int field) {
  const Column& column = spec.table.column(field);
  Number largest = 0;
  Number most_cases = 0;
  for (const Run& run : spec.table.runs(1)) {
    Number total = 0;
    for (const Number size : std::span(column.numbers).subspan(run.first, run.size)) total += size;
    largest = std::max(largest, total);
    most_cases = std::max(most_cases, static_cast<Number>(run.size));
  }
  if (largest >= kLeastTellingTotal && most_cases * column.most > largest &&
      spec.domains[field].high.source == Bound::Source::tests) {
    spec.guess_rule(text::format("sum {} <= {}", spec.domains[field].name, spelling_of(largest)));
  }
}

}  // namespace

void find_unstated_rules(InputSpec& spec) {
  keep_from_sentinel(spec);
  for (const Line& line : spec.layout.lines) {
    find_series_rules(spec, line);
    find_comparisons(spec, line);
  }
  for (int field = 0; field < std::ssize(spec.domains); ++field) {
    if (is_free(spec, field)) find_parity(spec, field);
    if (spec.has_cases && !spec.has_stated_sum && spec.layout.fields[field].scope == 1 &&
        spec.table.is_size(field)) {
      find_total(spec, field);
    }
  }
}

}  // namespace upsolve::inference
