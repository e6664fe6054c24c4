// Its order is the same every time.
#include "diagnose/sources/source.hpp"

namespace upsolve::diagnose {
namespace {

constexpr int kLowestRung = 100;
constexpr std::size_t kTurnsForAStep = 6;
constexpr double kQuickStepSeconds = 0.15;

class Climb final : public InputSource {
 public:
  Climb(InputSpace space, std::size_t first_turn)
      : space_(std::move(space)), first_turn_(first_turn) {
    // 100, 300, 1000, 3000 and so on.
    for (std::int64_t size = kLowestRung; size < space_.max_size; size *= 10) {
      rungs_.push_back(static_cast<int>(size));
      if (4 * size < space_.max_size) rungs_.push_back(static_cast<int>(3 * size));
    }
    rungs_.push_back(space_.max_size);
  }

  [[nodiscard]] Claim claim(const Turn& turn) const override {
    const bool has_begun = turn.is_late || turn.number >= first_turn_;
    const bool is_due = has_begun && turn.number % kTurnsForAStep == 0 && turn.now >= rest_until_;
    return is_due || (turn.is_late && is_ascending()) ? Claim::urgent : Claim::spare;
  }

  // It has been to the top in every family.
  [[nodiscard]] bool has_made_round() const override {
    return steps_ > rungs_.size() + space_.families;
  }

  MadeInput next(const Turn& turn) override { return space_.make(slot_for(steps_++), turn.seed); }

  // Small inputs get as much time again.
  void note_cost(const Turn& turn, const TurnCost& cost) override {
    if (cost.whole > kQuickStepSeconds && !is_ascending()) rest_until_ = turn.now + 2 * cost.whole;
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
  std::size_t first_turn_;
  std::vector<int> rungs_;
  std::size_t steps_ = 0;
  double rest_until_ = 0;
};

}  // namespace

std::unique_ptr<InputSource> climb_of(InputSpace space, std::size_t first_turn) {
  if (space.max_size <= kLowestRung) return nullptr;
  return std::make_unique<Climb>(std::move(space), first_turn);
}

}  // namespace upsolve::diagnose
