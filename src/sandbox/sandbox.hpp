// The way to run a program. All else that starts processes is behind these two classes, so a test
// can put fakes in their place.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "sandbox/cancel.hpp"
#include "sandbox/files.hpp"
#include "sandbox/job.hpp"
#include "sandbox/memory_file.hpp"
#include "sandbox/server.hpp"

namespace upsolve::sandbox {

// What a sandbox shows besides the system's own programs and libraries, and an empty /tmp.
struct View {
  Path program_folder{};
  bool program_is_writable = false;
  // These appear where they are.
  std::vector<Path> readable{};
  std::vector<Path> writable{};
};

// Whether every sandbox shows it.
bool is_system_path(const Path& path);

struct Dialogue {
  // Their `output` is left empty. A side that was stuck ends with `idle_limit`, and a program that
  // ran too far ahead of the interactor with `output_limit`.
  Outcome program;
  Outcome interactor;
  // The last lines, with "< " before the interactor's and "> " before those of the program's that
  // the interactor read.
  std::string transcript;
  // Otherwise it ended of its own accord, whatever had become of the program.
  bool interactor_saw_end = false;
  // Each was waiting for the other.
  bool was_deadlocked = false;
  bool program_was_silent = false;
};

// Given how the interactor has ended, whether the program may go on to its own end.
using LetsFinish = std::function<bool(const Outcome&)>;

// Where the input and output of a run go while it is running.
struct LiveStreams {
  // Without it, the program gets upsolve's own standard input as that comes.
  std::optional<MemoryFile> input{};
  text::Sink on_output{};
  // Without it, both streams go to `on_output`, in the order in which they were written.
  text::Sink on_errors{};
  // The program then sees a terminal too, and so holds no line back.
  bool has_terminal = false;
  // Gets what the program is sent of upsolve's standard input.
  text::Sink on_input{};
};

// Runs jobs one after another, confined and limited. Nothing of one job is left for the next.
class Sandbox {
 public:
  virtual ~Sandbox() = default;

  // Where jobs find the view's program folder.
  [[nodiscard]] virtual const Path& program_folder() const = 0;

  // These throw SystemError, or Cancelled, after which the sandbox is of no more use.
  virtual Outcome run(const Job& job, const MemoryFile& input) = 0;
  // The outcome's `output` is left empty.
  virtual Outcome run_live(Job job, const LiveStreams& streams) = 0;
  // `partner` is another sandbox of the same host.
  virtual Dialogue converse(Job program, Sandbox& partner, Job interactor,
                            const LetsFinish& lets_finish) = 0;
  // Null if the job does not act as one. The sandbox runs nothing else while the server lasts.
  virtual std::unique_ptr<Server> start_server(const Job& /*job*/) { return nullptr; }
};

// One side of a dialogue.
struct Participant {
  Sandbox& sandbox;
  Job job;
};

// Opens the sandboxes of one piece of work, such as a judging. Its token cancels them and no
// others. Safe on any thread.
class Host {
 public:
  explicit Host(std::stop_token cancel) : cancel_(std::move(cancel)) {}
  virtual ~Host() = default;

  // The sandbox lasts no longer than the thread that opens it. Throws SystemError.
  [[nodiscard]] virtual std::unique_ptr<Sandbox> open(const View& view) const = 0;
  // What the sandboxes opened so far could not promise, and why.
  [[nodiscard]] virtual std::optional<Message> shortfall() const = 0;
  // Comes before other people's programs are run. Throws SystemError if
  // there is no sandbox for them, and the user has not agreed to do without.
  virtual void admit(const Message& /*programs*/) const {}

  // How many jobs are worth running at once.
  [[nodiscard]] virtual int processors() const { return 1; }

  [[nodiscard]] const std::stop_token& cancel() const { return cancel_; }
  void throw_if_cancelled() const {
    if (cancel_.stop_requested()) throw Cancelled{};
  }

 private:
  std::stop_token cancel_;
};

// Puts a question to the user, and returns whether the answer was yes.
using Consent = std::function<bool(const Message& question)>;

// This machine's own. Without `consent`, there is nobody to ask.
std::unique_ptr<const Host> native_host(std::stop_token cancel, Consent consent = {});

}  // namespace upsolve::sandbox
