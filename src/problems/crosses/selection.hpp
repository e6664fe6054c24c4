// Picks, from the largest crosses of some rows, a few that cover as much as all of them.
//
// Along one row or column, arms are intervals that arrive in the order of their centres, and a
// stack keeps the fewest that cover their union. A cross stays if either of its arms does.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "problems/crosses/crosses.hpp"

namespace upsolve::crosses {

class Selection {
 public:
  explicit Selection(int cols) : column_tops_(cols, kNone) {}

  // Crosses come in reading order. The flags say whether an arm reaches further than all before it
  // on its line; the others lie within an earlier arm.
  void add(const Cross& cross, bool reaches_right, bool reaches_down) {
    const auto index = static_cast<int>(candidates_.size());
    if (index > 0 && candidates_.back().cross.row != cross.row) row_top_ = kNone;
    candidates_.push_back({cross, {}, {}});
    if (reaches_right) push<&Candidate::across, &Cross::col>(row_top_, index);
    if (reaches_down) push<&Candidate::along, &Cross::row>(column_tops_[cross.col], index);
  }

  // In reading order.
  [[nodiscard]] std::vector<Cross> chosen() const {
    std::vector<Cross> crosses;
    for (const Candidate& candidate : candidates_) {
      if (candidate.across.first_own != kNone || candidate.along.first_own != kNone)
        crosses.push_back(candidate.cross);
    }
    return crosses;
  }

 private:
  static constexpr int kNone = -1;

  struct Arm {
    int first_own =
        kNone;  // The first cell that no arm below it covers; none if it is off its stack.
    int below = kNone;
  };

  struct Candidate {
    Cross cross;
    Arm across;
    Arm along;
  };

  template <Arm Candidate::*kArm, int Cross::*kCentre>
  void push(int& top, int index) {
    Candidate& added = candidates_[index];
    int first = added.cross.*kCentre - added.cross.size;
    while (top != kNone) {
      Candidate& earlier = candidates_[top];
      if ((earlier.*kArm).first_own < first) {
        first = std::max(first, earlier.cross.*kCentre + earlier.cross.size + 1);
        break;
      }
      (earlier.*kArm).first_own = kNone;
      top = (earlier.*kArm).below;
    }
    added.*kArm = {first, top};
    top = index;
  }

  std::vector<Candidate> candidates_;
  std::vector<int> column_tops_;
  int row_top_ = kNone;
};

}  // namespace upsolve::crosses
