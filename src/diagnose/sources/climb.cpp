// Its order is the same every time.
#include "diagnose/sources/source.hpp"

namespace upsolve::diagnose {
namespace {

constexpr int kLowestRung = 100;
constexpr std::size_t kTurnsForAStep = 6;
// Most faults show on a tiny input, and are easier to shrink from there.
constexpr std::size_t kTurnsBeforeClimbing = 48;
constexpr double kQuickStepSeconds = 0.01;

class Climb final : public InputSource {
 public:
  Climb(InputSpace space, bool ends_after_round)
      : space_(std::move(space)), ends_after_round_(ends_after_round) {
    // 100, 300, 1000, 3000 and so on.
    for (std::int64_t size = kLowestRung; size < space_.max_size; size *= 10) {
      rungs_.push_back(static_cast<int>(size));
      if (4 * size < space_.max_size) rungs_.push_back(static_cast<int>(3 * size));
    }
    rungs_.push_back(space_.max_size);
  }

  [[nodiscard]] Claim claim(const Turn& turn) const override {
    if (turn.is_late && is_ascending()) return Claim::urgent;
    if (ends_after_round_) return Claim::large;
    const bool is_due = turn.number >= kTurnsBeforeClimbing && turn.number % kTurnsForAStep == 0 &&
                        turn.now >= rest_until_;
    return is_due ? Claim::urgent : Claim::spare;
  }

  // In a round, when it has been to the top in every family.
  [[nodiscard]] bool is_done(const Turn& turn) const override {
    return turn.is_exhausted || (ends_after_round_ && steps_ > rungs_.size() + space_.families);
  }

  std::optional<Draw> next(const Turn& /*turn*/) override {
    const Slot slot = slot_for(steps_);
    return Draw{[this, slot, draw = steps_++] { return space_.make(slot, draw); }, slot};
  }

  [[nodiscard]] bool is_short_of_limits() const override { return noted_ < rungs_.size(); }

  // Small inputs get as much time again.
  void note(const Turn& turn, const Result& result) override {
    ++noted_;
    if (result.whole > kQuickStepSeconds && !is_ascending()) {
      rest_until_ = std::max(rest_until_, turn.now) + result.whole;
    }
  }

 private:
  [[nodiscard]] bool is_ascending() const { return steps_ <= rungs_.size(); }

  // Up the rungs, then many cases, and then each family: at the top, and on some rung by turns.
  [[nodiscard]] Slot slot_for(std::size_t step) const {
    using Fill = problem::Recipe::Fill;
    if (step < rungs_.size()) return {space_.families - 1, rungs_[step], Fill::full};
    if (step == rungs_.size()) return {0, rungs_.back(), Fill::full, true};
    const std::size_t later = step - rungs_.size() - 1;
    const std::size_t round = later / space_.families;
    const int size = round % 2 == 0 ? rungs_.back() : rungs_[later % rungs_.size()];
    return {later % space_.families, size, Fill::large, later % 5 == 4};
  }

  InputSpace space_;
  bool ends_after_round_;
  std::vector<int> rungs_;
  std::size_t steps_ = 0;
  std::size_t noted_ = 0;
  double rest_until_ = 0;
};

}  // namespace

std::unique_ptr<InputSource> climb_of(InputSpace space, bool ends_after_round) {
  if (space.max_size <= kLowestRung) return nullptr;
  return std::make_unique<Climb>(std::move(space), ends_after_round);
}

}  // namespace upsolve::diagnose
