// Library Checker's layout: info.toml names the generators in gen/ and the solutions in sol/.
#include <toml++/toml.h>

#include <algorithm>
#include <cmath>

#include "catalogue/layouts/layouts.hpp"
#include "catalogue/statements/plain_tex.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

using text::say;

constexpr std::int64_t kMostFromAGenerator = 1000;

[[noreturn]] void fail_in_info(const Path& folder, const toml::source_region& region,
                               const Message& cause) {
  throw InputError(InputError::Kind::malformed,
                   {folder / "info.toml", static_cast<int>(region.begin.line),
                    static_cast<int>(region.begin.column)},
                   cause);
}

toml::table info_in(const Path& folder) {
  try {
    return toml::parse(DataFile::at(folder / "info.toml").read());
  } catch (const toml::parse_error& error) {
    fail_in_info(folder, error.source(),
                 say("not TOML: {}", "TOML 문법 오류: {}", text::escaped(error.description())));
  }
}

std::vector<const toml::table*> tables_under(const toml::table& info, const char* key) {
  std::vector<const toml::table*> tables;
  if (const toml::array* const array = info[key].as_array()) {
    for (const toml::node& node : *array) {
      if (node.is_table()) tables.push_back(node.as_table());
    }
  }
  return tables;
}

// A name that stays within the problem's folder.
Path file_named(const toml::table& table, const char* key, const char* usual, const Path& folder) {
  const Path name = Path(table[key].value_or(usual)).lexically_normal();
  if (!name.empty() && name.is_relative() && *name.begin() != "..") return name;
  fail_in_info(folder, table.source(),
               say("`{}` must name a file in the problem's folder",
                   "`{}` 값은 문제 폴더 안의 파일이어야 합니다", key));
}

// With the spelling that each has in a statement, or in C++.
Constants parameters_in(const toml::table& info, bool is_for_code) {
  Constants parameters;
  const toml::table* const table = info["params"].as_table();
  if (table == nullptr) return parameters;
  for (const auto& [name, value] : *table) {
    std::string& spelling = parameters[std::string(name.str())];
    if (value.is_integer()) {
      spelling =
          text::format("{}{}", is_for_code ? "(long long)" : "", value.value_or<std::int64_t>(0));
    } else if (value.is_floating_point()) {
      spelling = text::format("{:#}", value.value_or(0.0));
    } else {
      spelling = text::format("{0}{1}{0}", is_for_code ? "\"" : "", value.value_or(""));
    }
  }
  return parameters;
}

Entry entry_with(const toml::table& info, const Path& folder) {
  const std::string name = folder_name(folder);
  return {folder, plain_tex(info["title"].value_or(name)), "Library Checker", name,
          "https://judge.yosupo.jp/problem/" + name};
}

void read_tests(const toml::table& info, Package& package) {
  const Path& folder = package.entry.folder;
  std::vector<TestFiles> samples;
  std::vector<TestFiles> others;
  for (const toml::table* const table : tables_under(info, "tests")) {
    const Path name = file_named(*table, "name", "", folder);
    const auto count = (*table)["number"].value_or<std::int64_t>(-1);
    if (count < 0 || count > kMostFromAGenerator) {
      fail_in_info(folder, table->source(),
                   say("`number` must be from 0 to {}", "`number` 값은 0~{} 사이여야 합니다",
                       kMostFromAGenerator));
    }
    for (std::int64_t i = 0; i < count; ++i) {
      TestFiles test{.name = text::format("{}_{:02}", name.stem().string(), i),
                     .has_answer = false};
      if (name.extension() == ".in") {
        test.input = DataFile::at(folder / "gen" / name.parent_path() / (test.name + ".in"));
      } else {
        test.maker = package.program(folder / "gen" / name);
        test.maker->arguments = {std::to_string(i)};
      }
      std::vector<TestFiles>& tests = name.stem() == "example" ? samples : others;
      if (std::ranges::count(tests, test.name, &TestFiles::name) == 0) {
        tests.push_back(std::move(test));
      }
    }
  }
  add_pass_fail_sets(std::move(samples), std::move(others), package);
}

void read_solutions(const toml::table& info, Package& package) {
  const Path solutions = package.entry.folder / "sol";
  package.references = {package.program(solutions / "correct.cpp")};
  for (const toml::table* const table : tables_under(info, "solutions")) {
    const auto has = [&](const char* key) { return (*table)[key].value_or(false); };
    const problem::Source source =
        package.program(solutions / file_named(*table, "name", "", package.entry.folder));
    // One that is a function has no main(), and one that may fail shows nothing either way.
    if (has("function")) continue;
    if ((*table)["expect"].value_or(std::string("AC")) != "AC") {
      package.wrong_programs.push_back(source);
    } else if (!has("allow_tle") && !has("allow_re") && !has("allow_wa") &&
               source.file != package.references[0].file) {
      package.references.push_back(source);
    }
  }
}

std::string with_parameters(std::string_view line, const Constants& parameters) {
  std::string plain(line);
  for (const auto& [name, value] : parameters) {
    plain = text::replaced(plain, text::format("@{{param.{}}}", name), value);
  }
  for (const char* word : {"Statement", "Constraints", "Input", "Output"}) {
    plain = text::replaced(plain, text::format("@{{keyword.{}}}", text::lower_case(word)), word);
  }
  return plain;
}

}  // namespace

bool is_library_checkers(const Path& folder) {
  return is_file(folder / "info.toml") && (is_folder(folder / "gen") || is_folder(folder / "sol"));
}

Entry library_checker_entry(const Path& folder) { return entry_with(info_in(folder), folder); }

Package load_library_checker(const Path& folder) {
  const toml::table info = info_in(folder);
  Package package{entry_with(info, folder), Layout::library_checker};
  package.seconds = info["timelimit"].value_or(package.seconds);
  if (std::isnan(package.seconds) || package.seconds <= 0 || package.seconds > 3600) {
    fail_in_info(folder, info["timelimit"].node()->source(),
                 say("`timelimit` must be above 0 and up to 3600",
                     "`timelimit` 값은 0보다 크고 3600 이하여야 합니다"));
  }
  package.output_mb = 256;
  // From langs.toml in yosupo06/library-checker-judge.
  package.site.c_flags = {"-DEVAL", "-march=native"};
  package.allowances["java"].thread_stack_mb = 1024;
  package.settings_file = folder / "info.toml";
  package.header_folders = folder_above_with(folder, "common/testlib.h");
  if (package.header_folders.empty()) {
    package.header_folders = folder_above_with(folder, "common/random.h");
  }
  std::string& header = package.made_files["params.h"];
  for (const auto& [name, value] : parameters_in(info, true)) {
    header += text::format("#define {} {}\n", name, value);
  }
  package.protocol = checker::Protocol::testlib;
  const Path checker = folder / file_named(info, "checker", "checker.cpp", folder);
  if (is_file(checker) || info.contains("checker")) package.checkers = {checker};
  const Path validator = folder / file_named(info, "verifier", "verifier.cpp", folder);
  if (is_file(validator)) package.validators.push_back({package.program(validator)});
  read_tests(info, package);
  read_solutions(info, package);
  return package;
}

std::string plain_task(std::string_view task, const Path& folder) {
  const Constants parameters = parameters_in(info_in(folder), false);
  std::string markdown;
  bool is_english = true;
  for (const std::string_view line : text::lines_of(task)) {
    if (text::trimmed(line).starts_with("@{lang.")) {
      is_english = !text::contains(line, "lang.ja");
    } else if (is_english && !text::contains_any(line, {"@{example.", "@{keyword.sample}"})) {
      markdown += with_parameters(line, parameters) + '\n';
    }
  }
  return markdown;
}

}  // namespace upsolve::catalogue
