#include "judge/helper.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace upsolve::stress {
namespace {

using judge::Verdict;

// Loading C++'s shared library is more than half of a small program's run. These flags are only for
// the linker, so the judge's precompiled header still serves.
language::Build build_to_start_quickly(const language::Builder& builder) {
  if (builder.language().id != "cpp") return builder.build();
  const language::Build build =
      builder.build({.flags = {"-l:libstdc++.a", "-Wl,--as-needed"}, .is_frequent = true});
  return text::contains(build.messages, "libstdc++.a") ? builder.build() : build;
}

}  // namespace

Helper::Helper(const std::string& source, const language::LanguageEntry& language,
               const language::Cache& cache)
    : builder_(source, language, cache),
      build_(std::async(std::launch::async, build_to_start_quickly, std::cref(builder_))) {}

std::optional<std::string> Helper::finish_build() {
  const language::Build build = build_.get();
  if (!build.folder) return builder_.in_users_terms(build.messages, build.seen_as);
  program_ = std::make_unique<language::Program>(builder_, *build.folder);
  return std::nullopt;
}

judge::Trial Helper::run(const sandbox::MemoryFile& input, const sandbox::Limits& limits,
                         const sandbox::Words& arguments) {
  sandbox::Words command = builder_.language().run;
  command.insert(command.end(), arguments.begin(), arguments.end());
  judge::Trial trial{program_->run_as(command, {}, input, limits), {}};
  const sandbox::Outcome& outcome = trial.outcome;
  trial.ruling =
      judge::ruling_on_run(*program_, outcome, limits, input.size()).value_or(trial.ruling);
  if (!outcome.record.succeeded()) return trial;
  quickest_ = std::min(outcome.record.cpu_seconds, quickest_.value_or(limits.cpu_seconds));
  // A crash on a thread that was started for its larger stack still exits with 0.
  if (!text::contains(outcome.errors, "Exception in thread ")) return trial;
  if (const std::optional<language::Crash> crash = language::crash_in(outcome.errors, source())) {
    trial.ruling.verdict = Verdict::runtime_error;
    trial.ruling.message = text::say("{}", "{}", crash->description());
    trial.ruling.crash = crash;
  }
  return trial;
}

sandbox::Limits Helper::within_patience(sandbox::Limits limits) const {
  constexpr double kFirstRunFactor = 5;
  limits.cpu_seconds =
      quickest_ ? limits.cpu_seconds / 2 + 3 * *quickest_ : kFirstRunFactor * limits.cpu_seconds;
  return limits;
}

bool is_overwhelmed(const judge::Ruling& ruling) {
  return ruling.verdict == Verdict::time_limit || ruling.verdict == Verdict::memory_limit ||
         ruling.verdict == Verdict::output_limit;
}

}  // namespace upsolve::stress
