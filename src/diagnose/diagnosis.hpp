// What was found out about a failure.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "language/profile.hpp"
#include "problem/legal_by.hpp"
#include "problem/sketch.hpp"
#include "upsolve/errors.hpp"

namespace upsolve::diagnose {

// A legal input on which the program fails as it did on the test.
struct Example {
  std::string input;
  std::string expected;
  std::string got;
  Message fault;
  // Whether `expected` beside `got` says all that `fault` does.
  bool shows_fault = false;
  // From 1: the one with the wrong answer; or the last, since the program got no further than it
  // had to.
  int failing_case = 1;
  // False if the search was cut short.
  bool is_settled = false;
  // It is a stored test, as it stands.
  bool is_whole_test = false;
  // From 1, if only this case of that test is shown. It cannot be run without the others.
  int case_of_test = 0;
  problem::LegalBy legal_by = problem::LegalBy::test;
  // For a wrong answer, its spot in `got`.
  std::optional<Place> place{};
  // The program failed only after it had printed a right output.
  bool has_answered = false;
  // Some of its standard error.
  std::string errors{};
  // "IndexError", if a runtime has named the crash.
  std::string crash{};
  // Of a small input.
  std::vector<problem::Sketch> sketches{};
};

struct Measurement {
  int size;
  std::int64_t values;
  // For one case, with the program's start taken out.
  double seconds;
  double memory_bytes;
};

// Of time for TLE, and of memory for MLE.
struct Growth {
  std::vector<Measurement> measurements;
  // The cost is in proportion to the number of values to this power.
  double exponent = 0;
  // Seconds or bytes, on the test that failed.
  double projected = 0;
  // For memory, the size of a case that passes the limit.
  std::optional<int> size_at_limit{};
  // If no power fits: by how much the size rises for the time to double.
  std::optional<double> doubling_step{};
  // If the size is that of a value, and not a length: its name.
  std::optional<Message> value_name{};
};

// What the failing inputs have in common.
struct Condition {
  struct Count {
    int failed = 0;
    int of = 0;
  };

  Message text;
  // Of inputs that were not used to find it.
  Count with{};
  Count without{};
};

struct Suspect {
  int line;
  Message why;
};

// An edit with which the program has passed every test and a fresh search.
struct Fix {
  int line;
  std::string source;
  std::int64_t inputs;
  // Empty unless the user has asked to see it.
  std::string diff{};
};

struct Diagnosis {
  std::optional<Example> example{};
  // An id, or empty.
  std::string mistake{};
  // Sentences, in the order in which to read them.
  std::vector<Message> explanation{};
  // In the user's source.
  std::optional<int> line{};
  std::optional<Growth> growth{};
  std::vector<language::HotSpot> hot_spots{};
  // What to try, given the hot spots.
  std::optional<Message> advice{};
  bool is_nondeterministic = false;
  // Whether any sentence of `explanation` is a cause, and not only a remark on the input.
  bool names_cause = false;
  // The last so many sentences, and the line, rest only on the compiler's warnings.
  std::size_t warnings = 0;
  // The budget ended something that was still under way.
  bool has_run_out = false;
  // What was not found, and what to try.
  std::vector<Message> next_steps{};
  // The first of those, as long as no cause is known.
  std::optional<Message> without_cause{};

  // These come from experiments on many inputs; see why/why.hpp.
  std::vector<Message> symptoms{};
  std::optional<Condition> condition{};
  // It is one small change from the example's input, and `expected` is what both programs print.
  std::optional<Example> passing{};
  // The likeliest first.
  std::vector<Suspect> suspects{};
  std::optional<Fix> fix{};

  void add_cause(const Message& cause) {
    explanation.push_back(cause);
    names_cause = true;
  }
  // For when an experiment has found the cause elsewhere.
  void forget_warnings() {
    if (warnings == 0) return;
    explanation.resize(explanation.size() - std::exchange(warnings, 0));
    line.reset();
    names_cause = !explanation.empty();
  }
  // Always true, for a detector to return.
  bool name(const std::string& id, const Message& cause) {
    mistake = id;
    add_cause(cause);
    return true;
  }

  [[nodiscard]] bool has_cause() const {
    return names_cause || line || growth || !hot_spots.empty() || !suspects.empty();
  }
  [[nodiscard]] std::vector<Message> steps_to_take() const {
    std::vector<Message> steps = next_steps;
    if (without_cause && !has_cause()) steps.insert(steps.begin(), *without_cause);
    return steps;
  }
  [[nodiscard]] bool is_empty() const {
    return !example && !line && explanation.empty() && hot_spots.empty() && steps_to_take().empty();
  }
};

}  // namespace upsolve::diagnose
