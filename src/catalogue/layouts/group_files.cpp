#include <algorithm>

#include "catalogue/layouts/layouts.hpp"

namespace upsolve::catalogue {
namespace {

constexpr const char* kOldGroupFile = "testdata.yaml";
constexpr const char* kNewGroupFile = "test_group.yaml";

}  // namespace

Path group_file_in(const Path& folder, const Package& package) {
  const bool has_only_old = is_file(folder / kOldGroupFile) && !is_file(folder / kNewGroupFile);
  return folder /
         (package.layout != Layout::kattis_2025 || has_only_old ? kOldGroupFile : kNewGroupFile);
}

Settings group_settings_in(const Path& folder, Package& package) {
  const Path file = group_file_in(folder, package);
  for (const char* name : {kOldGroupFile, kNewGroupFile, "testdata.yml", "test_group.yml"}) {
    if (name != file.filename() && is_file(folder / name)) {
      package.warnings.push_back(left_aside(folder / name, file));
    }
  }
  return Settings(file, package.constants);
}

std::string flags_key_in(const Settings& settings) {
  return settings.has("output_validator_args") ? "output_validator_args" : "output_validator_flags";
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the folders.
bool has_legacy_grading(const Path& folder, const Package& package) {
  const Settings settings(group_file_in(folder, package), package.constants);
  for (const char* key :
       {"on_reject", "grading", "grader_flags", "accept_score", "reject_score", "range"}) {
    if (settings.has(key)) return true;
  }
  // NOLINTNEXTLINE(misc-no-recursion)
  const auto has_it = [&](const Path& inner) { return has_legacy_grading(inner, package); };
  return std::ranges::any_of(folders_in(folder), has_it);
}

}  // namespace upsolve::catalogue
