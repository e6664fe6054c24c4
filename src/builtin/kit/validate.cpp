#include <algorithm>

#include "builtin/kit/case_feed.hpp"
#include "builtin/kit/operations.hpp"

namespace upsolve::builtin {
namespace {

bool allows(const SetFacts& set, int largest_size, int large_cases) {
  return largest_size <= set.max_size &&
         (set.max_large_cases == 0 || large_cases <= set.max_large_cases);
}

Validation measure(const AnyDefinition& problem, text::Source& source, machine::Isa isa) {
  const std::span<const SetFacts> sets = problem.facts().test_sets;
  CaseFeed feed(problem, source, problem.facts().contest_limits(), isa);
  Validation result{.cases = feed.case_count()};
  int large_cases = 0;
  feed.read_rest([&](text::Scanner& input, int /*number*/) {
    const char* const start = input.open_row();
    const int size = problem.inspect(input);
    result.largest_size = std::max(result.largest_size, size);
    if (size > sets.front().max_size) ++large_cases;
    if (allows(sets.back(), size, large_cases)) return;
    input.fail(InputError::Kind::out_of_range, start,
               text::say("expected at most {} cases of a size above {}, found one more",
                         "크기가 {1} 초과인 케이스는 {0}개까지입니다. 이 케이스가 그 수를 넘습니다",
                         sets.back().max_large_cases, sets.front().max_size));
  });
  for (int number = 1; const SetFacts& set : sets) {
    if (allows(set, result.largest_size, large_cases)) result.test_sets.push_back(number);
    ++number;
  }
  return result;
}

}  // namespace

Validation validate_input(const AnyDefinition& problem, text::Source& source, machine::Isa isa) {
  try {
    return measure(problem, source, isa);
  } catch (const InputError& error) {
    if (error.kind() != InputError::Kind::out_of_range) throw;
    return {.violation = error.finding()};
  }
}

}  // namespace upsolve::builtin
