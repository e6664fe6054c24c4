// Inputs and answers side by side, as people and their download tools keep them.
#include <algorithm>

#include "catalogue/files/test_names.hpp"
#include "catalogue/files/zip.hpp"
#include "catalogue/imports/bundle.hpp"
#include "catalogue/layouts/layouts.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

std::vector<TestFiles> tests_found(const Path& folder, const Survey& found, Package& package) {
  PlainTests plain = plain_tests_among(folder, found.files);
  warn_of_unpaired(plain, package);
  warn_of_other_problems(found, package);
  warn_of_unopened(folder, found, package);
  return std::move(plain.tests);
}

// A zip that cannot be unpacked is one test that cannot be judged.
std::vector<TestFiles> tests_zipped(const Path& name, UnzipBudget& budget, Package& package) {
  try {
    const Path zip = package.entry.folder / name;
    budget.spend_on(zip);
    const Path folder = without_wrappers(unpacked(zip).value_or(zip));
    Survey found = survey(folder, true);
    // Those within it stay packed, since a zip can hold itself.
    for (const Path& inner : found.zips) found.others.push_back(folder / inner);
    std::vector<TestFiles> tests = tests_found(folder, found, package);
    for (TestFiles& test : tests) test.name = name / test.name;
    return tests;
  } catch (const InputError& error) {
    return {{name, DataFile::lacking(error.message())}};
  }
}

std::vector<TestFiles> all_tests(Package& package) {
  const Survey found = survey(package.entry.folder);
  std::vector<TestFiles> tests = tests_found(package.entry.folder, found, package);
  UnzipBudget budget;
  for (const Path& zip : found.zips) {
    std::ranges::move(tests_zipped(zip, budget, package), std::back_inserter(tests));
  }
  return tests;
}

// sample-1, example2, or COCI's task.dummy.in.1; but not counterexample.
bool names_sample(const std::string& name) {
  const auto says_so = [](const std::string& word) {
    return text::contains_any(word, {"sample", "예제"}) || word.starts_with("example") ||
           word == "dummy";
  };
  return !text::contains(name, "secret/") && std::ranges::any_of(other_words_in(name), says_so);
}

}  // namespace

bool has_plain_tests(const Path& folder) {
  const Survey found = survey(folder);
  const std::vector<NamedTest> tests = paired(found.files).tests;
  if (!is_folder(folder / "data/secret") && !is_folder(folder / "data/sample")) {
    return !tests.empty() || !found.zips.empty() || !is_file(settings_file(folder));
  }
  const auto is_of_package = [](const Path& file) {
    return file == "problem.yaml" || file == "problem.yml" || file == "domjudge-problem.ini" ||
           file.filename() == "testdata.yaml" || file.filename() == "test_group.yaml";
  };
  const auto is_kattis_pair = [](const NamedTest& test) {
    return *test.input.begin() == "data" && test.input.extension() == ".in" &&
           std::ranges::count(test.answers, Path(test.input).replace_extension(".ans")) > 0;
  };
  if (std::ranges::none_of(found.files, is_of_package)) return true;
  return found.has_tests() && std::ranges::none_of(tests, is_kattis_pair);
}

void read_plain(const Settings& problem, Package& package) {
  warn_of_other_keys(problem, package);
  const Words flags = read_validation(problem, package);
  package.input_file = problem.text("input_file").value_or("");
  package.output_file = problem.text("output_file").value_or("");
  if (!package.entry.name.empty()) use_baekjoons_rules(package);
  std::vector<TestFiles> samples;
  std::vector<TestFiles> others;
  std::vector<TestFiles> tests = all_tests(package);
  const Words marked =
      is_polygons(package.entry.folder) ? read_polygon(problem, tests, package) : Words{};
  for (TestFiles& test : tests) {
    test.flags = flags;
    // An interactor may work from the input alone.
    if (package.is_interactive && test.answer.parts().empty()) test.answer = {};
    const bool is_sample = names_sample(test.name) || std::ranges::count(marked, test.name) > 0;
    (is_sample ? samples : others).push_back(std::move(test));
  }
  add_pass_fail_sets(std::move(samples), std::move(others), package);
}

}  // namespace upsolve::catalogue
