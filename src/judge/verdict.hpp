// Decides what one run of a program was worth.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "language/crash.hpp"
#include "language/program.hpp"
#include "problem/problem.hpp"

namespace upsolve::judge {

enum class Verdict {
  accepted,
  wrong_answer,
  time_limit,
  memory_limit,
  output_limit,
  runtime_error,
  compile_error,
  judge_error,
};

// "WA".
std::string_view code_of(Verdict verdict);
text::Phrase name_of(Verdict verdict);

struct Ruling {
  Verdict verdict = Verdict::accepted;
  Message message{};
  // For a wrong answer, the spot in the output.
  Place place{};
  std::optional<language::Crash> crash{};
  // What the contest's judge let pass.
  std::vector<Message> warnings{};
  // From a checker that scores; see problem::Assessment.
  std::optional<double> points{};
  std::optional<double> share{};
};

struct Trial {
  sandbox::Outcome outcome;
  Ruling ruling;
  // Of an interactive test: the last lines, with "< " before the judge's and "> " the program's.
  std::string dialogue{};
};

Trial try_program(const problem::Task& task, language::Program& program,
                  const sandbox::MemoryFile& input, const sandbox::Limits& limits);
// The same, but by the test's own key or interactor if it has one.
Trial try_test(const problem::Task& task, const problem::Test& test, language::Program& program,
               const sandbox::MemoryFile& input, const sandbox::Limits& limits);

// Nothing if the program ended well, within its limits. `data_bytes` is the size of the test.
std::optional<Ruling> ruling_on_run(const language::Program& program,
                                    const sandbox::Outcome& outcome, const sandbox::Limits& limits,
                                    std::size_t data_bytes);
// WA, or AC with its warnings and score.
Ruling ruling_on_output(const problem::Assessment& assessment);

CheckResult check(const problem::Task& task, const sandbox::MemoryFile& input,
                  std::string_view output);
std::string answer(const problem::Task& task, const sandbox::MemoryFile& input);

// The first debug print, if the output would be right without them.
std::optional<std::string> debug_print_in(const problem::Task& task,
                                          const sandbox::MemoryFile& input, std::string_view output,
                                          std::string_view expected);

}  // namespace upsolve::judge
