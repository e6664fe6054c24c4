// A problem as a folder describes it. Loading reads its settings and lists its files; it reads no
// test and runs nothing.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "catalogue/files/data_file.hpp"
#include "checker/protocol.hpp"
#include "problem/problem.hpp"
#include "sandbox/job.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {

using sandbox::Words;
using text::Constants;

enum class Layout { plain, legacy, kattis_2025, google, testcase_ac, library_checker, archive };

// "plain", "kattis-legacy", "kattis-2025-09", "google", "testcase-ac", "library-checker" or
// "archive".
std::string_view name_of(Layout layout);

// What a list of problems shows.
struct Entry {
  Path folder;
  std::string title{};
  // "Code Jam 2019 - Round 1A".
  std::string source{};
  // "boj/1753", where the layout gives it a name of its own.
  std::string name{};
  std::string link{};
  Words tags{};
  std::string level{};
  // It is an accepted program, filed with its statement.
  bool is_archived = false;

  [[nodiscard]] bool has_function() const {
    return name.starts_with("programmers/") || name.starts_with("leetcode/");
  }
};

// A statement that is not in its usual place.
struct StatementFile {
  Path file;
  // If it is only a part of that file.
  std::string html{};
};

// A key that holds flags, and its file.
struct FlagsSetting {
  std::string file;
  std::string key;
};

struct TestFiles {
  // "secret/subtask1/1".
  std::string name;
  DataFile input{};
  DataFile answer{};
  // For the checker or the interactor, or else for the comparison of tokens.
  Words flags{};
  // Which of the package's checkers; empty for all of them.
  std::string checker{};
  // Its answer is what a statement shows, which a checker may be unable to work from.
  bool is_example = false;
  // Where its flags are written, if not in the package's `flags_setting` alone.
  std::vector<FlagsSetting> flags_from{};
  // Instead of `input`, a program that prints it.
  std::optional<problem::Source> maker{};
  // Otherwise the reference gives it.
  bool has_answer = true;

  // Why it cannot be judged.
  [[nodiscard]] std::optional<Message> fault() const {
    return input.fault() ? input.fault() : answer.fault();
  }
};

struct FileGroup {
  std::string name;
  Message title;
  std::vector<TestFiles> tests{};
  bool is_sample = false;
  // Instead of the package's.
  std::optional<double> seconds{};
};

struct Package {
  Entry entry;
  Layout layout = Layout::plain;
  std::optional<StatementFile> statement{};
  // These two are upsolve's own, unless the package has them.
  double seconds = 10;
  int memory_mb = 1024;
  std::optional<int> output_mb{};
  // If `seconds` is upsolve's, and the format has a rule for it.
  std::optional<problem::TimeRule> time_rule{};
  std::vector<FileGroup> sets{};
  problem::Allowances allowances{};
  problem::SiteOptions site{};
  std::string java_class{};
  std::string input_file{};
  std::string output_file{};
  problem::Grading grading{};
  bool has_scores = false;

  // Each is a source file or a folder. With none, tokens are compared.
  std::vector<Path> checkers{};
  // If problem.yaml states it.
  std::optional<checker::Protocol> protocol{};
  bool is_interactive = false;
  bool checker_gives_scores = false;
  double checker_seconds = 60;
  int checker_memory_mb = 2048;
  Constants constants{};
  // For all of its programs; see problem::Source.
  std::vector<Path> header_folders{};
  Constants made_files{};
  // The references are in the order in which to try them.
  std::vector<problem::Source> references{};
  std::vector<problem::Source> generators{};
  std::vector<problem::Validator> validators{};
  std::vector<problem::Source> wrong_programs{};
  std::vector<problem::Source> solved_programs{};
  // For advice: problem.yaml, whether or not it is there, and where flags for all tests would go.
  std::string settings_file{};
  FlagsSetting flags_setting{};

  // Features that upsolve lacks, for which it refuses to judge.
  std::vector<Message> unsupported{};
  std::vector<Message> warnings{};
  // Where words are compared, and no flag says how.
  bool has_baekjoons_spacing = false;
  // One of the warnings names files that may be its tests, and are not judged.
  bool leaves_out_tests = false;
  // Its site had one, so many answers may be right.
  bool lacks_checker = false;

  [[nodiscard]] problem::Source program(const Path& file) const {
    return {
        .file = file, .folders = header_folders, .made_files = made_files, .constants = constants};
  }
};

// These throw InputError.
Entry entry_of(const Path& folder);
Package load(const Path& folder);

// See problem::Problem. A problem that a site has numbered is the same in whichever folder.
std::string id_of(const Entry& entry);

// The folder's own name, even if it was given as ".".
std::string folder_name(const Path& folder);

}  // namespace upsolve::catalogue
