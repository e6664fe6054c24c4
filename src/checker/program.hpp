// Runs a checker or an interactor, each time in a sandbox of its own. Safe on any thread.
#pragma once

#include <memory>
#include <mutex>
#include <string_view>
#include <utility>

#include "checker/tool.hpp"
#include "problem/checker.hpp"

namespace upsolve::checker {

using sandbox::Words;

class Program {
 public:
  explicit Program(ProgramSpec spec) : spec_(std::move(spec)) {}

  [[nodiscard]] const ProgramSpec& spec() const { return spec_; }

  // These throw CheckerError. The others build it if need be.
  const Tool& build(const sandbox::Host& host) const;
  [[nodiscard]] problem::Assessment check(const sandbox::Host& host, const problem::TestData& test,
                                          const Words& flags, std::string_view output) const;
  [[nodiscard]] problem::Interaction interact(const sandbox::Host& host,
                                              const problem::TestData& test, const Words& flags,
                                              const sandbox::Participant& program) const;
  // One that forks for each check. Null unless an exit status of 0 is all of its verdict.
  [[nodiscard]] problem::Checker::QuickCheck served(const sandbox::Host& host,
                                                    const Words& flags) const;

 private:
  ProgramSpec spec_;
  mutable std::mutex mutex_;
  mutable std::unique_ptr<const Tool> tool_;
};

}  // namespace upsolve::checker
