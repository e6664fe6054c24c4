// Runs jobs one after another, confined and limited. Nothing of one job is left for the next.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "sandbox/bubblewrap.hpp"
#include "sandbox/channel.hpp"
#include "sandbox/files.hpp"
#include "sandbox/job.hpp"
#include "sandbox/memory_file.hpp"
#include "sandbox/process.hpp"

namespace upsolve::sandbox {

// Keeps the start and the end of standard error. Until `is_whole` it cuts only now and then.
void trim_errors(std::string& errors, bool is_whole);

class Sandbox {
 public:
  // Without namespaces it falls back to limits alone, unless UPSOLVE_SANDBOX is "on". It lasts no
  // longer than the thread that makes it. Throws SystemError.
  explicit Sandbox(const View& view);

  // Where jobs find the view's program folder.
  [[nodiscard]] const Path& program_folder() const { return program_folder_; }

  // Throws SystemError, or Interrupted, after which the sandbox is of no more use.
  Outcome run(const Job& job, const MemoryFile& input);

  // The steps of `run`, for whoever tends the streams. A record can be had once `descriptor` is
  // readable, and a job that was stopped ends with `output_limit`.
  void begin(Job job, std::array<int, 3> standard_streams);
  [[nodiscard]] int descriptor() const { return channel_.descriptor(); }
  void stop() const { channel_.send_stop(); }
  [[nodiscard]] Record next_record() const;

  // What the sandboxes made so far could not promise, and why.
  static std::optional<Message> shortfall();

 private:
  // These return the reason if the supervisor did not start.
  std::optional<std::string> start_confined(const View& view);
  std::optional<std::string> start(Words launcher, const Words& scratch);
  void confine_if_possible(const View& view);

  Path program_folder_{kProgramFolder};
  // In this order: closing the channel ends the supervisor, which uses the folder until then.
  std::optional<TemporaryFolder> scratch_;
  std::optional<Process> supervisor_;
  Channel channel_;
};

}  // namespace upsolve::sandbox
