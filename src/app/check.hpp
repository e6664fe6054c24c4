// Checking an output that is already there.
#pragma once

#include <functional>
#include <optional>
#include <stop_token>
#include <string>

#include "judge/helpers.hpp"
#include "upsolve/upsolve.hpp"

namespace upsolve::app {

struct CheckRequest {
  // A name or a folder.
  std::string problem;
  Input input;
  Input output;
};

struct OutputVerdict {
  std::string problem_name;
  CheckResult result{};
  // If the checker failed instead.
  std::optional<Message> failure{};
};

// `cancel` is asked for only once the inputs are read, since no token can end a wait for standard
// input. Throws UsageError, InputError, SystemError and Cancelled.
OutputVerdict check_output(const CheckRequest& request,
                           const std::function<std::stop_token()>& cancel);

// The problem has a reference. Throws CheckerError if that gives no answer.
std::string reference_answer(judge::Helpers& helpers, const sandbox::MemoryFile& input);

}  // namespace upsolve::app
