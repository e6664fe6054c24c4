// Stress testing: a search on a problem that is made of the user's own files, and has no tests.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "app/given_programs.hpp"
#include "app/inferred.hpp"
#include "diagnose/search.hpp"
#include "why/why.hpp"

namespace upsolve::app {

struct StressRequest {
  judge::Submission submission;
  GivenPrograms programs;
  // Files; see docs/commands.md. `input` may be "-", for standard input.
  std::optional<std::string> format{};
  std::optional<std::string> input{};
  // An input or a problem, and perhaps a statement, to infer the format from.
  std::optional<std::string> like{};
  std::optional<std::string> statement{};
  // These three are for the comparison of words. Without a tolerance, decimals have the usual one.
  std::optional<double> tolerance{};
  bool ignores_case = false;
  bool needs_exact_lines = false;
  std::uint64_t seed = 1;
  std::optional<int> max_size{};
  std::optional<double> seconds{};
  std::optional<std::int64_t> runs{};
  bool diagnoses = true;
  std::optional<double> diagnosis_seconds{};
  why::Options why{};
};

// A request whose files have been read.
struct StressTest {
  StressRequest request;
  problem::Problem problem;
  diagnose::SearchOptions options;
  std::optional<InferredFormat> inferred;
};

// Plain data, to keep or to send.
struct StressResult {
  diagnose::SearchReport report;
  // A shell command that runs the failing input again; empty if there is none.
  std::string replay{};
  std::optional<InferredFormat> inferred{};
  // See JudgeResult.
  std::vector<std::string> input_names{};
  std::vector<std::string> guessed_limits{};
};

// Throws UsageError and InputError.
StressTest prepare_stress_test(const StressRequest& request);

// Throws those too, and as diagnose::search does. `on_finding` is as a JudgeListener's.
StressResult stress_program(const StressTest& test, const sandbox::Host& host,
                            const judge::OnStep& on_step = {},
                            const std::function<void(const StressResult&)>& on_finding = {});

}  // namespace upsolve::app
