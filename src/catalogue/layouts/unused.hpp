// Warnings that name the tests and settings which a folder has, and its problem does not use.
#pragma once

#include <string>
#include <vector>

#include "catalogue/files/survey.hpp"
#include "catalogue/files/test_files.hpp"
#include "catalogue/package.hpp"

namespace upsolve::catalogue {

// Answers that lost to another, and files that nothing goes with.
void warn_of_unpaired(const PlainTests& found, Package& package);

// Folders and bundles that have tests, and were taken for other problems.
void warn_of_other_problems(const Survey& found, Package& package);

// Of plain tests in `folder`: archives that are not zips, and checkers away from the top.
void warn_of_unopened(const Path& folder, const Survey& found, Package& package);

// For a package that has been read: settings, and inputs that its format has no place for.
void warn_of_unused_files(Package& package);

}  // namespace upsolve::catalogue
