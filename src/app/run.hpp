// Building a program and running it once, with no problem to judge it by.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "code/tracing.hpp"
#include "judge/judging.hpp"
#include "judge/report.hpp"

namespace upsolve::app {

struct RunRequest {
  judge::Submission submission;
  // With the sanitizers, and LOCAL defined.
  bool is_for_debugging = false;
  bool is_traced = false;
};

struct RunResult {
  judge::SourceText source;
  // AC here means only that it ended well.
  judge::Verdict verdict = judge::Verdict::accepted;
  Message message{};
  std::string compiler_output{};
  // Nothing if it was not started.
  std::optional<sandbox::Record> record{};
  // Where it went wrong.
  std::optional<int> line{};
  std::vector<Message> warnings{};
  // If it was traced.
  std::optional<std::vector<code::Step>> steps{};
};

// `on_step` gets an empty message just before the program starts. Throws InputError, UsageError,
// SystemError and Cancelled.
RunResult run_program(const RunRequest& request, sandbox::LiveStreams streams,
                      const sandbox::Host& host, const judge::OnStep& on_step);

}  // namespace upsolve::app
