// Goes through a grading's tree: which tests to run, what they earn, and which gives the verdict.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/failure.hpp"
#include "problem/grading.hpp"

namespace upsolve::judge {

struct TestGrade {
  std::optional<Failure> failure{};
  std::optional<double> points{};
  std::optional<double> share{};
  // It could not be judged. It earns nothing, and stops nothing.
  bool is_missing = false;
};

struct Grade {
  double score = 0;
  // As the group's own rule has it, which may pass it with failures.
  bool passes = true;
  // Every test that counts was judged and accepted.
  bool is_perfect = true;
  std::optional<Failure> failure{};
  // Tells of a failure that does not count.
  std::optional<Message> forgiven{};
};

using Examine = std::function<TestGrade(const std::string& test)>;
using OnScore = std::function<void(const std::string& group, double score)>;

// JE ends it at once. Throws CheckerError for a score that the grading does not allow.
Grade grade(const problem::Grading& grading, const Examine& examine, const OnScore& on_score);

using Groups = std::vector<const problem::Group*>;

// The first failure ends it, and each group earns all its points or none.
problem::Grading one_after_another(const Groups& groups);

}  // namespace upsolve::judge
