#include <charconv>
#include <set>

#include "diagnose/sources/source.hpp"

namespace upsolve::diagnose {
namespace {

constexpr std::size_t kFirstInputs = 64;
constexpr std::size_t kMostWatchedInARound = 1500;
// A round ends when so many in a row have done nothing new.
constexpr std::size_t kStaleInputs = 128;
// By then most wrong programs have failed, and are spared the second build.
constexpr std::size_t kTurnsBeforeWatching = 150;
// Larger ones take longer, and a change to them is less likely to matter.
constexpr std::size_t kLargestKept = 2 << 10;
constexpr double kSlowSeconds = 0.05;
constexpr std::array kFirstSizes{1, 2, 3, 4, 5, 8, 12, 30};

// The 1000 of `if (n > 1000)`. Small ones come up by themselves.
std::vector<std::int64_t> constants_in(const judge::Judging& judging) {
  std::string code = judging.program().source().code;
  if (judging.reference() != nullptr && judging.reference()->helper() != nullptr) {
    code += ' ' + judging.reference()->helper()->source().code;
  }
  std::set<std::int64_t> constants;
  for (const std::string_view token : language::tokens_of(code)) {
    std::int64_t number = 0;
    std::from_chars(token.begin(), token.end(), number);
    if (number > 3 && constants.size() < 100) constants.insert(number);
  }
  return {constants.begin(), constants.end()};
}

class Corpus final : public InputSource {
 public:
  Corpus(InputSpace space, const Supply& supply)
      : space_(std::move(space)),
        model_(supply.judging.input_model()),
        options_(supply.options),
        watch_(supply.watch),
        constants_(constants_in(supply.judging)),
        share_(Share::of(options_, kFirstInputs / 4, kMostWatchedInARound)),
        random_(options_.seed) {}

  // In a round it comes last, so that nothing waits for its builds.
  [[nodiscard]] Claim claim(const Turn& turn) const override {
    if (turn.number < kTurnsBeforeWatching) return Claim::spare;
    watch_.start();
    const bool can_begin = !options_.ends_after_round && (!options_.seconds || watch_.is_ready());
    return can_begin && turn.now >= rest_until_ ? Claim::usual : Claim::spare;
  }

  [[nodiscard]] bool is_done(const Turn& turn) const override {
    const bool is_stale = options_.ends_after_round && noted_ >= last_new_ + kStaleInputs;
    const bool has_no_more = turn.is_exhausted || !model_.mutated;
    return share_.is_done() || is_stale || (has_no_more && share_.drawn >= kFirstInputs);
  }

  std::optional<Draw> next(const Turn& /*turn*/) override {
    const std::size_t draw = share_.drawn++;
    if (draw < kFirstInputs || kept_.empty() || draw % 8 == 0) {
      const Slot slot = slot_for(draw);
      // Far from the draws of a sweep through the same space.
      return Draw{[this, slot, draw] { return space_.make(slot, 1'000'000 + draw); }, slot, true};
    }
    // The later ones have been mutated least.
    const int last = static_cast<int>(kept_.size()) - 1;
    const int which = random_.between(random_.between(0, last), last);
    const problem::Mutation mutation{.seed = options_.seed + draw, .constants = constants_};
    const auto make = [this, which, mutation] {
      std::optional<std::string> input = model_.mutated(kept_[which], mutation);
      return input ? std::optional(MadeInput{std::move(*input)}) : std::nullopt;
    };
    return Draw{make, {}, true};
  }

  void note(const Turn& turn, const Result& result) override {
    ++noted_;
    share_.seconds += result.whole;
    if (result.whole > kSlowSeconds) rest_until_ = std::max(rest_until_, turn.now) + result.whole;
    if (!result.is_new) return;
    last_new_ = noted_;
    if (result.watched_input.size() <= kLargestKept && model_.mutated) {
      kept_.push_back(result.watched_input);
    }
  }

 private:
  // After the first ones, some have a constant for their size.
  Slot slot_for(std::size_t draw) {
    constexpr int kLargestConstantSize = 1000;
    Slot slot{draw % space_.families, kFirstSizes[draw % kFirstInputs / kFirstSizes.size()]};
    const std::int64_t constant = constants_.empty() ? 0 : random_.pick(constants_);
    if (draw >= kFirstInputs && constant > 0 && constant <= kLargestConstantSize) {
      slot.size = static_cast<int>(constant) + random_.between(-1, 1);
      slot.fill = problem::Recipe::Fill::large;
    }
    slot.size = std::min(slot.size, space_.max_size);
    return slot;
  }

  InputSpace space_;
  const problem::InputModel& model_;
  const SearchOptions& options_;
  Watch& watch_;
  std::vector<std::int64_t> constants_;
  Share share_;
  algo::Random random_;
  std::vector<std::string> kept_;
  std::size_t noted_ = 0;
  std::size_t last_new_ = 0;
  double rest_until_ = 0;
};

}  // namespace

std::unique_ptr<InputSource> corpus_of(InputSpace space, const Supply& supply) {
  return std::make_unique<Corpus>(std::move(space), supply);
}

}  // namespace upsolve::diagnose
