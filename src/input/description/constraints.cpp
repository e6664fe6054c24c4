#include <algorithm>

#include "algo/distinct.hpp"
#include "input/description/claims.hpp"
#include "input/description/modifiers.hpp"
#include "input/description/parse.hpp"
#include "input/description/quotas.hpp"
#include "text/characters.hpp"

namespace upsolve::description {
namespace {

using Role = Variable::Role;
using text::say;

// What a <= b and b < c say of a and c. In a != b != c all three differ.
std::optional<Comparison> across(Comparison first, Comparison second) {
  if (first == second || second == Comparison::equal) return first;
  if (first == Comparison::equal) return second;
  if (std::max(first, second) < Comparison::equal) return Comparison::less;
  if (std::min(first, second) > Comparison::unequal) return Comparison::greater;
  return std::nullopt;
}

// Calls `visit(left, comparison, right, is_written)`. Terms that are apart are related too, so that
// in L < R <= N, L already leaves room for R.
template <class Visit>
void for_each_pair(const Chain& chain, const Visit& visit) {
  for (std::size_t left = 0; left < chain.comparisons.size(); ++left) {
    std::optional<Comparison> comparison = chain.comparisons[left];
    for (std::size_t right = left + 1; comparison; ++right) {
      for (const Term& first : chain.links[left]) {
        for (const Term& second : chain.links[right]) {
          visit(first, *comparison, second, right == left + 1);
        }
      }
      if (right == chain.comparisons.size()) break;
      comparison = across(*comparison, chain.comparisons[right]);
    }
  }
}

class ConstraintParser {
 public:
  ConstraintParser(const Constraint& constraint, Declarations& declared)
      : constraint_(constraint), cursor_(constraint.tokens), declared_(declared) {}

  void run() {
    if (is_quota_line(constraint_.tokens)) return take_quota();
    if (std::ranges::none_of(constraint_.tokens, is_comparison)) return take_modifiers();
    const std::vector<Chain> chains = take_chains();
    const std::vector<Claim> conditions = take_conditions();
    cursor_.expect_end();
    const auto add = [&](const Term& left, Comparison comparison, const Term& right,
                         bool is_written) {
      if (!left.is_sum && !right.is_sum) {
        const Claim claim{left.formula, comparison, right.formula};
        if (add_claim(claim, conditions, constraint_, declared_) || !is_written) return;
        fail_at(
            left.formula.place,
            say("these are never known together: compare values of the same row, or with one "
                "that comes before the repeat",
                "함께 정해지는 값이 아닙니다. 같은 줄의 값이나 반복 앞에 나온 값과 비교하세요"));
      }
      if (!conditions.empty()) refuse_conditional_sum(left);
      if (!is_written) return;
      left.is_sum ? add_sum(left, comparison, right, constraint_, declared_)
                  : add_sum(right, flipped(comparison), left, constraint_, declared_);
    };
    for (const Chain& chain : chains) for_each_pair(chain, add);
  }

 private:
  [[noreturn]] static void refuse_conditional_sum(const Term& term) {
    fail_at(term.formula.place,
            say("a sum cannot be used with `if`", "합에는 `if`를 함께 쓸 수 없습니다"));
  }

  std::vector<Chain> take_chains() {
    std::vector<Chain> chains;
    do {
      for (const std::vector<Term>& link : chains.emplace_back(take_chain(cursor_)).links) {
        for (const Term& term : link) declared_.require_names(term.formula);
      }
    } while (cursor_.accept_any({",", ";", "and"}));
    return chains;
  }

  std::vector<Claim> take_conditions() {
    std::vector<Claim> conditions;
    const auto add = [&](const Term& left, Comparison comparison, const Term& right,
                         bool is_written) {
      if (left.is_sum || right.is_sum) refuse_conditional_sum(left);
      if (is_written) conditions.push_back({left.formula, comparison, right.formula});
    };
    while (cursor_.accept_any({"if", "when", "for"})) {
      for (const Chain& chain : take_chains()) for_each_pair(chain, add);
    }
    return conditions;
  }

  // The one grid, or else the one array, for a line that names none.
  [[nodiscard]] std::vector<int> only_array(const Position& place) const {
    for (const int sides : {2, 1}) {
      std::vector<int> ids;
      for (int id = 0; id < declared_.variable_count(); ++id) {
        if (declared_.variable(id).sides == sides) ids.push_back(id);
      }
      ids = nearest(ids, constraint_, declared_);
      if (ids.size() == 1) return ids;
      if (!ids.empty()) break;
    }
    fail_at(place, say("say which grid this is about, as in `2 to 10 cells of A are 2`",
                       "`2 to 10 cells of A are 2`처럼 어느 격자인지 쓰세요"));
  }

  void take_quota() {
    const Count count = take_times(cursor_);
    const Position place = cursor_.peek().place;
    if (!cursor_.accept_any({"cell", "value", "values", "letter", "letters"})) {
      cursor_.expect("cells");
    }
    const std::vector<int> ids =
        cursor_.accept("of") ? nearest(declared_.all_named(cursor_.take()), constraint_, declared_)
                             : only_array(place);
    if (!cursor_.accept("is")) cursor_.expect("are");
    const WrittenQuota quota{count, take_counted_value(cursor_)};
    cursor_.accept(".");
    cursor_.expect_end();
    for (const int id : ids) add_quota(quota, id, declared_);
  }

  void take_modifiers() {
    std::vector<Modifier> modifiers;
    std::vector<int> ids;
    while (!cursor_.at_end()) {
      if (const std::optional<Modifier> modifier = take_modifier(cursor_)) {
        modifiers.push_back(*modifier);
      } else if (!cursor_.accept_any({",", "(", ")", "is", "are", "all", "and", "pairwise"})) {
        for (const int id : nearest(declared_.all_named(cursor_.take()), constraint_, declared_)) {
          ids.push_back(id);
        }
      }
    }
    if (ids.empty() || modifiers.empty()) {
      cursor_.fail_expecting(ids.empty() ? say("a name", "이름") : say("a comparison", "비교"));
    }
    for (const Modifier& modifier : modifiers) add(modifier, algo::distinct(ids));
  }

  // An order is kept for each line of a `one of` by itself, which is not what it would say.
  void refuse_shared_order(const Modifier& modifier, const std::vector<int>& ids, int id) const {
    const Variable& own = declared_.variable(id);
    const auto is_namesake = [&](int other) {
      return other != id && declared_.variable(other).name == own.name &&
             declared_.variable(other).series == own.series;
    };
    if (modifier.kind != Modifier::Kind::order || std::ranges::none_of(ids, is_namesake)) return;
    fail_at(modifier.place,
            say("{} is on several lines of a `one of`, and no order can be kept across them",
                "{}의 값이 `one of`의 여러 줄에 있어서 순서를 지킬 수 없습니다",
                text::escaped(own.name)));
  }

  // `distinct X Y` is about rows, and so is `distinct S` for a string that is repeated.
  void add(const Modifier& modifier, const std::vector<int>& ids) {
    const auto rows_of = [&](int id) {
      const Variable& variable = declared_.variable(id);
      if (variable.role != Role::element) return variable.series;
      if (!declared_.description.repeats[variable.series].is_word) return kNone;
      const int repeat = innermost_repeat(variable.scope, variable.scope.size() - 1);
      return repeat != kNone && declared_.description.repeats[repeat].is_called_cases ? kNone
                                                                                      : repeat;
    };
    for (const int id : ids) {
      refuse_shared_order(modifier, ids, id);
      std::vector<int> row = ids;
      std::erase_if(row, [&](int other) { return rows_of(other) != rows_of(id); });
      const bool is_plain = row.size() == 1 && declared_.variable(id).role == Role::single;
      if (modifier.kind != Modifier::Kind::distinct || rows_of(id) == kNone || is_plain) {
        apply(modifier, id, declared_);
      } else if (id == row.front()) {
        require_distinct_rows(modifier.place, rows_of(id), row, declared_);
      }
    }
  }

  const Constraint& constraint_;
  Cursor cursor_;
  Declarations& declared_;
};

}  // namespace

void add_constraint(const Constraint& constraint, Declarations& declared) {
  ConstraintParser(constraint, declared).run();
}

}  // namespace upsolve::description
