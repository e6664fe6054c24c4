// A program that comes with a problem, or that the user has named.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sandbox/files.hpp"
#include "sandbox/job.hpp"
#include "text/strings.hpp"

namespace upsolve::problem {

// A program of the problem's own is left out if it fails, with a warning. The user's failure is an
// error. It is built with the user's options, and if it is a validator its word is final.
enum class Owner { problem, user };
// What is expected of a reference. One that may be a brute force is waited for longer.
enum class Pace { within_limits, any };

struct Source {
  sandbox::Path file;
  // An id, taken if that language is installed. Otherwise the file's name tells.
  std::optional<std::string> language{};
  // More places for its headers.
  std::vector<sandbox::Path> folders{};
  // Headers that its package's tools would write, by their names.
  text::Constants made_files{};
  // What stands for each {{name}} in it.
  text::Constants constants{};
  sandbox::Words arguments{};
  Owner owner = Owner::problem;
  Pace pace = Pace::within_limits;
  // A generator gets one after the seed. testlib's would seed themselves from both.
  bool takes_size = false;
  // Where the problem calls a function, only its solutions are one.
  bool is_solution = true;
  // It is from an archive of programs that passed a site's tests, and may yet be wrong.
  bool is_merely_accepted = false;

  static Source of_user(const std::string& file) {
    return {.file = file, .owner = Owner::user, .pace = Pace::any, .takes_size = true};
  }
  [[nodiscard]] bool is_users() const { return owner == Owner::user; }
};

struct Validator {
  Source source;
  // As the Kattis format has it. Otherwise the status 0 passes an input too.
  bool passes_only_with_42 = false;
};

}  // namespace upsolve::problem
