// All that a judge needs to know of a problem.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "builtin/kit/any_definition.hpp"
#include "text/source.hpp"
#include "text/writer.hpp"
#include "upsolve/upsolve.hpp"

namespace upsolve::problem {

// A checker or an interactor failed. That is JE, and never the judged program's fault.
class CheckerError : public Error {
 public:
  using Error::Error;
};

// What an output is worth.
struct Assessment {
  CheckResult result{};
  // Only from a checker that scores: the points, or their share of the test's.
  std::optional<double> points{};
  std::optional<double> share{};
};

// How a test from a folder is checked. The functions are safe on any thread, and throw
// CheckerError.
struct Key {
  // The answer file. For a checker it may be a mere placeholder.
  std::function<std::string()> answer;
  // One right output; empty if the answer file is not one.
  std::function<std::string()> expected;
  // Takes any input and its answer file, such as one case cut out of both.
  std::function<Assessment(std::string_view input, std::string_view answer,
                           std::string_view output)>
      check;
  std::size_t answer_bytes = 0;
};

// The other side of an interactive test. It is a process, so judge/interaction.hpp defines it.
struct Interactor;

struct Test {
  // "set2/one-peak".
  std::string name;
  // Safe on any thread.
  std::function<void(const text::Sink&)> write_input;
  // What made it, counted in the problem's `families()`.
  std::optional<std::size_t> family{};
  // As much as the limits allow, which the contest's own tests may not have been.
  bool is_extreme = false;

  // The rest is for a folder's tests. Each has a key or an interactor.
  std::optional<Key> key{};
  std::shared_ptr<const Interactor> interactor{};
  // The files that hold the input, in order.
  std::vector<std::string> input_files{};
  // If set, says why the test cannot be judged, or nothing if it can.
  std::function<std::optional<Message>()> obstacle{};
  // An example from a statement, which the result is whole without.
  bool is_spare = false;
};

// The samples, or a test set.
struct Group {
  std::string name;
  Message title;
  // 0 where there is no score, and infinity where it has no bound.
  double points = 0;
  double seconds = 0;
  double python_seconds = seconds;
  std::vector<Test> tests{};
  bool is_sample = false;

  // Whether a report gives it a line of its own. In the Kattis format samples may earn points.
  [[nodiscard]] bool is_test_set() const { return !is_sample || points > 0; }
};

// The order of the tests and how their results add up, as a tree whose leaves are tests.
// NOLINTNEXTLINE(misc-no-recursion): a tree copies its subtrees.
struct Grading {
  enum class Rule { test, all_or_nothing, sum, average, minimum, maximum };
  enum class Passes { if_all_do, if_any_does, always };

  // A test's or a group's.
  std::string name{};
  Rule rule = Rule::sum;
  // What a test or an all-or-nothing group earns.
  double points = 0;
  double points_if_rejected = 0;
  // A score outside this is the package's fault. A test takes a checker's score only with a `most`.
  std::optional<double> least{};
  std::optional<double> most{};
  std::vector<Grading> parts{};
  Passes passes = Passes::if_all_do;
  bool stops_at_failure = true;
  // Otherwise the first failure gives the verdict.
  bool reports_worst_failure = false;
  // It is run and reported, and does not count.
  bool is_ignored = false;
  // Earlier groups, without all of whose tests this one is skipped.
  std::vector<std::string> prerequisites{};
};

struct Task {
  std::string id;
  // The samples come first. In a built-in problem each set takes in the ones before it.
  std::vector<Group> groups{};
  int memory_mb = 0;
  // 0 where the stack may take all the memory.
  int stack_mb = 0;
  // Empty if any name will do.
  std::string java_class{};
  // A folder's throws InputError for an input that is none of its tests', having no answer for it.
  std::function<CheckResult(text::Source& input, text::Source& output)> check{};
  // One right output. Not set for a folder.
  std::function<std::string(text::Source& input)> answer{};
  const builtin::AnyDefinition* problem = nullptr;

  // The rest is for a folder. This is its path, as the user typed it.
  std::string folder{};
  // Then no test has an input or a key.
  bool is_interactive = false;
  // Without one, the first failure ends the judging, and each group earns all or nothing.
  std::optional<Grading> grading{};
  std::optional<std::int64_t> output_bytes{};
  // If set, builds the checker. Throws CheckerError.
  std::function<void()> prepare{};
  // What had to be guessed or left aside.
  std::vector<Message> warnings{};
};

}  // namespace upsolve::problem
