// Judges outputs for one of a package's tests, by its checkers or else word by word.
#pragma once

#include <atomic>
#include <memory>
#include <vector>

#include "checker/program.hpp"

namespace upsolve::catalogue {

using Checkers = std::vector<std::shared_ptr<const Checker>>;

// Safe on any thread. Throws CheckerError, which includes an AC from checkers that accept nonsense.
class Referee {
 public:
  Referee(TestFiles test, const Checkers& checkers, Layout layout);

  [[nodiscard]] const TestFiles& test() const { return test_; }

  [[nodiscard]] problem::Assessment check(std::string_view input, std::string_view answer,
                                          std::string_view output) const;
  [[nodiscard]] judge::Interaction interact(const sandbox::Participant& program) const;

  // What the answer file gets as an output: WA for a placeholder, or JE if it is not even that.
  [[nodiscard]] judge::Verdict verdict_on_answer() const;

 private:
  [[nodiscard]] problem::Assessment ask(const TestTexts& texts, std::string_view output) const;
  [[nodiscard]] bool rewards(const TestTexts& texts, std::string_view output) const;
  void require_discerning(const TestTexts& texts) const;

  TestFiles test_;
  Checkers checkers_;
  Layout layout_;
  mutable std::atomic<bool> is_discerning_ = false;
};

}  // namespace upsolve::catalogue
