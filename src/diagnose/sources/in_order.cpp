#include <deque>

#include "diagnose/sources/source.hpp"

namespace upsolve::diagnose {
namespace {

constexpr std::size_t kFewestInOrder = 30;
constexpr std::size_t kMostInOrder = 200;
// For trying all of a few, summed over the threads.
constexpr double kSecondsForAll = 8;
// Most rows may break a rule, as they do for a permutation.
constexpr int kMostEmptyHanded = 6;
constexpr std::size_t kCasesInAnInput = 10;
constexpr double kSlowAnswerSeconds = 0.1;

class InOrder final : public InputSource {
 public:
  InOrder(const problem::InputModel& model, const SearchOptions& options)
      : model_(model),
        // The cases come several to an input.
        share_(Share::of(options, kFewestInOrder,
                         model.has_case_count() ? kFewestInOrder : kMostInOrder)) {}

  [[nodiscard]] Claim claim(const Turn& /*turn*/) const override { return share_.claim(); }

  [[nodiscard]] bool is_done(const Turn& turn) const override {
    if (turn.is_exhausted && !odometer_.has_few()) return true;
    if (is_stuck_ || (odometer_.is_done && cases_.empty())) return true;
    return share_.is_done() && (!odometer_.has_few() || share_.seconds > kSecondsForAll);
  }

  // A guessed format may forbid what the problem allows.
  [[nodiscard]] bool has_drawn_all() const override {
    return odometer_.is_done && !odometer_.is_partial && cases_.empty() && !model_.is_inferred();
  }

  std::optional<Draw> next(const Turn& /*turn*/) override {
    const sandbox::Stopwatch clock;
    for (int tries = 0; cases_.empty() && !odometer_.is_done && !is_stuck_; ++tries) {
      std::ranges::move(model_.next_in_order(odometer_), std::back_inserter(cases_));
      is_stuck_ = cases_.empty() && tries >= kMostEmptyHanded * (odometer_.has_few() ? 10 : 1);
    }
    share_.seconds += clock.seconds();
    problem::Cases some;
    for (; !cases_.empty() && some.size() < kCasesInAnInput &&
           (some.empty() || model_.has_room(some, cases_.front()));
         cases_.pop_front()) {
      some.push_back(std::move(cases_.front()));
    }
    if (some.empty()) return std::nullopt;
    ++share_.drawn;
    return Draw{[this, some] {
      return model_.allows(some) && !is_stuck_ ? std::optional(MadeInput{model_.input_of(some)})
                                               : std::nullopt;
    }};
  }

  // A brute force would take ever longer from here on.
  void note(const Turn& /*turn*/, const Result& result) override {
    share_.seconds += result.whole;
    if (result.helpers.value_or(0) > kSlowAnswerSeconds) is_stuck_ = odometer_.is_partial = true;
  }

 private:
  const problem::InputModel& model_;
  Share share_;
  algo::Odometer odometer_;
  std::deque<std::string> cases_;
  bool is_stuck_ = false;
};

}  // namespace

std::unique_ptr<InputSource> inputs_in_order(const Supply& supply) {
  const problem::InputModel& model = supply.judging.input_model();
  return model.next_in_order ? std::make_unique<InOrder>(model, supply.options) : nullptr;
}

}  // namespace upsolve::diagnose
