// Whether a problem's checkers, answer files and references are fit to judge with.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "judge/helper.hpp"

namespace upsolve::judge {

// Comes before any of the problem's programs is built. Throws SystemError; see sandbox::Host.
void admit_programs(const problem::Problem& problem, const sandbox::Host& host);

// Throws CheckerError.
void prepare_checkers(const problem::Problem& problem, const sandbox::Host& host);

// What a test's answer file gets as an output: WA for a placeholder, or JE if it is not even that.
Verdict verdict_on_answer(const problem::Test& test, const sandbox::Host& host);

// Why one of the problem's tests cannot be judged.
std::optional<Message> obstacle_to(const problem::Test& test, const problem::Problem& problem,
                                   const sandbox::Host& host);

// The first of the problem's small tests that it gets wrong, in words; nothing if it passes.
std::optional<Message> fault_on_small_tests(language::Program& program,
                                            const sandbox::Limits& limits,
                                            const problem::Problem& problem);

// Null if its language is not installed, or if it is no single source. It is yet to be built.
std::unique_ptr<Helper> usable_helper(const problem::Source& source, const RunContext& context);

// The first two that can be run here, built side by side, less any that fail those tests.
std::vector<std::unique_ptr<Helper>> sound_helpers(const std::vector<problem::Source>& sources,
                                                   const RunContext& context);

}  // namespace upsolve::judge
