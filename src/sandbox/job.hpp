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
  // A person may be typing its input or paging its output, so it may wait for any time.
  bool is_live = false;
  // For a runtime that is told its threads' stacks. 0 leaves that to the language's job.
  std::int64_t thread_stack_bytes = 0;
  // How often the supervisor looks.
  int census_milliseconds = 10;

  [[nodiscard]] bool has_partner() const { return partner_seconds > 0; }
  // Neither of these two counts the time spent waiting for a processor.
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
  // For which it could have run, but the processors were taken. Only measured in a slow run.
  double queued_seconds = 0;
  // The hard limits that upsolve itself is under, where they are less than the job's; or else 0.
  std::int64_t stack_ceiling_bytes = 0;
  std::int64_t address_ceiling_bytes = 0;
  std::int64_t cpu_ceiling_seconds = 0;
  // A message on its use of files follows.
  bool has_used_files = false;

  [[nodiscard]] bool succeeded() const { return ending == Ending::exited && code == 0; }
  [[nodiscard]] bool is_segfault() const { return ending == Ending::signalled && code == SIGSEGV; }
  [[nodiscard]] bool had_busy_machine() const {
    return queued_seconds > wall_seconds / 3 && cpu_seconds < wall_seconds * 2 / 3;
  }
  // It was given up on before it had had its CPU time, which says nothing about it.
  [[nodiscard]] bool was_starved() const {
    return ending == Ending::wall_limit && queued_seconds > wall_seconds / 2;
  }
};

// What a job did in its fresh working folder. A name is empty if there is no such file.
struct FileUse {
  // The one of its `input_names` that it opened.
  std::string input{};
  // The one of its `output_names`; or else a file that it made, such as "paint.out", and its text.
  std::string output{};
  std::string written{};
};

struct Outcome {
  Record record;
  std::string output;
  // The start and the end of standard error.
  std::string errors;
  bool read_standard_input = false;
  FileUse files{};
};

}  // namespace upsolve::sandbox
