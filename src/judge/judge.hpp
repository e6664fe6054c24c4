// Builds a program and takes it through a problem's tests.
#pragma once

#include <functional>
#include <optional>

#include "judge/failure.hpp"
#include "judge/judging.hpp"
#include "judge/report.hpp"

namespace upsolve::judge {

struct Options {
  bool samples_only = false;
  std::function<void(const TestResult&)> on_test{};
  // The one long step of a first build is about to start.
  std::function<void()> on_precompile{};
};

struct Judgement {
  Report report;
  // For a diagnosis.
  std::optional<Failure> failure{};
};

// Throws SystemError and Cancelled, and UsageError if there is nothing to judge.
Judgement run_tests(Judging& judging, const Options& options);

}  // namespace upsolve::judge
