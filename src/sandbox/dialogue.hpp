// Runs a program against an interactor, each in a sandbox of its own.
//
// upsolve carries every byte between them. So neither blocks on a full pipe or dies of a closed
// one, and it is known what was said, who ended first, and whether both are waiting.
#pragma once

#include <functional>
#include <string>

#include "sandbox/supervised.hpp"

namespace upsolve::sandbox {

struct Participant {
  Sandbox& sandbox;
  Job job;
};

struct Dialogue {
  // Their `output` is left empty. A side that was stuck ends with `idle_limit`, and a program that
  // ran too far ahead of the interactor with `output_limit`.
  Outcome program;
  Outcome interactor;
  // The last lines, with "< " before the interactor's and "> " before the program's.
  std::string transcript;
  // Otherwise it ended of its own accord, whatever had become of the program.
  bool interactor_saw_end = false;
  // Each was waiting for the other.
  bool was_deadlocked = false;
};

// Once the interactor has ended, the program is stopped unless `lets_finish` the interactor's
// outcome. Throws SystemError and Interrupted.
Dialogue converse(Participant program, Participant interactor,
                  const std::function<bool(const Outcome&)>& lets_finish);

}  // namespace upsolve::sandbox
