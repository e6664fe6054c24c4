// The user's git, at work in one folder. All of it throws UsageError if there is no git.
#pragma once

#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>

#include "sandbox/files.hpp"
#include "sandbox/job.hpp"

namespace upsolve::catalogue {

// Gets git's latest line.
using OnProgress = std::function<void(const Message&)>;

class Git {
 public:
  // `url` is what an error names.
  Git(sandbox::Path folder, std::string url) : folder_(std::move(folder)), url_(std::move(url)) {}

  // Nothing if it fails.
  [[nodiscard]] std::optional<std::string> answer(const sandbox::Words& arguments) const;
  // The answer's first line; empty if it fails.
  [[nodiscard]] std::string line(const sandbox::Words& arguments) const;
  // The answer, cut at each `end`. Throws InputError.
  [[nodiscard]] sandbox::Words list(const sandbox::Words& arguments, char end = '\n') const;
  // Throws InputError with git's words, and Cancelled.
  void run(const sandbox::Words& arguments, const OnProgress& on_progress = {},
           const std::stop_token& cancel = {}) const;

  // Whether no git is at work in the folder, after a short wait for any that is. One outlives an
  // upsolve that is killed. Throws Cancelled.
  [[nodiscard]] bool comes_to_rest(const std::stop_token& cancel) const;

 private:
  [[nodiscard]] sandbox::Words command(const sandbox::Words& arguments) const;

  sandbox::Path folder_;
  std::string url_;
};

}  // namespace upsolve::catalogue
