#include "diagnose/minimise.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>

#include "diagnose/shrink.hpp"

namespace upsolve::diagnose {
namespace {

// Sizes up to this far past the smallest are each tried, and with many cases.
constexpr int kTinySpread = 3;
// Beyond this it is quicker to shrink the failing test.
constexpr std::size_t kLargestSearchedBytes = 8 << 10;
constexpr std::size_t kSmallTestBytes = 400;
constexpr int kRestarts = 3;

// Stops at the first that fails, alone or in company.
std::optional<Evidence> try_each(Prober& prober, const Cases& cases) {
  const bool had_none = !prober.best();
  for (std::size_t next = 0; next < cases.size();) {
    Cases batch;
    for (; next < cases.size() && prober.has_room(batch, cases[next]); ++next) {
      if (!prober.has_tried({&cases[next], 1}) && std::ranges::count(batch, cases[next]) == 0) {
        batch.push_back(cases[next]);
      }
    }
    if (std::optional<Prober::Hit> hit = prober.first_failing(batch)) {
      return std::move(hit->evidence);
    }
    if (had_none && prober.best()) return prober.best();
  }
  return std::nullopt;
}

int cases_from_each_family(const Prober& prober, bool is_tiny) {
  if (prober.is_batching()) return is_tiny ? 16 : 2;
  return is_tiny && prober.quickest_run() < 0.01 ? 6 : 1;
}

// Tries ever larger cases, of fewer than `most_values`, for part of the time that is left.
std::optional<Evidence> try_small_cases(Prober& prober, std::int64_t most_values,
                                        std::uint64_t seed) {
  const problem::InputModel& model = prober.model();
  if (!model.maker) return std::nullopt;
  const problem::InputMaker& maker = *model.maker;
  const double reserve = 0.65 * prober.seconds_left();
  algo::Random random(seed);
  for (int size = maker.min_size; size <= maker.max_size && prober.seconds_left() > reserve;) {
    const bool is_tiny = size <= maker.min_size + kTinySpread;
    Cases cases = cases_of_size(maker, size, cases_from_each_family(prober, is_tiny), random);
    const std::size_t made = cases.size();
    std::erase_if(cases, [&](const std::string& one_case) {
      return one_case.size() > kLargestSearchedBytes || model.value_count(one_case) >= most_values;
    });
    if (std::optional<Evidence> evidence = try_each(prober, cases)) return evidence;
    if (cases.empty() || (!is_tiny && 2 * cases.size() < made)) break;
    size = is_tiny ? size + 1 : size * 4 / 3;
  }
  return std::nullopt;
}

// One tiny case of each family.
std::optional<Evidence> try_few_cases(Prober& prober) {
  const problem::InputMaker* const maker = prober.model().maker.get();
  if (maker == nullptr) return std::nullopt;
  algo::Random random(1);
  return try_each(prober, cases_of_size(*maker, maker->min_size + kTinySpread, 1, random));
}

// Tries the case that the checker has named: alone, after the one before it, and after all of them.
void isolate(const Subject& subject, Prober& prober, const Cases& cases) {
  const auto named = static_cast<std::ptrdiff_t>(named_case(subject.failure.trial, cases.size()));
  if (named == 0) {
    try_each(prober, cases);
  } else {
    const auto end = cases.begin() + named;
    for (const std::ptrdiff_t count : {std::ptrdiff_t{1}, std::ptrdiff_t{2}, named}) {
      if (prober.best() || count > named) continue;
      Cases some(end - count, end);
      if (subject.model.allows(some)) prober.failure_on(std::move(some));
    }
  }
}

}  // namespace

Cases cases_of_size(const problem::InputMaker& maker, int size, int from_each_family,
                    algo::Random& random) {
  std::vector<problem::Recipe> recipes;
  for (std::size_t family = 0; family < maker.families; ++family) {
    recipes.insert(recipes.end(), from_each_family, {family, size});
  }
  Cases cases = maker.make_cases(recipes, random);
  std::ranges::sort(cases, {}, [](const std::string& text) {
    return std::pair(text.size(), std::string_view(text));
  });
  // NOLINTNEXTLINE(modernize-use-ranges): Clang 14 cannot compile the subrange that it returns.
  cases.erase(std::unique(cases.begin(), cases.end()), cases.end());
  return cases;
}

void find_failing_input(const Subject& subject, Prober& prober) {
  // The test is a sure start, but a long way from the goal if it is large.
  const std::size_t bytes = subject.failure.input.size();
  // Without batches each case costs a run, so a few come first.
  if (bytes > kSmallTestBytes && !prober.is_batching() && try_few_cases(prober)) return;
  constexpr std::int64_t kAnyValues = std::numeric_limits<std::int64_t>::max();
  if (bytes > kLargestSearchedBytes && try_small_cases(prober, kAnyValues, 1)) return;
  isolate(subject, prober, subject.failing_cases());
}

void minimise(Prober& prober, Evidence first) {
  if (!prober.best()) prober.keep(first);
  std::optional<Evidence> start = std::move(first);
  for (int restart = 0; start; ++restart) {
    shrink(prober, std::move(*start));
    const std::optional<Evidence>& best = prober.best();
    if (restart == kRestarts || !best || best->cases.size() > 1) return;
    start = try_small_cases(prober, prober.model().value_count(best->cases.front()), restart + 2);
  }
}

}  // namespace upsolve::diagnose
