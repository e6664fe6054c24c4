#include "diagnose/feed.hpp"

#include <algorithm>
#include <atomic>

namespace upsolve::diagnose {
namespace {

constexpr std::size_t kDrawsInABatch = 48;
// An input of a greater size may take tens of megabytes.
constexpr int kLargestLightSize = 1000;
constexpr int kHeavyInABatch = 2;
constexpr std::size_t kTurnsForAnOrdinaryRun = 512;
// Then the search looks at its clock, and at what the inputs have cost.
constexpr double kSliceSeconds = 0.1;

judge::Screen* screen_of(const judge::Judging& judging) {
  const bool has_only_checker =
      judging.reference() == nullptr && judging.problem().checker->traits().is_program;
  return has_only_checker ? nullptr : &judging.screen();
}

}  // namespace

Feed::Feed(const Supply& supply, IsWanted is_wanted)
    : judging_(supply.judging),
      watch_(supply.watch),
      is_wanted_(std::move(is_wanted)),
      sources_(supply.options.input ? InputSources() : sources_for(supply)),
      screen_(sources_.empty() ? nullptr : screen_of(judging_)) {}

bool Feed::is_short_of_limits() const {
  return std::ranges::any_of(sources_, &InputSource::is_short_of_limits);
}

std::optional<Candidate> Feed::next(Turn turn, std::size_t most_ahead) {
  if (ahead_.empty()) draw_batch(turn, std::min(most_ahead, kDrawsInABatch));
  if (ahead_.empty()) return std::nullopt;
  if (prepared_ == 0) prepare_some();
  Candidate first = std::move(ahead_.front());
  ahead_.pop_front();
  --prepared_;
  // The others would be as slow, and each would then be run twice.
  if (first.draw.slot.is_large() && first.screening && !first.screening->program) {
    for (Candidate& later : ahead_) later.may_be_screened &= !later.draw.slot.is_large();
    screens_large_ = false;
  }
  return first;
}

void Feed::draw_batch(Turn turn, std::size_t most) {
  for (int heavy = 0; ahead_.size() < most && heavy < kHeavyInABatch;) {
    turn.number = turns_;
    turn.is_exhausted |= is_exhausted_;
    const auto claim_of = [&](const auto& source) {
      return source->is_done(turn) ? std::nullopt : std::optional(source->claim(turn));
    };
    const auto chosen = std::ranges::max_element(sources_, {}, claim_of);
    if (chosen == sources_.end() || !claim_of(*chosen)) return;
    // The chosen one goes to the back, so the first of equals has waited longest.
    std::rotate(chosen, chosen + 1, sources_.end());
    InputSource& source = *sources_.back();
    std::optional<Draw> draw = source.next(turn);
    is_exhausted_ |= source.has_drawn_all();
    if (!draw && !ahead_.empty()) return;
    if (!draw) continue;
    heavy += draw->slot.size > kLargestLightSize ? 1 : 0;
    const bool is_ordinary =
        turns_++ % kTurnsForAnOrdinaryRun == 0 || (draw->slot.is_large() && !screens_large_);
    const bool may_be_screened = !is_ordinary || draw->is_watched;
    ahead_.push_back({&source, std::move(*draw), may_be_screened && screen_ != nullptr});
  }
}

void Feed::prepare_some() {
  const auto is_watched = [](const Candidate& one) { return one.draw.is_watched; };
  const judge::StandIns stand_ins = screen_ != nullptr && std::ranges::any_of(ahead_, is_watched)
                                        ? watch_.stand_ins()
                                        : judge::StandIns{};
  const sandbox::Stopwatch clock;
  std::atomic<std::size_t> taken = 0;
  std::atomic<bool> is_enough = false;
  judging_.workers().run([&] {
    for (std::size_t at = 0; !is_enough && (at = taken++) < ahead_.size();) {
      Candidate& candidate = ahead_[at];
      prepare(candidate, candidate.draw.is_watched ? stand_ins : judge::StandIns{});
      const bool is_suspect = candidate.screening && !candidate.screening->has_passed;
      if (is_suspect || clock.seconds() > kSliceSeconds) is_enough = true;
    }
  });
  prepared_ = std::min(taken.load(), ahead_.size());
}

void Feed::prepare(Candidate& candidate, const judge::StandIns& stand_ins) const {
  const sandbox::Stopwatch clock;
  const std::optional<MadeInput>& input = candidate.input = candidate.draw.make();
  if (input && !input->is_yet_to_be_made() && is_wanted_(*input, candidate.draw.is_watched) &&
      candidate.may_be_screened && input->text.size() <= judge::kLargestQuickInput) {
    candidate.screening = screen_->run(input->text, judging_.limits().cpu_seconds, stand_ins);
  }
  candidate.seconds = clock.seconds();
}

}  // namespace upsolve::diagnose
