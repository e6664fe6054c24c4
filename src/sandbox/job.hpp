// What to run, under which limits, and the record of how it went.
#pragma once

#include <csignal>
#include <cstdint>
#include <string>
#include <vector>

namespace upsolve::sandbox {

inline constexpr std::int64_t kMegabyte = 1 << 20;

using Words = std::vector<std::string>;

// Each applies to a program and all its children together, but for the stack and a file's size.
struct Limits {
  double cpu_seconds = 10;
  std::int64_t memory_bytes = 1024 * kMegabyte;
  std::int64_t stack_bytes = 8 * kMegabyte;
  std::int64_t file_bytes = 64 * kMegabyte;
  std::int64_t output_bytes = 16 * kMegabyte;
  // Processes and threads.
  int tasks = 256;
  // In a dialogue, the CPU time of the other side, which this one may have to wait for.
  double partner_seconds = 0;

  [[nodiscard]] bool has_partner() const { return partner_seconds > 0; }
  // Generous, so that a busy machine does not fail a program that keeps its CPU time.
  [[nodiscard]] double wall_seconds() const { return 3 * (cpu_seconds + partner_seconds) + 2; }
  // For a program that has hardly used the CPU.
  [[nodiscard]] double idle_seconds() const { return cpu_seconds + 1; }
};

struct Job {
  // The first is a path; nothing is looked up, and no shell is involved.
  Words arguments;
  Words environment{};
  Limits limits{};
  // Empty for a fresh working folder.
  std::string folder{};
  // Names, relative to the fresh folder, that stand for standard input and output.
  Words input_names{};
  Words output_names{};
};

enum class Ending {
  exited,       // `code` is its status.
  signalled,    // `code` is the signal.
  not_started,  // `code` is the errno.
  cpu_limit,
  wall_limit,
  idle_limit,
  memory_limit,
  task_limit,
  file_limit,
  output_limit,
};

struct Record {
  Ending ending = Ending::exited;
  int code = 0;
  double cpu_seconds = 0;
  double wall_seconds = 0;
  std::int64_t peak_memory_bytes = 0;
  // A job with a partner is reported on while it runs.
  bool is_interim = false;
  bool waits_for_input = false;

  [[nodiscard]] bool succeeded() const { return ending == Ending::exited && code == 0; }
  [[nodiscard]] bool is_segfault() const { return ending == Ending::signalled && code == SIGSEGV; }
};

struct Outcome {
  Record record;
  std::string output;
  // The start and the end of standard error.
  std::string errors;
  bool read_standard_input = false;
};

}  // namespace upsolve::sandbox
