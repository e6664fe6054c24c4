#include "input/inference/layout/skeleton.hpp"

#include <utility>

namespace upsolve::inference {
namespace {

constexpr Row kMissingRow;

// NOLINTBEGIN(misc-no-recursion): as deep as the repeats.
class Follower {
 public:
  Follower(const Skeleton& skeleton, const Rows& rows, LineVisitor& visitor)
      : skeleton_(skeleton), rows_(rows), visitor_(visitor) {
    progress_.context = {std::vector<const Row*>(skeleton.size() + 1, &kMissingRow),
                         std::vector<Number>(skeleton.size() + 1)};
  }

  Progress run() {
    if (!block(0, static_cast<int>(skeleton_.size())) && progress_.state != State::absent) {
      progress_.state = State::broken;
    }
    return std::move(progress_);
  }

 private:
  using State = Progress::State;

  [[nodiscard]] Number rows_left() const {
    return std::ssize(rows_) - static_cast<Number>(progress_.position);
  }

  bool block(int first, int end) {
    for (int at = first; at < end; ++at) {
      const Step& step = skeleton_[at];
      if (step.kind == Step::Kind::line) {
        if (!line(at)) return false;
      } else if (step.end == kNone) {
        if (!enter_first_turn(at)) return false;
      } else {
        if (!repeat(at)) return false;
        at = step.end;
      }
    }
    return true;
  }

  bool line(int step) {
    if (rows_left() < 0) return false;
    progress_.context.rows[step] = rows_left() > 0 ? &rows_[progress_.position] : &kMissingRow;
    ++progress_.position;
    ++progress_.work;
    return !visitor_.wants(step) || visitor_.see_line(step, progress_.context);
  }

  // At most, for an open one. Negative if the input has no room for them.
  [[nodiscard]] Number turns_of(const Count& count) const {
    if (count.is_open()) return rows_left() - (count.kind == Count::Kind::open ? 0 : 1);
    const Number turns = count.value(progress_.context);
    return turns <= std::max<Number>(rows_left(), 0) ? turns : kNone;
  }

  bool enter_first_turn(int step) {
    const Number turns = turns_of(skeleton_[step].count);
    if (turns == 0) progress_.state = State::absent;
    progress_.context.turns[step] = 1;
    return turns > 0;
  }

  bool repeat(int step) {
    const Step& opening = skeleton_[step];
    const Number turns = turns_of(opening.count);
    if (turns < 0) return false;
    const std::size_t stop = progress_.position + turns;
    const bool is_one_line = opening.end == step + 2;
    for (Number turn = 1; turn <= turns; ++turn) {
      if (is_one_line && !visitor_.wants(step + 1)) progress_.position = stop;
      if ((is_one_line || opening.count.is_open()) && progress_.position >= stop) break;
      progress_.context.turns[step] = turn;
      visitor_.see_turn(step, turn);
      if (!block(step + 1, opening.end)) return false;
    }
    return opening.count.kind != Count::Kind::until_last_line || progress_.position == stop;
  }

  const Skeleton& skeleton_;
  const Rows& rows_;
  LineVisitor& visitor_;
  Progress progress_;
};
// NOLINTEND(misc-no-recursion)

}  // namespace

std::vector<int> repeats_round(const Skeleton& skeleton, int step) {
  std::vector<int> repeats;
  for (int at = 0; at < step; ++at) {
    if (skeleton[at].kind == Step::Kind::open) repeats.push_back(at);
    if (skeleton[at].kind == Step::Kind::close) repeats.pop_back();
  }
  return repeats;
}

Progress follow(const Skeleton& skeleton, const Rows& rows, LineVisitor& visitor) {
  return Follower(skeleton, rows, visitor).run();
}

}  // namespace upsolve::inference
