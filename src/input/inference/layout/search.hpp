// Looks for the simplest skeletons that read every input to its end.
#pragma once

#include <span>
#include <vector>

#include "input/inference/layout/shape.hpp"

namespace upsolve::inference {

// A skeleton, whole or in the making, with what is known of its lines.
struct ScoredSkeleton {
  struct Line {
    double cost = 0;
    int counting_columns = 0;
  };

  Skeleton skeleton{};
  // One for each step.
  std::vector<Line> lines{};
  double skeleton_cost = 0;

  [[nodiscard]] double cost() const;
  // Those that a count may use at that step.
  [[nodiscard]] std::vector<Slot> slots_before(int step) const;
};

// What a skeleton has to be as a whole: anything, or a line with T and then T turns of the rest.
enum class Frame { any, cases };

struct SearchOptions {
  Frame frame;
  // How much dearer than the cheapest a skeleton may be.
  double slack;
  // Another search has found something, so this one gives up sooner.
  bool is_for_rivals = false;
};

// The cheapest first. The work is bounded.
std::vector<ScoredSkeleton> skeletons_of(std::span<const Rows> inputs,
                                         const SearchOptions& options);

// For each step, the shapes that all its lines have.
std::vector<std::vector<Shape>> shapes_in(const ScoredSkeleton& scored,
                                          std::span<const Rows> inputs);

}  // namespace upsolve::inference
