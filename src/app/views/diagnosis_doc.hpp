// A diagnosis for a person, on a terminal or on a page.
#pragma once

#include <string>

#include "builtin/kit/explain.hpp"
#include "diagnose/diagnosis.hpp"
#include "doc/doc.hpp"
#include "judge/judge.hpp"
#include "language/source_file.hpp"

namespace upsolve::cli {

// Why the example has its answer, with what the program printed for it.
doc::Blocks pictures_of(const diagnose::Example& example, const builtin::AnyDefinition& problem,
                        const doc::View& view, builtin::Depth depth);

// The smallest input, the measurements and the cause. `failure` puts its limits in the plot.
doc::Blocks findings_of(const diagnose::Diagnosis& diagnosis, const language::SourceFile& source,
                        const judge::Failure* failure = nullptr);

// Nothing for an empty command.
doc::Blocks replay_of(const std::string& command);

}  // namespace upsolve::cli
