// The submissions and the input validators of a Kattis package.
#include <fnmatch.h>

#include <algorithm>

#include "catalogue/layouts/layouts.hpp"

namespace upsolve::catalogue {
namespace {

// The one source of a program that may be a folder, if it is of a kind that upsolve can run.
std::optional<Path> only_source_of(const Path& program) {
  std::vector<Path> files = is_folder(program) ? entries_of(program) : std::vector{program};
  std::erase_if(files, std::not_fn(is_program));
  if (files.size() != 1 || !is_file(files[0])) return std::nullopt;
  const Path extension = files[0].extension();
  const bool is_foreign = extension.empty() || extension == ".ctd" || extension == ".viva";
  return is_foreign ? std::nullopt : std::optional(files[0]);
}

std::vector<problem::Source> sources_of(const std::vector<Path>& programs, const Package& package) {
  std::vector<problem::Source> sources;
  for (const Path& program : programs) {
    if (const auto file = only_source_of(program)) sources.push_back(package.program(*file));
  }
  return sources;
}

// Those of the secret tests. Nothing if its groups have their own, or each validator has.
std::optional<Words> validator_arguments(const Path& folder) {
  Words arguments;
  std::vector<Path> files = survey(folder).files;
  std::ranges::sort(files, {}, [](const Path& file) { return file.parent_path(); });
  for (const Path& file : files) {
    if (file.filename() != "testdata.yaml" && file.filename() != "test_group.yaml") continue;
    const Path group = file.parent_path();
    if (group != "data" && !sandbox::is_within(group, "data/secret")) continue;
    const Settings settings(folder / file);
    for (const char* key : {"input_validator_flags", "input_validator_args"}) {
      if (!settings.has(key)) continue;
      if (settings.has_map(key) || (group != "data" && group != "data/secret")) return std::nullopt;
      arguments = settings.words(key).value_or(Words{});
    }
  }
  return arguments;
}

// An input is legal only if all of them pass it, so it is all or none.
std::vector<problem::Validator> input_validators_of(const Package& package) {
  const Path& folder = package.entry.folder;
  std::vector<Path> programs = entries_of(folder / "input_validators");
  std::ranges::move(entries_of(folder / "input_format_validators"), std::back_inserter(programs));
  std::erase_if(programs, std::not_fn(is_program));
  const std::vector<problem::Source> sources = sources_of(programs, package);
  if (sources.empty() || sources.size() < programs.size()) return {};
  const std::optional<Words> arguments = validator_arguments(folder);
  if (!arguments) return {};
  std::vector<problem::Validator> validators;
  for (const problem::Source& source : sources) {
    validators.push_back({source, true});
    validators.back().source.arguments = *arguments;
  }
  return validators;
}

}  // namespace

std::vector<Path> accepted_submissions(const Path& folder) {
  const Settings patterns(folder / "submissions/submissions.yaml");
  std::vector<Path> programs = entries_of(folder / "submissions/accepted");
  for (const std::string& pattern : patterns.keys()) {
    if (patterns.map(pattern).text("use_for_time_limit") != "false") continue;
    std::erase_if(programs, [&](const Path& program) {
      const std::string name = "accepted" / program.filename();
      return fnmatch(pattern.c_str(), name.c_str(), FNM_PATHNAME | FNM_LEADING_DIR) == 0;
    });
  }
  std::erase_if(programs, std::not_fn(is_program));
  for (Path& program : programs) {
    if (const std::vector<Path> files = entries_of(program); files.size() == 1) program = files[0];
  }
  return programs;
}

void put_quickest_first(std::vector<problem::Source>& programs) {
  std::ranges::sort(programs, {}, [](const problem::Source& source) {
    const Path extension = source.file.extension();
    return std::pair(extension != ".cpp" && extension != ".cc" && extension != ".c", source.file);
  });
}

void read_kattis_programs(Package& package) {
  // Where outputs have scores, an accepted one need not be the best.
  if (package.is_interactive || package.checker_gives_scores || !package.unsupported.empty()) {
    return;
  }
  const Path& folder = package.entry.folder;
  package.references = sources_of(accepted_submissions(folder), package);
  put_quickest_first(package.references);
  for (const char* verdict : {"wrong_answer", "time_limit_exceeded", "run_time_error"}) {
    std::ranges::move(sources_of(entries_of(folder / "submissions" / verdict), package),
                      std::back_inserter(package.wrong_programs));
  }
  try {
    package.validators = input_validators_of(package);
  } catch (const InputError& error) {
    package.warnings.push_back(text::say("{}; the input validators are left out",
                                         "{}. 입력 검증기는 쓰지 않습니다", error.message()));
  }
}

}  // namespace upsolve::catalogue
