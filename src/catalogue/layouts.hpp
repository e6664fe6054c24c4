// The steps of `load` that differ with the layout. Each fills in the sets and the grading.
#pragma once

#include "catalogue/package.hpp"
#include "catalogue/settings.hpp"

namespace upsolve::catalogue {

// `problem` is problem.yaml, which plain tests may do without.
void read_plain(const Settings& problem, Package& package);
void read_legacy(const Settings& problem, Package& package);
void read_kattis_2025(const Settings& problem, Package& package);
void read_google(const Settings& problem, Package& package);

// Going by its name, such as `test`.
bool is_folder_of_tests(const Path& folder);
// Tests in the folder itself, or in a folder of tests under it.
std::vector<TestFiles> plain_tests_under(const Path& folder);

// The keys of a legacy problem.yaml that say how to check. Returns the flags for every test.
Words read_validation(const Settings& problem, Package& package);
// For the keys that a legacy problem.yaml does not have.
void warn_of_other_keys(const Settings& problem, Package& package);

// The part of version 2025-09 that is under data/.
void read_groups_2025(Package& package);

// A node that has the set's tests as its parts.
problem::Grading grading_of(const FileGroup& set, problem::Grading::Rule rule);

}  // namespace upsolve::catalogue
