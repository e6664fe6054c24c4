// Finding out what works on this machine.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/judging.hpp"
#include "language/doctor.hpp"

namespace upsolve::app {

struct Checkup {
  struct Entry {
    language::LanguageEntry language;
    language::Health health;
  };

  std::vector<Entry> languages{};
  // What the sandbox cannot promise.
  std::optional<Message> shortfall{};
  // Paths; empty where there is none.
  std::string settings{};
  std::string cache{};
};

// Throws InputError for the user's settings, SystemError and Cancelled.
Checkup check_machine(const sandbox::Host& host, const judge::OnStep& on_step);

}  // namespace upsolve::app
