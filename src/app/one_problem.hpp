// `gen`, `validate` and `solve`, for any problem that has the part that they need.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "app/judge.hpp"
#include "judge/helpers.hpp"

namespace upsolve::app {

// A problem's own programs, with no program to judge. Its functions throw UsageError where the
// problem lacks a part, and InputError, SystemError and Cancelled.
class ProblemTools {
 public:
  // `host` must outlive it.
  ProblemTools(problem::Problem problem, const sandbox::Host& host);

  [[nodiscard]] const problem::Problem& problem() const { return problem_; }
  [[nodiscard]] const problem::InputModel& inputs() { return helpers_.inputs(); }
  std::string input(std::uint64_t seed, std::optional<int> size, std::optional<int> cases);
  std::string input_of_test(const std::string& name);
  Validation validation_of(const std::string& name, const std::string& input);
  std::string answer_to(const std::string& input);

 private:
  [[noreturn]] void fail_for_lack(const text::Phrase& part, const char* option) const;

  problem::Problem problem_;
  language::Cache cache_;
  judge::Helpers helpers_;
};

// As a test would have it.
std::string text_of(const Input& input, std::string& name);

}  // namespace upsolve::app
