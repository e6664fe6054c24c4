#include "judge/helper.hpp"

#include <algorithm>

namespace upsolve::judge {

Trial Helper::run(const sandbox::MemoryFile& input, const sandbox::Words& arguments) {
  Trial trial = try_unchecked(program(), input, patience(), arguments);
  if (const sandbox::Record& record = trial.outcome.record; record.succeeded()) {
    quickest_ = std::min(record.cpu_seconds, quickest_.value_or(record.cpu_seconds));
  }
  return trial;
}

sandbox::Limits Helper::patience() const {
  constexpr double kFirstRunFactor = 5;
  sandbox::Limits limits = usual_;
  limits.cpu_seconds =
      quickest_ ? limits.cpu_seconds / 2 + 3 * *quickest_ : kFirstRunFactor * limits.cpu_seconds;
  return limits;
}

bool is_overwhelmed(const Ruling& ruling) {
  return ruling.verdict == Verdict::time_limit || ruling.verdict == Verdict::memory_limit ||
         ruling.verdict == Verdict::output_limit;
}

}  // namespace upsolve::judge
