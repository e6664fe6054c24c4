// How a checker that is a program is built and called, and how it answers. Whoever finds the
// checker says so, once.
#pragma once

#include <optional>
#include <vector>

#include "problem/checker.hpp"
#include "sandbox/files.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::checker {

using sandbox::Path;

enum class Protocol {
  // `checker input answer feedback/ < output`, and the status 42 or 43.
  kattis_legacy,
  // The same. It is never Python 2, and may not score what it rejects.
  kattis_2025,
  // `checker input output answer`, and the status 0 or 1, or another of testlib's.
  testlib,
  // As testlib, or with a status file; with the mending that Google's archive needs.
  google,
};

// For a protocol that nobody stated.
struct Guess {
  // How to state it: "add --checker-protocol".
  Message remedy;
  // What the checker is given as the answer: "the answer file".
  Message answer;
  // Otherwise a rejection is believed only from a checker that accepts something.
  bool is_sure = false;
};

// A checker or an interactor.
struct ProgramSpec {
  // A file or a folder.
  Path source;
  Protocol protocol = Protocol::kattis_legacy;
  std::optional<Guess> guess{};
  bool is_interactor = false;
  bool gives_scores = false;
  // It is used to outputs with no blanks at the ends of their lines, and no last line break.
  bool takes_trimmed_outputs = false;
  // What stands for each {{name}} in its files.
  text::Constants constants{};
  // More places for its headers and modules.
  std::vector<Path> folders{};
  // Headers that its package's tools would write, by their names.
  text::Constants made_files{};
  double seconds = 60;
  int memory_mb = 2048;

  [[nodiscard]] bool is_kattis() const {
    return protocol == Protocol::kattis_legacy || protocol == Protocol::kattis_2025;
  }
  // The words of its failure, and then what was guessed.
  [[nodiscard]] Message with_guess(const Message& failure) const;
};

// "testlib", "kattis" or "google". Throws UsageError.
Protocol protocol_named(std::string_view name);

// Whether one of Google's checkers, given its text, answers in a file.
bool writes_status(std::string_view source);

// In the feedback folder.
inline constexpr const char* kStatusFile = "status.txt";

struct CheckerRun {
  const ProgramSpec& spec;
  const sandbox::Outcome& outcome;
  Path feedback;
  bool writes_status;
};

// Throws CheckerError.
problem::Assessment read_verdict(const CheckerRun& run);

}  // namespace upsolve::checker
