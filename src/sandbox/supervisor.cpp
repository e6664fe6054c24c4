#include "sandbox/supervisor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/statvfs.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <optional>

#include "sandbox/channel.hpp"
#include "sandbox/files.hpp"
#include "sandbox/process.hpp"
#include "sandbox/process_tree.hpp"
#include "sandbox/resource_limits.hpp"
#include "sandbox/working_folder.hpp"

namespace upsolve::sandbox {
namespace {

// Until a run has lost this long, it is not asked why.
constexpr double kSlowSeconds = 0.1;
constexpr double kIdleShare = 0.1;
// A busy machine may stretch the wall time by this much.
constexpr double kMostStretch = 5;

double children_cpu_seconds() {
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

std::optional<Ending> broken_limit(const Record& so_far, const Limits& limits) {
  if (so_far.peak_memory_bytes > limits.memory_bytes) return Ending::memory_limit;
  if (so_far.cpu_seconds > limits.cpu_seconds) return Ending::cpu_limit;
  return std::nullopt;
}

std::optional<Ending> overstay(const Record& so_far, const Limits& limits) {
  if (limits.is_live) return std::nullopt;
  const double own_seconds = so_far.wall_seconds - so_far.queued_seconds;
  if (std::max(own_seconds, so_far.wall_seconds / kMostStretch) > limits.wall_seconds()) {
    return Ending::wall_limit;
  }
  // Only upsolve sees both sides of a dialogue, and can tell waiting from being stuck.
  if (limits.has_partner()) return std::nullopt;
  const bool is_idle = so_far.cpu_seconds < kIdleShare * own_seconds;
  if (is_idle && own_seconds > limits.idle_seconds()) return Ending::idle_limit;
  return std::nullopt;
}

// The kernel enforces two limits by signals of their own; see filter_system_calls for the first.
Ending limit_behind(const Record& record) {
  if (record.ending != Ending::signalled) return record.ending;
  if (record.code == SIGSYS) return Ending::memory_limit;
  return record.code == SIGXFSZ ? Ending::file_limit : record.ending;
}

class Supervisor {
 public:
  Supervisor(int niceness, std::span<char*> scratch)
      : niceness_(niceness), scratch_(scratch.begin(), scratch.end()) {
    sigset_t child_ended;
    sigemptyset(&child_ended);
    sigaddset(&child_ended, SIGCHLD);
    sigprocmask(SIG_BLOCK, &child_ended, nullptr);
    endings_ = Descriptor(checked(signalfd(-1, &child_ended, SFD_CLOEXEC), "signalfd"));
  }

  void serve() {
    // An unasked record says that the supervisor is ready, and its code whether it has the filter.
    channel_.send(Record{.code = filter_system_calls() ? 0 : 1});
    while (std::optional<JobRequest> request = channel_.receive_request()) {
      if (request->job.arguments.empty()) continue;
      const Job& job = request->job;
      const Path folder =
          job.folder.empty() ? make_working_folder(scratch_[0], job) : Path(job.folder);
      Record record = carry_out(*request, folder);
      const bool tells_of_files = job.folder.empty() && !job.limits.has_partner();
      const FileUse files = tells_of_files ? file_use_in(folder, job) : FileUse{};
      record.has_used_files = !files.input.empty() || !files.output.empty();
      channel_.send(record);
      if (record.has_used_files) channel_.send(files, open_written(folder / files.output));
      for (const Path& used : scratch_) empty_folder(used);
    }
    // upsolve may have been killed. In a sandbox this is a mount, and stays.
    rmdir(scratch_.front().c_str());
  }

 private:
  [[noreturn]] void become(const JobRequest& request, const Path& folder, int complaints) const {
    setsid();
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setpriority(PRIO_PROCESS, 0, niceness_);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    for (int i = 0; i < 3; ++i) dup2(request.standard_streams[i].number(), i);
    const std::vector<char*> arguments = as_argument_vector(request.job.arguments);
    const std::vector<char*> environment = as_argument_vector(request.job.environment);
    set_limits(request.job.limits);
    if (chdir(folder.c_str()) == 0) execve(arguments[0], arguments.data(), environment.data());
    const int reason = errno;
    _exit(write(complaints, &reason, sizeof reason) < 0 ? 126 : 127);
  }

  Record carry_out(JobRequest& request, const Path& folder) {
    const Job& job = request.job;
    const Pipe complaints;
    cpu_before_ = children_cpu_seconds();
    const Stopwatch stopwatch;
    const pid_t program = checked(fork(), "fork");
    if (program == 0) become(request, folder, complaints.writer.number());
    // So that the other side of a dialogue sees it if the program closes its output.
    if (job.limits.has_partner()) request.standard_streams[1] = {};
    Record record = watch(program, job.limits, stopwatch);
    kill_descendants(program);
    note_ceilings(job.limits, record);
    record.cpu_seconds = std::max(record.cpu_seconds, children_cpu_seconds() - cpu_before_);
    if (read(complaints.reader.number(), &record.code, sizeof record.code) > 0) {
      record.ending = Ending::not_started;
    } else if (record.ending == Ending::exited || record.ending == Ending::signalled) {
      record.ending = broken_limit(record, job.limits).value_or(limit_behind(record));
    }
    return record;
  }

  // Until the program ends, breaks a limit, or is no longer wanted.
  Record watch(pid_t program, const Limits& limits, const Stopwatch& stopwatch) {
    Record record;
    for (double next_census = limits.census_milliseconds / 1e3;;) {
      std::array<pollfd, 2> waited{
          {{endings_.number(), POLLIN, 0}, {channel_.descriptor(), POLLIN, 0}}};
      poll(waited.data(), waited.size(), limits.census_milliseconds);
      record.wall_seconds = stopwatch.seconds();
      if (waited[0].revents != 0 && reap(program, record)) return record;
      std::optional<Ending> ending;
      if (waited[1].revents != 0) {
        ending = Ending::output_limit;  // If instead upsolve has gone, nobody will ask.
      } else if (record.wall_seconds >= next_census) {
        ending = inspect(limits, record);
        next_census = record.wall_seconds + limits.census_milliseconds / 1e3;
      }
      if (!ending) continue;
      record.ending = *ending;
      return record;
    }
  }

  // Waits for the children that have ended, and tells whether the program is one of them.
  bool reap(pid_t program, Record& record) const {
    signalfd_siginfo signal{};
    checked(read(endings_.number(), &signal, sizeof signal), "read");
    int status = 0;
    rusage usage{};
    for (pid_t child = 0; (child = wait4(-1, &status, WNOHANG | __WALL, &usage)) > 0;) {
      record.peak_memory_bytes = std::max(record.peak_memory_bytes, usage.ru_maxrss * 1024);
      if (child != program) continue;
      record.ending = WIFEXITED(status) ? Ending::exited : Ending::signalled;
      record.code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
      return true;
    }
    return false;
  }

  std::optional<Ending> inspect(const Limits& limits, Record& record) const {
    Census census = take_census(limits.tasks);
    if (census.tasks > limits.tasks) return Ending::task_limit;
    if (census.memory_bytes > limits.memory_bytes && census.processes.size() > 1) {
      census.memory_bytes = memory_shared_out(census.processes);
    }
    record.cpu_seconds = census.cpu_seconds + children_cpu_seconds() - cpu_before_;
    record.peak_memory_bytes = std::max(record.peak_memory_bytes, census.memory_bytes);
    if (!limits.is_live && record.wall_seconds > record.cpu_seconds + kSlowSeconds) {
      record.queued_seconds = std::max(record.queued_seconds, longest_queueing(census.processes));
    }
    if (limits.has_partner()) {
      channel_.send(Record{.cpu_seconds = record.cpu_seconds,
                           .is_interim = true,
                           .waits_for_input = waits_for_input(census.processes),
                           .queued_seconds = record.queued_seconds});
    }
    if (scratch_bytes() > 2 * limits.file_bytes) return Ending::file_limit;
    const std::optional<Ending> broken = broken_limit(record, limits);
    return broken ? broken : overstay(record, limits);
  }

  // Only a sandbox's folders are file systems of their own.
  [[nodiscard]] std::int64_t scratch_bytes() const {
    std::int64_t bytes = 0;
    for (const Path& folder : scratch_) {
      struct statvfs usage {};
      if (getpid() != 1 || statvfs(folder.c_str(), &usage) != 0) continue;
      // An empty file costs memory too, so each counts as a block.
      const auto blocks = usage.f_blocks - usage.f_bfree + usage.f_files - usage.f_ffree;
      bytes += static_cast<std::int64_t>(blocks * usage.f_frsize);
    }
    return bytes;
  }

  int niceness_;
  std::vector<Path> scratch_;
  Channel channel_{Descriptor(kChannelDescriptor)};
  Descriptor endings_;
  double cpu_before_ = 0;
};

}  // namespace

void supervise_if_asked(std::span<char*> words) {
  if (words.size() < 3 || words[0] != kSupervisorWord) return;
  if (fcntl(kChannelDescriptor, F_SETFD, FD_CLOEXEC) != 0) return;
  close(kOwnProgramDescriptor);
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  prctl(PR_SET_DUMPABLE, 0);  // Closes /proc's ways into this process.
  Supervisor(static_cast<int>(std::strtol(words[1], nullptr, 10)), words.subspan(2)).serve();
  _exit(0);
}

}  // namespace upsolve::sandbox
