// All that a judge needs to know of a problem.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "problem/any_problem.hpp"
#include "text/source.hpp"
#include "text/writer.hpp"
#include "upsolve/upsolve.hpp"

namespace upsolve::problem {

struct Test {
  // "set2/one-peak".
  std::string name;
  // Safe on any thread.
  std::function<void(const text::Sink&)> write_input;
  // What made it, counted in the problem's `families()`.
  std::optional<std::size_t> family{};
  // As much as the limits allow, which the contest's own tests may not have been.
  bool is_extreme = false;
};

// The samples, or a test set.
struct Group {
  std::string name;
  Message title;
  int points = 0;
  double seconds = 0;
  double python_seconds = seconds;
  std::vector<Test> tests{};
};

struct Task {
  std::string id;
  // The samples come first, and each set after them takes in the ones before it.
  std::vector<Group> groups{};
  int memory_mb = 0;
  // 0 where the stack may take all the memory.
  int stack_mb = 0;
  std::string java_class{};
  std::function<CheckResult(text::Source& input, text::Source& output)> check{};
  // One right output.
  std::function<std::string(text::Source& input)> answer{};
  const AnyProblem* problem = nullptr;
};

}  // namespace upsolve::problem
