// A judge's report as a doc, for --html.
#pragma once

#include <string>

#include "diagnose/diagnosis.hpp"
#include "doc/doc.hpp"
#include "judge/judge.hpp"

namespace upsolve::cli {

doc::Doc page_of(const problem::Task& task, const language::SourceFile& source,
                 const judge::Report& report, const diagnose::Diagnosis& diagnosis,
                 const std::string& replay);

}  // namespace upsolve::cli
