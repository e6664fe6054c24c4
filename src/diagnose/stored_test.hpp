// Diagnosis for a problem from a folder, which has answers to its own tests and to nothing else.
#pragma once

#include "diagnose/diagnose.hpp"

namespace upsolve::diagnose {

Diagnosis diagnose_folder(const problem::Task& task, const problem::InputModel* format,
                          language::Program& program, const judge::Failure& failure,
                          std::optional<double> budget_seconds, const judge::OnStep& on_step);

}  // namespace upsolve::diagnose
