// A finished judging as one page.
#pragma once

#include "app/judge.hpp"
#include "doc/doc.hpp"

namespace upsolve::app {

doc::Doc page_of(const JudgeResult& result, const problem::Problem& problem);

}  // namespace upsolve::app
