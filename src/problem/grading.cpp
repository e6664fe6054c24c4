#include "problem/grading.hpp"

#include <algorithm>
#include <numeric>

namespace upsolve::problem {

double Grading::combined(std::span<const double> scores) const {
  if (scores.empty()) return 0;
  if (rule == Rule::minimum) return std::ranges::min(scores);
  if (rule == Rule::maximum) return std::ranges::max(scores);
  const double sum = std::accumulate(scores.begin(), scores.end(), 0.0);
  return rule == Rule::average ? sum / static_cast<double>(scores.size()) : sum;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the package's folders.
double Grading::best_score() const {
  if (rule == Rule::test) return most.value_or(points);
  if (rule == Rule::all_or_nothing) return points;
  std::vector<double> scores;
  for (const Grading& part : parts) {
    if (!part.is_ignored) scores.push_back(part.best_score());
  }
  const double best = combined(scores);
  return std::min(best, most.value_or(best));
}

}  // namespace upsolve::problem
