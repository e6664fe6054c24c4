// The steps of `load` that differ with the layout. Each fills in the sets and the grading.
#pragma once

#include "catalogue/files/settings.hpp"
#include "catalogue/files/survey.hpp"
#include "catalogue/files/test_files.hpp"
#include "catalogue/package.hpp"

namespace upsolve::catalogue {

// `problem` is problem.yaml, which plain tests may do without.
void read_plain(const Settings& problem, Package& package);
void read_legacy(const Settings& problem, Package& package);
void read_kattis_2025(const Settings& problem, Package& package);
void read_google(const Settings& problem, Package& package);

// These two layouts have settings files of their own, and programs in place of most tests.
bool is_testcase_acs(const Path& folder);
Entry testcase_ac_entry(const Path& folder);
Package load_testcase_ac(const Path& folder);
bool is_library_checkers(const Path& folder);
Entry library_checker_entry(const Path& folder);
Package load_library_checker(const Path& folder);
// Nothing for a folder that is in no archive.
std::optional<Entry> archive_entry(const Path& folder);
Package load_archive(Entry entry);
// Its accepted ones, with one in each language.
std::vector<problem::Source> archived_programs(const Path& folder);
// Its task.md as ordinary Markdown, in English.
std::string plain_task(std::string_view task, const Path& folder);

// Under submissions/accepted, less those that submissions.yaml keeps out of the time limit.
std::vector<Path> accepted_submissions(const Path& folder);
// Those, the submissions that must fail, and the input validators.
void read_kattis_programs(Package& package);
// C and C++ first, which start and run the quickest.
void put_quickest_first(std::vector<problem::Source>& programs);

// Rather than those of a package, which has NAME.in and NAME.ans under data/sample and data/secret.
bool has_plain_tests(const Path& folder);

// Google's packages claim the legacy format, and keep to it only in part.
bool is_googles(const Settings& problem, const Path& folder);

// These two are the same in every layout. The second reads the problem's type, finds the checkers,
// and returns the flags for every test.
void read_limits(const Settings& problem, Package& package);
Words read_validation(const Settings& problem, Package& package);
// Once its limits are read.
void use_baekjoons_rules(Package& package);
// Not a README, a header or what a compiler left. A source in an unknown language is one, so that
// it is refused and not passed over.
bool is_program(const Path& path);
// For the keys that problem.yaml does not have in the package's layout.
void warn_of_other_keys(const Settings& problem, Package& package);

// What is under data/, in each of the two ways to describe groups. `flags` are problem.yaml's.
void read_legacy_groups(const Words& flags, Package& package);
void read_groups_2025(const Words& flags, bool is_draft, Package& package);

// A node that has the set's tests as its parts.
problem::Grading grading_of(const FileGroup& set, problem::Grading::Rule rule);
void add_pass_fail_sets(std::vector<TestFiles> samples, std::vector<TestFiles> others,
                        Package& package);

// The folder of `file`, which is relative to one of the folders above; or none.
std::vector<Path> folder_above_with(const Path& folder, const Path& file);

// A package from Polygon is a folder of plain tests, with a problem.xml that a program has written.
bool is_polygons(const Path& folder);
// Takes the limits that `problem` does not give, and adds to `tests` those that the package lists
// and does not hold. Returns the names of the samples. Throws InputError.
Words read_polygon(const Settings& problem, std::vector<TestFiles>& tests, Package& package);

// The settings of a folder under data/: test_group.yaml, or testdata.yaml as it was called before,
// whichever counts. Packages of the drafts have either. It may not be there.
Path group_file_in(const Path& folder, const Package& package);
// What that holds. The other of the two gets a warning.
Settings group_settings_in(const Path& folder, Package& package);
// `output_validator_args`, or its older name.
std::string flags_key_in(const Settings& settings);
// Whether the folder, or one under it, has settings for the legacy format's grader.
bool has_legacy_grading(const Path& folder, const Package& package);

// These warn of the tests and settings that a folder has, and its problem does not use.
//
// Answers that lost to another, and files that nothing goes with.
void warn_of_unpaired(const PlainTests& found, Package& package);
// Folders and bundles that have tests, and were taken for other problems.
void warn_of_other_problems(const Survey& found, Package& package);
// Of plain tests in `folder`: archives that are not zips, and checkers away from the top.
void warn_of_unopened(const Path& folder, const Survey& found, Package& package);
// For a package that has been read: settings, and inputs that its format has no place for.
void warn_of_unused_files(Package& package);

}  // namespace upsolve::catalogue
