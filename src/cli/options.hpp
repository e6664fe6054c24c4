// The options that several commands read in the same way.
#pragma once

#include "cli/arguments.hpp"
#include "judge/judging.hpp"

namespace upsolve::cli {

// Which source to build, and how. Throws UsageError.
judge::Submission submission_of(const Arguments& arguments);

// Throws UsageError if JSON is wanted too.
bool wants_quickfix(const Arguments& arguments);

// The file that an option names for a report. Throws UsageError now, before the work, if it cannot
// be written or holds something else than a report: a slip of the hand must not cost a source file.
std::optional<sandbox::Path> report_file(const Arguments& arguments, std::string_view option,
                                         std::string_view usual_extension);

}  // namespace upsolve::cli
