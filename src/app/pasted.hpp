// Correcting and deleting the problems that were pasted or imported. No file is ever lost: the old
// ones move to a hidden folder.
#pragma once

#include <optional>
#include <string>

#include "catalogue/imports/companion.hpp"
#include "sandbox/files.hpp"

namespace upsolve::app {

// Nothing unless it is a folder under `imports`, with settings just as upsolve writes them.
std::optional<catalogue::SentProblem> pasted_at(const std::string& problem,
                                                const sandbox::Path& imports);

// These throw UsageError for any other problem, and InputError and WriteError. Its history stays
// with a problem that is corrected.
catalogue::SentProblem require_pasted(const std::string& problem, const sandbox::Path& imports);
void correct_pasted(const std::string& problem, const sandbox::Path& imports,
                    catalogue::SentProblem corrected);
// Returns where its folder now is.
sandbox::Path delete_pasted(const std::string& problem, const sandbox::Path& imports);

// Moves the file, if it is there, to `.earlier` beside it. Returns its new place.
sandbox::Path put_aside(const sandbox::Path& file);

}  // namespace upsolve::app
