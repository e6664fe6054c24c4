// The steps of judge_program that come before and after the tests.
#pragma once

#include "app/judge.hpp"

namespace upsolve::app {

// The problem with a time limit worked out from its right programs, if it states none, and a
// warning that says how it came about. Judging only the samples or one input uses the times that
// are known, and measures none. Throws InputError, SystemError and Cancelled.
problem::Problem with_time_limit(problem::Problem problem, const JudgeRequest& request,
                                 const sandbox::Host& host, const judge::OnStep& on_step);

// Whether a search follows the tests, as it does where a problem has the programs for one.
bool is_searched(const problem::Problem& problem, const JudgeRequest& request);
// For a program that has passed the tests.
void add_search(const judge::Judging& judging, const JudgeRequest& request,
                const JudgeListener& listener, JudgeResult& result);

}  // namespace upsolve::app
