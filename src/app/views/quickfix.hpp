// Findings at the lines of a source, for an editor.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/judge.hpp"
#include "app/run.hpp"

namespace upsolve::app {

struct Remark {
  std::optional<int> line;
  // "error", "warning" or "note".
  std::string_view severity;
  std::string words;
};
using Remarks = std::vector<Remark>;

Remarks remarks_of(const JudgeResult& result, Language language);
Remarks remarks_of(const RunResult& result, Language language);

// As a compiler prints them, `file:line: error: message`. What has no line of its own is on line 1.
std::string quickfix_of(const std::string& file, const Remarks& remarks);

}  // namespace upsolve::app
