// Listing problems: the built-in ones, one of them in detail, those under a folder, or those of the
// collections that match.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "app/reference_state.hpp"
#include "problem/statement.hpp"
#include "upsolve/upsolve.hpp"

namespace upsolve::app {

struct ListRequest {
  // A built-in problem, a folder, a collection, or else words to look for in the collections.
  std::optional<std::string> problem{};
  // See catalogue::Search.
  std::optional<std::string> name{};
  std::optional<int> year{};
  std::optional<std::string> round{};
  std::optional<std::string> tag{};
  std::optional<std::string> level{};
  std::optional<std::string> collection{};
  bool is_unsolved_only = false;
};

// What is not known of it is left empty.
struct ListedProblem {
  std::string name;
  Message title;
  std::string origin;
  std::string folder{};
  std::optional<int> year{};
  std::string round{};
  std::string collection{};
  std::string link{};
  std::vector<std::string> tags{};
  std::string level{};
  std::optional<ProblemInfo> info{};
  problem::Facts limits{};
  bool is_solved = false;
  // Not known of a zip, which is not unpacked.
  std::optional<ReferenceState> reference{};

  // What names it on a command line.
  [[nodiscard]] const std::string& argument() const { return collection.empty() ? folder : name; }
  // Of a Baekjoon problem. The others have real tests, as a rule, so it matters less there.
  [[nodiscard]] bool lacks_reference() const {
    return name.starts_with("boj/") && reference && !reference->is_usable;
  }
};

struct ProblemList {
  // The answer to each kind of request.
  enum class Form { menu, details, matches };

  Form form;
  std::vector<ListedProblem> problems{};
  // Settings that could not be read.
  std::vector<Finding> warnings{};
  // Why there are none, or what a mark means.
  std::optional<Message> remark{};
};

// Throws UsageError and InputError.
ProblemList list_problems(const ListRequest& request);

}  // namespace upsolve::app
