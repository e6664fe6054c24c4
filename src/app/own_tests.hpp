// Adding, listing and removing the user's own tests.
#pragma once

#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "history/kept_tests.hpp"
#include "judge/judging.hpp"

namespace upsolve::app {

struct TestRequest {
  enum class Action { add, list, remove };

  Action action;
  // Only `list` does without.
  std::optional<std::string> problem{};
  // For `add`, a file or "-". For `remove`, a number, "found" or "all".
  std::optional<std::string> subject{};
  std::optional<std::string> answer{};
  // For `add`: the number of a test whose place it takes.
  std::int64_t replaces = 0;
};

struct OwnTests {
  TestRequest::Action action;
  // Those that the action was on.
  std::vector<history::KeptTest> tests{};
  std::vector<Message> warnings{};
};

// `cancel` is called once the files are read, since its token could not end a wait for those.
// Throws UsageError, InputError, SystemError and Cancelled.
OwnTests manage_tests(const TestRequest& request, const judge::OnStep& on_step,
                      const std::function<std::stop_token()>& cancel);

}  // namespace upsolve::app
