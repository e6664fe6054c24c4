// How a checker that is a program is built and called, and how it answers. Whoever finds the
// checker says so, once.
#pragma once

#include <optional>

#include "sandbox/files.hpp"
#include "text/strings.hpp"

namespace upsolve::checker {

using sandbox::Path;

enum class Protocol {
  // `checker input answer feedback/ < output`, and the status 42 or 43.
  kattis_legacy,
  // The same. It is never Python 2, and may not score what it rejects.
  kattis_2025,
  // `checker input output answer`, and the status 0 or 1.
  testlib,
  // As testlib, or with a status file; with the mending that Google's archive needs.
  google,
};

// A checker or an interactor.
struct ProgramSpec {
  // A file or a folder.
  Path source;
  Protocol protocol;
  bool is_interactor = false;
  bool gives_scores = false;
  // What stands for each {{name}} in its files.
  text::Constants constants{};
  double seconds = 60;
  int memory_mb = 2048;

  [[nodiscard]] bool is_kattis() const {
    return protocol == Protocol::kattis_legacy || protocol == Protocol::kattis_2025;
  }
};

// By its words, for a checker that comes with no package.
Protocol guess_protocol(const Path& source);

// Whether one of Google's checkers, given its text, answers in a file.
bool writes_status(std::string_view source);

}  // namespace upsolve::checker
