#include <algorithm>

#include "catalogue/collections/lookup.hpp"
#include "catalogue/given_input.hpp"
#include "catalogue/layouts/layouts.hpp"
#include "catalogue/statements/statement.hpp"
#include "text/characters.hpp"

namespace upsolve::catalogue {
namespace {

std::vector<TestFiles> tests_in_sets(const Package& package, bool are_samples) {
  std::vector<TestFiles> tests;
  for (const FileGroup& set : package.sets) {
    if (set.is_sample == are_samples) tests.insert(tests.end(), set.tests.begin(), set.tests.end());
  }
  return tests;
}

// The user's come first, since those are the files that they know.
std::vector<TestFiles> tests_of_both(const Package& own, const Package& entry, bool are_samples) {
  std::vector<TestFiles> tests = tests_in_sets(own, are_samples);
  std::vector<TestFiles> others = tests_in_sets(entry, are_samples);
  for (TestFiles& test : tests) {
    test.is_example = are_samples;
    if (test.fault()) continue;
    std::erase_if(others, [input = test.input.read()](const TestFiles& other) {
      return has_input(other, input);
    });
  }
  for (TestFiles& other : others) {
    while (std::ranges::count(tests, other.name, &TestFiles::name) > 0) other.name += '\'';
    tests.push_back(std::move(other));
  }
  return tests;
}

// Beside a reference that was written to be one, an accepted program is only a second opinion.
void add_archived(const Package& archived, Package& package) {
  if (!package.statement &&
      (package.layout != Layout::plain || statement_in(package.entry.folder).empty())) {
    package.statement = archived.statement;
  }
  if (package.entry.tags.empty()) package.entry.tags = archived.entry.tags;
  if (package.entry.level.empty()) package.entry.level = archived.entry.level;
  const bool has_own = !package.references.empty() && !package.references[0].is_merely_accepted;
  std::ranges::copy(archived.references,
                    std::back_inserter(has_own ? package.solved_programs : package.references));
  if (!package.sets.empty()) return;
  package.sets = archived.sets;
  package.grading = archived.grading;
}

bool checks_for_itself(const Package& package) {
  return !package.checkers.empty() || std::ranges::any_of(package.sets, [](const FileGroup& set) {
    return !set.tests.front().flags.empty();
  });
}

Package with_sites_entry(Package own) {
  const bool is_plain = own.layout == Layout::plain;
  if ((!is_plain && own.layout != Layout::archive) || !own.entry.name.starts_with("boj/") ||
      !own.unsupported.empty() || checks_for_itself(own)) {
    return own;
  }
  std::optional<Indexed> found;
  try {
    found = look_up(own.entry.name, Freshness::kept);
  } catch (const Error& error) {
    own.warnings.push_back(error.message());
  }
  if (!found) return own;
  Package entry = load(found->folder);
  // A folder of imports may itself be a collection.
  if (entry.layout != Layout::testcase_ac) return own;
  std::vector<TestFiles> samples = tests_of_both(own, entry, true);
  std::vector<TestFiles> others = tests_of_both(own, entry, false);
  entry.sets.clear();
  entry.grading = {};
  add_pass_fail_sets(std::move(samples), std::move(others), entry);
  if (is_plain) {
    entry.seconds = own.seconds;
    entry.memory_mb = own.memory_mb;
  }
  entry.leaves_out_tests |= own.leaves_out_tests;
  entry.warnings.insert(entry.warnings.end(), own.warnings.begin(), own.warnings.end());
  if (!is_plain) add_archived(own, entry);
  return entry;
}

}  // namespace

Package joined(Package own) {
  const Path folder = sandbox::real_path(own.entry.folder);
  Package whole = with_sites_entry(std::move(own));
  if (!text::contains(whole.entry.name, "/")) return whole;
  try {
    for (const Indexed& one : archived_as(whole.entry.name)) {
      if (one.folder != folder) add_archived(load(one.folder), whole);
    }
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): the problem is whole without them.
  }
  return whole;
}

}  // namespace upsolve::catalogue
