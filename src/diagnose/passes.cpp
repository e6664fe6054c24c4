#include "diagnose/passes.hpp"

#include "diagnose/slowness.hpp"

namespace upsolve::diagnose {
namespace {

using text::say;

constexpr double kQuickSeconds = 0.1;
// A contest's machine may be this much slower, or its tests this much harder.
constexpr double kLeastShareOfLimit = 0.25;
constexpr double kFarSlower = 5;
constexpr double kSecondsToExplain = 3;

}  // namespace

void Passes::note(const std::string& input, const judge::Comparison& comparison) {
  const sandbox::Record& record = comparison.program.outcome.record;
  sandbox::Record& most = report_.heaviest;
  if (comparison.is_answered && record.cpu_seconds > report_.slowest.value_or(Slowest{}).seconds) {
    report_.slowest = Slowest{record.cpu_seconds, comparison.reference.outcome.record.cpu_seconds};
    slowest_ = input;
    slowest_trial_ = {{record, "", ""}, {}};
  }
  if (record.cpu_seconds < kQuickSeconds && input.size() > largest_.size()) largest_ = input;
  most.cpu_seconds = std::max(most.cpu_seconds, record.cpu_seconds);
  most.wall_seconds = std::max(most.wall_seconds, record.wall_seconds);
  most.peak_memory_bytes = std::max(most.peak_memory_bytes, record.peak_memory_bytes);
}

void Passes::note_screened(const std::string& input, const judge::Screening& screening) {
  const double seconds = screening.program ? screening.program->wall_seconds : 0;
  if (seconds < kQuickSeconds && input.size() > largest_.size()) largest_ = input;
  if (seconds <= screened_seconds_) return;
  screened_seconds_ = seconds;
  slowest_screened_ = input;
}

std::optional<std::string> Passes::input_to_time() const {
  const bool may_be_slowest = screened_seconds_ > std::max(0.02, report_.heaviest.cpu_seconds / 2);
  return may_be_slowest ? std::optional(slowest_screened_) : std::nullopt;
}

void Passes::warn_if_slow(bool explains) {
  if (!report_.slowest || judging_.reference() == nullptr) return;
  Slowest& slowest = *report_.slowest;
  const judge::Helper& reference = *judging_.reference()->helper();
  const double limit = judging_.limits().cpu_seconds;
  // Each as a share of its own limit, which allows for its language.
  const double share = slowest.seconds / limit;
  const double references_share = slowest.reference_seconds / reference.limits().cpu_seconds;
  slowest.is_warned_of = share >= kLeastShareOfLimit && share >= kFarSlower * references_share;
  if (!slowest.is_warned_of) return;
  Message words =
      say("the program took {:.2f} s of its {:g} s on an input of {} bytes, where the reference "
          "took {:.2f} s, so a slower judge or a harder test may give TLE",
          "{2}바이트짜리 입력에서 제한 {1:g}초 중 {0:.2f}초가 걸렸습니다. 기준 풀이는 "
          "{3:.2f}초입니다. 채점기가 더 느리거나 테스트가 더 어려우면 시간 초과가 날 수 있습니다",
          slowest.seconds, limit, slowest_.size(), slowest.reference_seconds);
  const judge::Failure near_miss{nullptr, sandbox::MemoryFile(slowest_), judging_.limits(),
                                 slowest_trial_};
  if (explains) {
    until_cancelled(
        [&] { add_time_remarks(Subject::of(judging_, near_miss), kSecondsToExplain, words); });
  }
  report_.warnings.push_back(words);
}

}  // namespace upsolve::diagnose
