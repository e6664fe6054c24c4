#include "catalogue/package.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "catalogue/calls.hpp"
#include "catalogue/collections/lookup.hpp"
#include "catalogue/layouts/layouts.hpp"
#include "catalogue/statements/statement.hpp"
#include "checker/tokens.hpp"
#include "language/source_file.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

using text::say;

Layout layout_of(const Settings& problem, Package& package) {
  const Path& folder = package.entry.folder;
  const std::string version = problem.text("problem_format_version").value_or("legacy");
  // The draft was given the later name when it was finished.
  const std::string_view finished = text::before(version, "-draft");
  if (finished == "2025-09" || finished == "2023-07") return Layout::kattis_2025;
  if (version != "legacy" && version != "legacy-icpc") {
    package.unsupported.push_back(
        say("problem_format_version {} (legacy, 2023-07 and 2025-09 are supported)",
            "problem_format_version {} (legacy, 2023-07, 2025-09를 지원합니다)",
            text::quoted(version)));
    return Layout::kattis_2025;
  }
  // What was imported from a page may have no tests yet, or have them in its statement.
  const bool is_imported =
      !is_folder(folder / "data") && (problem.has("link") || shows_calls(folder / "statement.txt"));
  if (is_imported || has_plain_tests(folder)) return Layout::plain;
  return is_googles(problem, folder) ? Layout::google : Layout::legacy;
}

// The warnings from `first_on_files` on may name what was meant as tests.
void require_usable(const Package& package, std::size_t first_on_files) {
  const auto fail = [&](const Message& cause) {
    throw InputError(InputError::Kind::malformed, {.source = package.entry.folder}, cause);
  };
  if (!package.unsupported.empty()) return;
  // A page may have no samples, and the user can add tests to what was imported from it.
  if (package.sets.empty() && package.entry.link.empty() &&
      !shows_calls(statement_in(package.entry.folder))) {
    Message cause =
        say("has no tests: expected 1.in with 1.ans or 1.out, input.txt with output.txt, or a "
            "package with problem.yaml and data/secret",
            "테스트가 없습니다. 1.in과 1.ans(또는 1.out), input.txt와 output.txt, 또는 "
            "problem.yaml과 data/secret이 있는 패키지여야 합니다");
    for (const Message& warning : std::span(package.warnings).subspan(first_on_files)) {
      cause = say("{}; {}", "{}. {}", cause, warning);
    }
    fail(cause);
  }
  if (!package.checkers.empty()) return;
  for (const FileGroup& set : package.sets) {
    for (const TestFiles& test : set.tests) {
      try {
        checker::rules_of(test.flags);
      } catch (const UsageError& error) {
        fail(say("{}: {}", "{}: {}", text::escaped(test.name), error.message()));
      }
    }
  }
}

Entry entry_in(const Settings& problem, const Path& folder) {
  std::string title = problem.name("name");
  if (title.empty()) title = Settings::of_ini(folder / "domjudge-problem.ini").name("name");
  if (title.empty()) title = stated_title(folder);
  const std::string link = problem.text("link").value_or("");
  return {folder, title.empty() ? folder_name(folder) : title, problem.name("source"),
          baekjoon_name(link), link};
}

}  // namespace

std::string_view name_of(Layout layout) {
  constexpr std::array<std::string_view, 7> kNames{"plain",  "kattis-legacy", "kattis-2025-09",
                                                   "google", "testcase-ac",   "library-checker",
                                                   "archive"};
  return kNames[static_cast<int>(layout)];
}

std::string id_of(const Entry& entry) {
  return entry.name.starts_with("boj/") || entry.has_function()
             ? entry.name
             : sandbox::real_path(entry.folder).string();
}

std::string folder_name(const Path& folder) {
  return (absolute(folder) / "").lexically_normal().parent_path().filename();
}

Entry entry_of(const Path& folder) {
  if (is_library_checkers(folder)) return library_checker_entry(folder);
  if (is_testcase_acs(folder)) return testcase_ac_entry(folder);
  if (std::optional<Entry> entry = archive_entry(folder)) return std::move(*entry);
  return entry_in(Settings(settings_file(folder)), folder);
}

Package load(const Path& folder) {
  if (is_library_checkers(folder)) return load_library_checker(folder);
  if (is_testcase_acs(folder)) return load_testcase_ac(folder);
  if (std::optional<Entry> entry = archive_entry(folder)) return load_archive(std::move(*entry));
  const Settings problem(settings_file(folder));
  Package package{.entry = entry_in(problem, folder)};
  package.layout = layout_of(problem, package);
  if (!package.unsupported.empty()) return package;
  read_limits(problem, package);
  const std::size_t first_on_files = package.warnings.size();
  constexpr std::array kReaders{read_plain, read_legacy, read_kattis_2025, read_google};
  kReaders[static_cast<int>(package.layout)](problem, package);
  if (!entries_of(folder / "include").empty() && package.layout != Layout::plain) {
    package.unsupported.push_back(
        say("included code (include/)", "제출에 포함되는 코드(include/)"));
  }
  read_kattis_programs(package);
  warn_of_unused_files(package);
  require_usable(package, first_on_files);
  return package;
}

problem::Grading grading_of(const FileGroup& set, problem::Grading::Rule rule) {
  problem::Grading node{.name = set.name, .rule = rule};
  for (const TestFiles& test : set.tests) {
    node.parts.push_back({.name = test.name, .rule = problem::Grading::Rule::test});
  }
  return node;
}

void add_pass_fail_sets(std::vector<TestFiles> samples, std::vector<TestFiles> others,
                        Package& package) {
  std::array sets{FileGroup{"sample", {"Samples", "예제"}, std::move(samples), true},
                  FileGroup{"tests", {"Tests", "테스트"}, std::move(others)}};
  for (FileGroup& set : sets) {
    if (set.tests.empty()) continue;
    package.grading.parts.push_back(grading_of(set, problem::Grading::Rule::all_or_nothing));
    package.sets.push_back(std::move(set));
  }
}

std::vector<Path> folder_above_with(const Path& folder, const Path& file) {
  constexpr int kMostLevels = 8;
  std::error_code ignored;
  Path above = canonical(folder, ignored);
  for (int level = 0; level < kMostLevels && above.has_relative_path(); ++level) {
    above = above.parent_path();
    if (is_file(above / file)) return {(above / file).parent_path()};
  }
  return {};
}

}  // namespace upsolve::catalogue
