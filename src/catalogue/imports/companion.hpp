// A problem as the Competitive Companion browser extension sends it. cph stores the same JSON.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "problem/statement.hpp"
#include "sandbox/files.hpp"

namespace upsolve::catalogue {

// Any of its texts may be a stranger's. What was not sent is empty, or 0.
struct SentProblem {
  std::string name;
  // "Codeforces - Codeforces Round 805 (Div. 3)".
  std::string group{};
  std::string link{};
  bool is_interactive = false;
  double seconds = 0;
  int memory_mb = 0;
  std::vector<problem::Example> samples{};
  std::string input_file{};
  std::string output_file{};
  std::string java_class{};
  bool has_cph_checker = false;
  // Only a problem that was pasted has one.
  std::string statement{};
  // For the comparison of words: "float_tolerance 1e-6".
  std::string flags{};

  // Nothing if it is not such JSON.
  static std::optional<SentProblem> in(std::string_view json);

  // As a folder of plain tests: names and texts, with problem.yaml first.
  [[nodiscard]] std::vector<std::pair<std::string, std::string>> files() const;
  // Writes those. In an editor, an empty answer is a box that has not been filled in.
  void save_as_editors(const sandbox::Path& folder);
};

}  // namespace upsolve::catalogue
