// The settings in the folders under data/. Their file was testdata.yaml until it was renamed, so
// packages of the drafts have either.
#pragma once

#include "catalogue/files/settings.hpp"

namespace upsolve::catalogue {

// test_group.yaml or testdata.yaml, whichever counts. It may not be there.
Path group_file_in(const Path& folder, const Package& package);
// What that holds. The other of the two gets a warning.
Settings group_settings_in(const Path& folder, Package& package);

// `output_validator_args`, or its older name.
std::string flags_key_in(const Settings& settings);

// Whether the folder, or one under it, has settings for the legacy format's grader.
bool has_legacy_grading(const Path& folder, const Package& package);

}  // namespace upsolve::catalogue
