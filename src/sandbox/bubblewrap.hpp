// What a sandbox shows of the machine.
#pragma once

#include <string_view>
#include <vector>

#include "sandbox/files.hpp"
#include "sandbox/job.hpp"

namespace upsolve::sandbox {

// Besides the system's own programs and libraries, and an empty /tmp.
struct View {
  // Appears as /program.
  Path program_folder{};
  bool program_is_writable = false;
  // These appear where they are.
  std::vector<Path> readable{};
  std::vector<Path> writable{};
};

inline constexpr std::string_view kProgramFolder = "/program";

// Whether every sandbox shows it.
bool is_system_path(const Path& path);

// bubblewrap's options, up to the command.
Words bubblewrap_options(const View& view);

}  // namespace upsolve::sandbox
