// The lines of an input and how they repeat, whatever each line holds.
#pragma once

#include <cstddef>
#include <vector>

#include "input/inference/layout/count.hpp"

namespace upsolve::inference {

struct Step {
  enum class Kind { line, open, close };

  Kind kind = Kind::line;
  // These two are for `open`. While a skeleton is being built, its repeats may have no end yet.
  Count count{};
  int end = kNone;
};

using Skeleton = std::vector<Step>;

// The steps that open the repeats round `step`, the outermost first. It may be one past the last.
std::vector<int> repeats_round(const Skeleton& skeleton, int step);

// Is shown what a skeleton reads. This one cares for none of it.
class LineVisitor {
 public:
  virtual ~LineVisitor() = default;

  // A run of lines that it does not want is passed over at once.
  [[nodiscard]] virtual bool wants(int /*step*/) const { return false; }
  // The line is `context.rows[step]`. False stops it there.
  virtual bool see_line(int /*step*/, const Context& /*context*/) { return true; }
  virtual void see_turn(int /*step*/, Number /*turn*/) {}
};

// How far a skeleton gets in an input.
struct Progress {
  enum class State {
    // It has come to the last step, in the first turn of each repeat that has no end yet.
    arrived,
    // One of those has no turns.
    absent,
    broken,
  };

  State state = State::arrived;
  // Of the next row. An empty array at the very end needs no line, and takes this one too far.
  std::size_t position = 0;
  Context context{};
  // How many lines were looked at.
  std::size_t work = 0;
};

Progress follow(const Skeleton& skeleton, const Rows& rows, LineVisitor& visitor);

}  // namespace upsolve::inference
