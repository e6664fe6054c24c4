// Runs a checker or an interactor, each time in a sandbox of its own. Safe on any thread.
#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string_view>

#include "checker/tool.hpp"
#include "judge/interaction.hpp"

namespace upsolve::catalogue {

// What a checker is told of a test.
struct TestTexts {
  std::string_view input;
  std::string_view answer;
  Words flags{};
};

class Checker {
 public:
  // The package's layout says how it is called: Google's as `checker input attempt answer`, and
  // any other as `checker input answer feedback/ < attempt`.
  Checker(Path source, const Package& package);

  // These throw CheckerError. The last two build it if need be.
  void build() const { static_cast<void>(tool()); }
  // An interactor gets `output` all at once.
  [[nodiscard]] problem::Assessment check(const TestTexts& texts, std::string_view output) const;
  [[nodiscard]] judge::Interaction interact(const TestTexts& texts,
                                            const sandbox::Participant& program) const;

  [[nodiscard]] const Path& source() const { return source_; }

 private:
  class Invocation;

  [[nodiscard]] const Tool& tool() const;

  Path source_;
  Layout layout_;
  Constants constants_;
  bool is_interactor_;
  bool gives_scores_;
  sandbox::Limits limits_;
  mutable std::mutex mutex_;
  mutable std::unique_ptr<const Tool> tool_;
};

}  // namespace upsolve::catalogue
