#include "diagnose/prober.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace upsolve::diagnose {
namespace {

using judge::Verdict;

constexpr std::size_t kMostWitnesses = 12;
constexpr std::size_t kShortBytes = 64;

std::uint64_t hash_of(CaseSpan cases) {
  std::uint64_t hash = 0;
  for (const std::string& one_case : cases) {
    hash = hash * 0x100000001B3 + std::hash<std::string>()(one_case);
  }
  return hash;
}

}  // namespace

std::size_t bytes_of(CaseSpan cases) {
  std::size_t bytes = 0;
  for (const std::string& one_case : cases) bytes += one_case.size();
  return bytes;
}

std::size_t named_case(const judge::Trial& trial, std::size_t cases) {
  const auto number = static_cast<std::size_t>(trial.ruling.place.case_number);
  return number <= cases ? number : 0;
}

void Prober::allow(double seconds, double patience) {
  last_gain_ = clock_.seconds();
  deadline_ = last_gain_ + seconds;
  patience_ = patience;
}

void Prober::require_time() const {
  subject_.program.host().throw_if_cancelled();
  const bool is_short = best_ && bytes_of(best_->cases) <= kShortBytes;
  if (seconds_left() <= 0 || (is_short && clock_.seconds() > last_gain_ + patience_)) {
    throw OutOfTime{};
  }
}

judge::Trial Prober::run(CaseSpan cases) {
  require_time();
  ++runs_;
  subject_.on_step(best_ ? text::say("shrinking: {} bytes, run {}",
                                     "반례 줄이는 중: {}바이트, {}번째 실행",
                                     bytes_of(best_->cases), runs_)
                         : text::say("looking for a small failing input: run {}",
                                     "작은 반례 찾는 중: {}번째 실행", runs_));
  sandbox::Limits limits = limits_;
  if (subject_.verdict() != Verdict::time_limit) {
    limits.cpu_seconds = std::min(limits.cpu_seconds, seconds_left() + quickest_run_);
  }
  judge::Trial trial = subject_.screen_cases(cases, limits, is_rough_);
  // A batch is worth its while as long as starting the program is a good part of the cost.
  const double seconds = trial.outcome.record.wall_seconds;
  quickest_run_ = std::min(quickest_run_, seconds);
  const std::size_t bytes = bytes_of(cases);
  if (seconds < 2 * quickest_run_) batch_bytes_ = std::max(batch_bytes_, 2 * bytes);
  if (seconds > 5 * quickest_run_ && cases.size() > 1) {
    batch_bytes_ = std::max<std::size_t>(bytes / 2, 256);
  }
  return trial;
}

sandbox::Outcome Prober::run_alone(const std::string& input) {
  require_time();
  return subject_.program.run(sandbox::MemoryFile(input), limits_);
}

bool Prober::fails_alike(const judge::Trial& trial) const {
  return keeps_symptom_ ? subject_.has_same_fault(trial) : subject_.has_same_verdict(trial);
}

void Prober::follow_other_fault() {
  keeps_symptom_ = false;
  best_ = std::exchange(other_fault_, std::nullopt);
  witnesses_.clear();
  tried_.clear();
}

void Prober::keep(const Evidence& evidence) {
  if (!best_ || bytes_of(evidence.cases) < bytes_of(best_->cases)) last_gain_ = clock_.seconds();
  if (!best_ || bytes_of(evidence.cases) <= bytes_of(best_->cases)) best_ = evidence;
  if (evidence.cases.size() > 1) return;
  witnesses_.push_back(evidence.cases.front());
  if (witnesses_.size() > kMostWitnesses) witnesses_.erase(witnesses_.begin());
}

bool Prober::confirm(const Prober& rough) {
  if (!rough.best_) return false;
  const Evidence evidence{rough.best_->cases, subject_.try_cases(rough.best_->cases, limits_)};
  if (!fails_alike(evidence.trial)) return false;
  witnesses_ = rough.witnesses_;
  is_batching_ = rough.is_batching_;
  keep(evidence);
  return true;
}

std::optional<Evidence> Prober::failure_on(Cases cases) {
  judge::Trial trial = run(cases);
  tried_.insert(hash_of(cases));
  if (!subject_.has_same_verdict(trial)) return std::nullopt;
  Evidence evidence{std::move(cases), std::move(trial)};
  if (fails_alike(evidence.trial)) {
    keep(evidence);
    return evidence;
  }
  if (!other_fault_ || bytes_of(evidence.cases) < bytes_of(other_fault_->cases)) {
    other_fault_ = std::move(evidence);
  }
  return std::nullopt;
}

bool Prober::has_tried(CaseSpan cases) const { return tried_.contains(hash_of(cases)); }

bool Prober::has_room(CaseSpan batch, const std::string& next) const {
  if (batch.empty()) return true;
  return is_batching() && bytes_of(batch) + next.size() <= batch_bytes_ &&
         model().has_room(batch, next);
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than a batch has cases.
std::optional<Prober::Hit> Prober::first_failing_from(CaseSpan batch, std::size_t start) {
  std::optional<Hit> hit = first_failing(batch.subspan(start));
  if (hit) hit->index += start;
  return hit;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than a batch has cases.
std::optional<Prober::Hit> Prober::first_failing(CaseSpan batch) {
  if (batch.empty()) return std::nullopt;
  if (batch.size() == 1) {
    std::optional<Evidence> evidence = failure_on({batch.front()});
    return evidence ? std::optional(Hit{0, std::move(*evidence)}) : std::nullopt;
  }
  const judge::Trial trial = run(batch);
  const bool is_accepted = trial.ruling.verdict == Verdict::accepted;
  // A wrong answer names its case, and so clears the ones before it. A crash needs bisecting.
  const std::size_t named = named_case(trial, batch.size());
  const std::size_t cleared = is_accepted ? batch.size() : std::max<std::size_t>(named, 1) - 1;
  for (std::size_t i = 0; i < cleared; ++i) tried_.insert(hash_of(batch.subspan(i, 1)));
  if (is_accepted) return std::nullopt;
  const std::size_t end = named > 0 ? named : batch.size() / 2;
  if (std::optional<Hit> hit = first_failing_from(batch.first(end), cleared)) return hit;
  const bool needs_company = fails_alike(trial) && subject_.verdict() != Verdict::time_limit;
  if (needs_company && !best_ && model().allows(batch)) {
    keep({{batch.begin(), batch.end()}, trial});
    if (named > 0) return std::nullopt;  // The rest would fail for the same reason, one by one.
  }
  return first_failing_from(batch, end);
}

}  // namespace upsolve::diagnose
