// Its order is the same every time, as long as no input is slow.
#include <algorithm>

#include "diagnose/sources/source.hpp"

namespace upsolve::diagnose {
namespace {

// Larger ones come in only one sweep of so many.
constexpr int kLargestUsualSize = 100;
constexpr int kLargestSweptSize = 1000;
constexpr std::size_t kSweepsForLarge = 4;
constexpr double kSlowInputSeconds = 0.05;
constexpr double kPauseFactor = 20;

class Sweep final : public InputSource {
 public:
  Sweep(InputSpace space, Share share, std::size_t period)
      : space_(std::move(space)), share_(share), period_(period) {
    // 1, 2 ... 8, 12, 18, 27, 54, 108 and so on.
    const int top = std::min(space_.max_size, kLargestSweptSize);
    for (int size = 1; size < top;) {
      sizes_.push_back(size);
      size = size < 8 ? size + 1 : size * (size < 27 ? 3 : 4) / 2;
    }
    sizes_.push_back(top);
  }

  [[nodiscard]] Claim claim(const Turn& turn) const override {
    if (period_ == 1) return share_.claim();
    return (turn.number + 1) % period_ == 0 ? Claim::urgent : Claim::spare;
  }

  [[nodiscard]] bool is_done(const Turn& turn) const override {
    return turn.is_exhausted || share_.is_done();
  }

  std::optional<Draw> next(const Turn& turn) override {
    std::erase_if(pauses_, [&](const Pause& pause) { return pause.until <= turn.now; });
    const Slot slot = next_slot();
    const auto make = [this, slot, draw = share_.drawn++, was_paused = is_paused(slot)] {
      return was_paused || !is_paused(slot) ? std::optional(space_.make(slot, draw)) : std::nullopt;
    };
    return Draw{make, slot};
  }

  // After a slow input, those that are likely to be as slow are left out for a while. A brute force
  // then spends most of its time on the sizes that it can do. The program's own time does not
  // count: where it is slow, a larger input may be TLE.
  void note(const Turn& turn, const Result& result) override {
    share_.seconds += result.whole;
    if (!result.helpers) return;
    quickest_ = std::min(quickest_, *result.helpers);
    if (*result.helpers > kSlowInputSeconds + 2 * quickest_) {
      pauses_.push_back({result.slot, turn.now + kPauseFactor * *result.helpers});
    }
  }

 private:
  struct Pause {
    Slot from;
    double until;
  };

  [[nodiscard]] bool is_paused(const Slot& slot) const {
    return std::ranges::any_of(pauses_, [&](const Pause& pause) {
      return slot.family >= pause.from.family && slot.size >= pause.from.size;
    });
  }

  Slot next_slot() {
    const std::size_t sweep_length = space_.families * sizes_.size();
    for (std::size_t tries = 0; tries < kSweepsForLarge * sweep_length; ++tries) {
      const std::size_t step = steps_++;
      const Slot slot{step % space_.families, sizes_[step % sweep_length / space_.families]};
      const bool is_due =
          slot.size <= kLargestUsualSize || step / sweep_length % kSweepsForLarge == 1;
      if (is_due && !is_paused(slot)) return slot;
    }
    return {0, sizes_.front()};
  }

  InputSpace space_;
  Share share_;
  std::size_t period_;
  std::vector<int> sizes_;
  std::size_t steps_ = 0;
  double quickest_ = 1e9;
  std::vector<Pause> pauses_;
};

}  // namespace

std::unique_ptr<InputSource> sweep_of(InputSpace space, Share share, std::size_t period) {
  return std::make_unique<Sweep>(std::move(space), share, period);
}

}  // namespace upsolve::diagnose
