#include "diagnose/sources/source.hpp"

namespace upsolve::diagnose {
namespace {

using Shape = problem::Mutation::Shape;

// The first is the input as it was made.
constexpr std::array kShapes{Shape::any, Shape::palindrome, Shape::equal_but_last,
                             Shape::shared_start};
constexpr int kMiddlingSize = 200;

class WorstShape final : public InputSource {
 public:
  WorstShape(InputSpace space, const Supply& supply)
      : space_(std::move(space)),
        model_(supply.judging.input_model()),
        watch_(supply.watch),
        is_round_(supply.options.ends_after_round) {}

  [[nodiscard]] Claim claim(const Turn& /*turn*/) const override {
    return !is_round_ && watch_.is_ready() ? Claim::usual : Claim::spare;
  }

  // A shape at the limits is costly to make, so it has to have done real harm.
  [[nodiscard]] bool is_done(const Turn& turn) const override {
    const bool is_harmless = work_.size() == kShapes.size() && *worst() <= 2 * work_.front();
    return turn.is_exhausted || is_harmless || drawn_ > kShapes.size();
  }

  std::optional<Draw> next(const Turn& /*turn*/) override {
    if (drawn_ < kShapes.size()) return draw_of(kShapes[drawn_++], kMiddlingSize, true);
    if (work_.size() < kShapes.size()) return std::nullopt;
    ++drawn_;
    return draw_of(kShapes[worst() - work_.begin()], space_.max_size, false);
  }

  void note(const Turn& /*turn*/, const Result& result) override { work_.push_back(result.work); }

 private:
  [[nodiscard]] std::vector<std::int64_t>::const_iterator worst() const {
    return std::ranges::max_element(work_);
  }

  [[nodiscard]] Draw draw_of(Shape shape, int size, bool is_watched) const {
    const Slot slot{space_.families - 1, std::min(size, space_.max_size),
                    problem::Recipe::Fill::full};
    const auto make = [this, slot, shape]() -> std::optional<MadeInput> {
      MadeInput input = space_.make(slot, 0);
      if (shape == Shape::any) return input;
      std::optional<std::string> shaped = model_.mutated(input.text, {.shape = shape});
      if (!shaped) return std::nullopt;
      input.text = std::move(*shaped);
      return input;
    };
    return {make, slot, is_watched};
  }

  InputSpace space_;
  const problem::InputModel& model_;
  Watch& watch_;
  bool is_round_;
  std::size_t drawn_ = 0;
  std::vector<std::int64_t> work_;
};

}  // namespace

std::unique_ptr<InputSource> worst_shape_of(InputSpace space, const Supply& supply) {
  return std::make_unique<WorstShape>(std::move(space), supply);
}

}  // namespace upsolve::diagnose
