// Makes a folder for a problem that the browser has sent. It changes no file that is there.
#pragma once

#include "catalogue/imports/companion.hpp"
#include "sandbox/files.hpp"

namespace upsolve::catalogue {

// What a new source starts as.
struct SourceTemplate {
  // ".cpp".
  std::string extension;
  std::string text{};
};

struct Import {
  sandbox::Path folder;
  sandbox::Path source{};
  bool is_new = false;
  // The names of those that were there, and differ from what was sent.
  std::vector<std::string> differing{};
};

// As `into`/CONTEST/PROBLEM. Throws WriteError and InputError.
Import import_problem(const SentProblem& problem, const sandbox::Path& into,
                      const SourceTemplate& start);

}  // namespace upsolve::catalogue
