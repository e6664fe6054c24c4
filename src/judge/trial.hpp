// One run of a program on one input, with its verdict. Every test, comparison and step of
// shrinking comes here.
#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "judge/verdict.hpp"

namespace upsolve::judge {

struct Trial {
  sandbox::Outcome outcome;
  Ruling ruling;
  // Of an interactive test: the last lines, with "< " before the judge's and "> " the program's.
  std::string dialogue{};
};

// What an output is held against.
struct AnswerKey {
  const problem::Checker& checker;
  // Is called only if the checker needs it. It may throw CheckerError.
  std::function<std::string()> answer;
  // 0 if only `answer` can tell.
  std::size_t answer_bytes = 0;
};

Trial try_program(language::Program& program, const sandbox::MemoryFile& input,
                  const sandbox::Limits& limits, const AnswerKey& key);

// Any output passes.
Trial try_unchecked(language::Program& program, const sandbox::MemoryFile& input,
                    const sandbox::Limits& limits, const sandbox::Words& arguments = {});

// JE if the checker fails.
Ruling ruling_of(const problem::Checker& checker, const sandbox::Host& host,
                 const problem::TestData& test, std::string_view output);

// For an output that has no answer to be held against. Nothing unless the checker is a program, and
// can tell all the same.
std::optional<Ruling> ruling_without_answer(const problem::Checker& checker,
                                            const sandbox::Host& host,
                                            const sandbox::MemoryFile& input,
                                            std::string_view output);

}  // namespace upsolve::judge
