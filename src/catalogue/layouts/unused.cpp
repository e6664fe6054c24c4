#include <algorithm>
#include <deque>
#include <set>

#include "catalogue/files/test_names.hpp"
#include "catalogue/imports/bundle.hpp"
#include "catalogue/layouts/layouts.hpp"
#include "catalogue/word_list.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

using text::say;

constexpr std::size_t kMostNamed = 5;

Message named(const std::vector<Path>& paths) {
  Words names(paths.begin(), paths.end());
  names.resize(std::min(names.size(), kMostNamed));
  const std::string first = text::escaped(text::joined(names, ", "));
  if (paths.size() <= kMostNamed) return {first, first};
  return say("{} and {} more", "{} 외 {}개", first, paths.size() - kMostNamed);
}

// Nearest first, and not for long: a program's folder may have a whole library under it.
std::vector<Path> with_tests(const std::vector<Path>& places) {
  constexpr int kMostFolders = 2000;
  std::vector<Path> problems;
  std::deque<Path> waiting(places.begin(), places.end());
  for (int count = 0; count < kMostFolders && !waiting.empty(); ++count, waiting.pop_front()) {
    const Path& place = waiting.front();
    try {
      const Survey found = is_bundle(place) ? Survey{} : survey(place);
      if (is_bundle(place) || found.has_tests()) {
        problems.push_back(place);
      } else {
        waiting.insert(waiting.end(), found.others.begin(), found.others.end());
      }
    } catch (const InputError&) {
      continue;  // Another's folder need not be readable.
    }
  }
  return problems;
}

bool is_unread_settings(const Path& file, const Package& package) {
  constexpr std::string_view kAtTop =
      "problem.yaml problem.yml problem.yaml.txt problem.yml.txt problem.xml problem.json "
      "problem.toml problem.conf info.toml init.yml task.yaml config.yaml config.yml";
  const std::string name = text::lower_case(file.filename().string());
  if (name == "problem.xml" && is_polygons(package.entry.folder)) return false;
  if (!file.has_parent_path() && is_one_of(name, kAtTop)) {
    return package.entry.folder / file != settings_file(package.entry.folder);
  }
  const bool is_groups = name.starts_with("testdata.y") || name.starts_with("test_group.y");
  return is_groups && (package.layout == Layout::plain || name.ends_with(".yml"));
}

void warn_of_unused_inputs(const Survey& found, Package& package) {
  const Path& folder = package.entry.folder;
  std::set<Path> used;
  for (const FileGroup& set : package.sets) {
    for (const TestFiles& test : set.tests) {
      for (const Path& part : test.input.parts()) used.insert(whole_of(part));
    }
  }
  std::vector<Path> unused;
  for (const NamedTest& test : paired(found.files).tests) {
    // A package's tools have inputs of their own.
    const bool is_test = *test.input.begin() == "data" || !test.answers.empty();
    // One that cannot be read is already among the tests that are not judged.
    if (is_test && !used.contains(folder / test.input) &&
        !DataFile::at(folder / test.input).fault() &&
        !is_file(folder / (test.name() + ".interaction"))) {
      unused.push_back(folder / test.input);
    }
  }
  for (const Path& zip : found.zips) unused.push_back(folder / zip);
  if (unused.empty()) return;
  package.leaves_out_tests = true;
  package.warnings.push_back(
      say("not judged, as a package's tests are NAME.in and NAME.ans under data/sample and "
          "data/secret: {}",
          "패키지의 테스트는 data/sample과 data/secret 아래의 NAME.in, NAME.ans여야 해서 채점하지 "
          "않은 파일: {}",
          named(unused)));
}

void warn_of_unused_settings(const Survey& found, Package& package) {
  std::vector<Path> unread;
  for (const Path& file : found.files) {
    if (is_unread_settings(file, package)) unread.push_back(package.entry.folder / file);
  }
  if (unread.empty()) return;
  package.warnings.push_back(say("settings that are not read: {}. Limits and tolerances go in {}",
                                 "읽지 않은 설정 파일: {}. 제한과 허용 오차는 {}에 적으세요",
                                 named(unread),
                                 text::escaped(settings_file(package.entry.folder).string())));
}

}  // namespace

void warn_of_unpaired(const PlainTests& found, Package& package) {
  if (!found.passed_over.empty()) {
    package.warnings.push_back(
        say("more than one file may be the answer: upsolve uses {}, and not {}",
            "정답으로 보이는 파일이 여럿입니다. 채점에 쓴 파일: {}. 쓰지 않은 파일: {}",
            named(found.preferred), named(found.passed_over)));
  }
  if (found.strays.empty()) return;
  // A lone output.txt is what a program printed.
  package.leaves_out_tests |= std::ranges::any_of(found.strays, [&](const Path& file) {
    return file.parent_path() != package.entry.folder || file.filename() != "output.txt";
  });
  package.warnings.push_back(say("not used, as no other file has a matching name: {}",
                                 "짝이 되는 파일이 없어 쓰지 않은 파일: {}", named(found.strays)));
}

void warn_of_other_problems(const Survey& found, Package& package) {
  const std::vector<Path> problems = with_tests(found.others);
  if (problems.empty()) return;
  package.leaves_out_tests = true;
  package.warnings.push_back(
      say("not judged, as they may be another problem's: the tests in {}. If they are this "
          "one's, move them into a folder named `secret`",
          "다른 문제의 것일 수 있어 채점하지 않은 테스트: {}. 이 문제의 것이라면 `secret` 폴더로 "
          "옮기세요",
          named(problems)));
}

void warn_of_unopened(const Path& folder, const Survey& found, Package& package) {
  std::vector<Path> archives;
  std::vector<Path> checkers;
  for (const Path& name : found.files) {
    const Path file = folder / name;
    const Path lower = text::lower_case(name.string());
    if (is_one_of(lower.extension().string(), ".7z .bz2 .egg .gz .rar .tar .tgz .xz")) {
      archives.push_back(file);
    }
    const bool is_below = name.has_parent_path() || folder != package.entry.folder;
    const bool judges = lower.stem() == "checker" || lower.stem() == "interactor";
    if (is_below && judges && package.checkers.empty()) checkers.push_back(file);
  }
  if (!archives.empty()) {
    package.leaves_out_tests = true;
    package.warnings.push_back(say("only zip files are searched for tests, and not {}",
                                   "zip 파일이 아니어서 테스트를 찾아보지 않은 파일: {}",
                                   named(archives)));
  }
  if (checkers.empty()) return;
  package.warnings.push_back(
      say("not used, as a checker belongs at the top of the problem's folder: {}",
          "체커는 문제 폴더의 맨 위에 있어야 해서 쓰지 않은 파일: {}", named(checkers)));
}

void warn_of_unused_files(Package& package) {
  const Survey found = survey(package.entry.folder);
  warn_of_unused_settings(found, package);
  const bool is_read_whole = package.layout != Layout::plain && package.unsupported.empty();
  if (is_read_whole) warn_of_unused_inputs(found, package);
}

}  // namespace upsolve::catalogue
