// Judging several people's programs for one problem. Nothing of it enters the user's history.
#pragma once

#include <string>
#include <vector>

#include "app/judge.hpp"

namespace upsolve::app {

struct GroupEntry {
  std::string source;
  // Nothing if the source could not be read, and `error` then says why.
  std::optional<JudgeResult> result{};
  Message error{};
};

struct GroupResults {
  std::vector<GroupEntry> entries;
};

// Each that is a file, and the sources under each that is a folder. Throws UsageError if there are
// none, or too many.
std::vector<std::string> sources_among(const std::vector<std::string>& places);

// All get the same inputs, and each is also tried on those that the others have failed. Throws as
// judge_program does.
GroupResults judge_group(const problem::Problem& problem, const std::vector<std::string>& sources,
                         JudgeRequest request, const sandbox::Host& host,
                         const judge::OnStep& on_step);

}  // namespace upsolve::app
