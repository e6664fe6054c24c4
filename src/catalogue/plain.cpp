// Inputs and answers side by side, as people and their download tools keep them.
#include <algorithm>

#include "catalogue/layouts.hpp"
#include "catalogue/test_files.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {

bool is_folder_of_tests(const Path& folder) {
  constexpr std::array<std::string_view, 7> kUsualFolders{"sample",    "samples", "test",  "tests",
                                                          "testcases", "data",    "secret"};
  return std::ranges::count(kUsualFolders, text::lower_case(folder.filename().string())) > 0;
}

std::vector<TestFiles> plain_tests_under(const Path& folder) {
  std::vector<TestFiles> tests = plain_tests_in(folder, "");
  for (const Path& inner : folders_in(folder)) {
    if (!is_folder_of_tests(inner)) continue;
    std::ranges::move(plain_tests_in(inner, inner.filename().string() + '/'),
                      std::back_inserter(tests));
  }
  return tests;
}

void read_plain(const Settings& problem, Package& package) {
  warn_of_other_keys(problem, package);
  Words flags = read_validation(problem, package);
  // Nothing says that letter case is free, and a wrong AC is worse than a strict WA.
  if (flags.empty() && package.checkers.empty()) flags = {"case_sensitive"};
  FileGroup samples{.name = "sample", .title = {"Samples", "예제"}, .is_sample = true};
  FileGroup others{.name = "tests", .title = {"Tests", "테스트"}};
  for (TestFiles& test : plain_tests_under(package.entry.folder)) {
    test.flags = flags;
    (text::contains(text::lower_case(test.name), "sample") ? samples : others)
        .tests.push_back(std::move(test));
  }
  for (FileGroup* const set : {&samples, &others}) {
    if (set->tests.empty()) continue;
    package.grading.parts.push_back(grading_of(*set, problem::Grading::Rule::all_or_nothing));
    package.sets.push_back(std::move(*set));
  }
}

}  // namespace upsolve::catalogue
