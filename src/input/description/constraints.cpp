#include "input/description/constraints.hpp"

#include <algorithm>

#include "algo/distinct.hpp"
#include "input/description/chain.hpp"
#include "input/description/modifiers.hpp"

namespace upsolve::description {
namespace {

using Role = Variable::Role;
using text::say;

constexpr std::size_t kMostSums = 50;

// What a <= b and b < c say of a and c. In a != b != c all three differ.
std::optional<Comparison> across(Comparison first, Comparison second) {
  if (first == second || second == Comparison::equal) return first;
  if (first == Comparison::equal) return second;
  if (std::max(first, second) < Comparison::equal) return Comparison::less;
  if (std::min(first, second) > Comparison::unequal) return Comparison::greater;
  return std::nullopt;
}

class ConstraintParser {
 public:
  ConstraintParser(const Constraint& constraint, Draft& draft)
      : constraint_(constraint), cursor_(constraint.tokens), draft_(draft) {}

  void run() {
    if (std::ranges::none_of(constraint_.tokens, is_comparison)) return take_modifiers();
    do {
      add(take_chain(cursor_));
    } while (cursor_.accept_any({",", ";", "and"}));
    cursor_.expect_end();
  }

 private:
  // Those that are on the constraint's own lines, or all if none is.
  [[nodiscard]] std::vector<int> nearest(std::vector<int> ids) const {
    const auto is_far = [&](int id) {
      const std::int64_t line = draft_.variable(id).place.line;
      return line < constraint_.first_line || line > constraint_.last_line;
    };
    if (!std::ranges::all_of(ids, is_far)) std::erase_if(ids, is_far);
    return ids;
  }

  // The variables at which both become known: one, unless names are used again.
  [[nodiscard]] std::vector<int> meeting_points(const Formula& left, const Formula& right) const {
    std::vector<int> ids;
    for (int id = 0; id < draft_.variable_count(); ++id) {
      if (draft_.variable(id).role == Role::index) continue;
      const std::optional<Expression> first = draft_.resolve(left, draft_.at(id));
      const std::optional<Expression> second = draft_.resolve(right, draft_.at(id));
      if (first && second && (first->mentions(id) || second->mentions(id))) ids.push_back(id);
    }
    return nearest(ids);
  }

  void add(const Chain& chain) {
    for (const std::vector<Term>& link : chain.links) {
      for (const Term& term : link) {
        for (const Token& name : term.formula.names) static_cast<void>(draft_.all_named(name));
      }
    }
    // Terms that are apart are related too, so that in L < R <= N, L already leaves room for R.
    for (std::size_t left = 0; left < chain.comparisons.size(); ++left) {
      std::optional<Comparison> comparison = chain.comparisons[left];
      for (std::size_t right = left + 1; comparison; ++right) {
        for (const Term& first : chain.links[left]) {
          for (const Term& second : chain.links[right]) {
            relate(first, *comparison, second, right == left + 1);
          }
        }
        if (right == chain.comparisons.size()) break;
        comparison = across(*comparison, chain.comparisons[right]);
      }
    }
  }

  void relate(const Term& left, Comparison comparison, const Term& right, bool is_written) {
    if (left.is_sum || right.is_sum) {
      if (!is_written) return;
      return left.is_sum ? add_sum(left, comparison, right)
                         : add_sum(right, flipped(comparison), left);
    }
    const std::vector<int> ids = meeting_points(left.formula, right.formula);
    for (const int id : ids) {
      draft_.relate(left.formula.place, at(id, left.formula), comparison, at(id, right.formula));
    }
    if (!ids.empty() || !is_written) return;
    fail_at(left.formula.place,
            say("these are never known together: compare values of the same row, or with one that "
                "comes before the repeat",
                "함께 정해지는 값이 아닙니다. 같은 줄의 값이나 반복 앞에 나온 값과 비교하세요"));
  }

  [[nodiscard]] Expression at(int id, const Formula& formula) const {
    return draft_.resolve(formula, draft_.at(id)).value_or(Expression{});
  }

  void add_sum(const Term& sum, Comparison comparison, const Term& limit) {
    const Position& place = sum.formula.place;
    const std::vector<int> ids = meeting_points(sum.formula, sum.formula);
    if (ids.empty() || draft_.description.sums.size() > kMostSums) {
      fail_at(place, say("this cannot be added up", "합을 구할 수 없습니다"));
    }
    for (const int id : ids) {
      const Variable& variable = draft_.variable(id);
      const int repeat = sum.is_over_cases
                             ? innermost_repeat(variable.scope, variable.scope.empty() ? 0 : 1)
                             : variable.series;
      if (repeat == kNone) {
        fail_at(place, say("a sum is over an array or a repeat, and this is in neither",
                           "합은 배열이나 반복에 대해 구하는데, 이 값은 어느 쪽에도 없습니다"));
      }
      const int index = draft_.description.repeats[repeat].index;
      Viewpoint outside = draft_.at(index);
      outside.scope.pop_back();
      const std::optional<Expression> bound = draft_.resolve(limit.formula, outside);
      if (!bound || limit.is_sum) {
        fail_at(limit.formula.place, say("the limit of a sum must be known before its terms",
                                         "합의 제한은 더할 값보다 먼저 정해져야 합니다"));
      }
      draft_.description.sums.push_back(
          {place, at(id, sum.formula), comparison, *bound, repeat, id});
    }
  }

  void take_modifiers() {
    std::vector<Modifier> modifiers;
    std::vector<int> ids;
    while (!cursor_.at_end()) {
      if (const std::optional<Modifier> modifier = take_modifier(cursor_)) {
        modifiers.push_back(*modifier);
      } else if (!cursor_.accept_any({",", "(", ")", "is", "are", "all", "and", "pairwise"})) {
        for (const int id : nearest(draft_.all_named(cursor_.take()))) ids.push_back(id);
      }
    }
    if (ids.empty() || modifiers.empty()) {
      cursor_.fail_expecting(ids.empty() ? say("a name", "이름") : say("a comparison", "비교"));
    }
    for (const Modifier& modifier : modifiers) add(modifier, algo::distinct(ids));
  }

  // `distinct X Y` is about rows, and so is `distinct S` for a string that is repeated.
  void add(const Modifier& modifier, const std::vector<int>& ids) {
    const auto rows_of = [&](int id) {
      const Variable& variable = draft_.variable(id);
      if (variable.role != Role::element) return variable.series;
      if (!draft_.description.repeats[variable.series].is_word) return kNone;
      const int repeat = innermost_repeat(variable.scope, variable.scope.size() - 1);
      return repeat != kNone && draft_.description.repeats[repeat].is_called_cases ? kNone : repeat;
    };
    for (const int id : ids) {
      std::vector<int> row = ids;
      std::erase_if(row, [&](int other) { return rows_of(other) != rows_of(id); });
      const bool is_plain = row.size() == 1 && draft_.variable(id).role == Role::single;
      if (modifier.kind != Modifier::Kind::distinct || rows_of(id) == kNone || is_plain) {
        apply(modifier, id, draft_);
      } else if (id == row.front()) {
        require_distinct_rows(modifier.place, rows_of(id), row, draft_);
      }
    }
  }

  const Constraint& constraint_;
  Cursor cursor_;
  Draft& draft_;
};

}  // namespace

void add_constraint(const Constraint& constraint, Draft& draft) {
  ConstraintParser(constraint, draft).run();
}

}  // namespace upsolve::description
