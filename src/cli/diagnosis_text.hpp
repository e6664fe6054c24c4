// A diagnosis for a person.
#pragma once

#include <string>

#include "compile/source_file.hpp"
#include "diagnose/diagnosis.hpp"

namespace upsolve::cli {

// `replay` is the command that runs the example again.
std::string diagnosis_text(const diagnose::Diagnosis& diagnosis, const compile::SourceFile& source,
                           const std::string& replay, Language language);

}  // namespace upsolve::cli
