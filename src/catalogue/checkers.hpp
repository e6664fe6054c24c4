// Chooses how each of a package's tests is checked.
#pragma once

#include <memory>

#include "catalogue/package.hpp"
#include "checker/programs.hpp"

namespace upsolve::catalogue {

// A program is built once, however many tests it checks.
class Checkers {
 public:
  explicit Checkers(std::shared_ptr<const Package> package);

  [[nodiscard]] std::shared_ptr<const problem::Checker> for_test(const TestFiles& test) const;
  // As for the last test.
  [[nodiscard]] std::shared_ptr<const problem::Checker> for_other_inputs() const;

 private:
  std::shared_ptr<const Package> package_;
  checker::Programs programs_;
};

}  // namespace upsolve::catalogue
