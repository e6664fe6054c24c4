// A sandbox on Linux: a supervisor, inside bubblewrap where that works.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "sandbox/channel.hpp"
#include "sandbox/poller.hpp"
#include "sandbox/process.hpp"
#include "sandbox/sandbox.hpp"

namespace upsolve::sandbox {

// Where a view's program folder appears.
inline constexpr std::string_view kProgramFolder = "/program";

// bubblewrap's options, up to the command.
Words bubblewrap_options(const View& view);

// Keeps the start and the end of standard error. Until `is_whole` it cuts only now and then.
void trim_errors(std::string& errors, bool is_whole);

class SupervisedSandbox final : public Sandbox {
 public:
  explicit SupervisedSandbox(const std::stop_token& cancel) : poller_(cancel) {}

  // One of these must succeed before it is used. They return the reason if they do not.
  std::optional<std::string> start_confined(const View& view);
  std::optional<std::string> start_unconfined(const View& view);
  [[nodiscard]] bool filters_system_calls() const { return is_filtered_; }

  [[nodiscard]] const Path& program_folder() const override { return program_folder_; }
  Outcome run(const Job& job, const MemoryFile& input) override;
  Outcome run_live(Job job, const LiveStreams& streams) override;
  Dialogue converse(Job program, Sandbox& partner, Job interactor,
                    const LetsFinish& lets_finish) override;
  std::unique_ptr<Server> start_server(const Job& job) override;

  // The steps of `run`, for whoever tends the streams. A record can be had once `descriptor` is
  // readable, and a job that was stopped ends with `output_limit`.
  void begin(Job job, std::array<int, 3> standard_streams);
  [[nodiscard]] int descriptor() const { return channel_.descriptor(); }
  void stop() const { channel_.send_stop(); }
  [[nodiscard]] Record next_record() const;

 private:
  friend class SupervisedServer;

  std::optional<std::string> start(Words launcher, const Words& scratch);
  // Once the job has ended.
  void take_record(const Limits& limits, bool is_flooded, Outcome& outcome) const;

  Poller poller_;
  Path program_folder_;
  bool is_filtered_ = false;
  // In this order: closing the channel ends the supervisor, which uses the folder until then.
  std::optional<TemporaryFolder> scratch_;
  std::optional<Process> supervisor_;
  Channel channel_;
};

}  // namespace upsolve::sandbox
