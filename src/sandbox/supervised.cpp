#include "sandbox/supervised.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <tuple>

#include "sandbox/supervisor.hpp"
#include "sandbox/tools.hpp"
#include "text/characters.hpp"
#include "text/message.hpp"

namespace upsolve::sandbox {
namespace {

using text::say;

constexpr std::size_t kKeptErrorBytes = 32 << 10;  // At each end.

// A string that doubles is held twice while it moves, and room that is not used costs no memory.
void make_room_in(std::string& output) {
  const bool is_large = std::ssize(output) > kMegabyte;
  if (is_large && output.capacity() < output.size() + kLargestRead) {
    output.reserve(8 * output.size());
  }
}

// Root's tasks have no limit in the kernel, so the supervisor has to get its turn among a great
// many of them. For other users this has no effect.
class HighPriority {
 public:
  HighPriority() { setpriority(PRIO_PROCESS, 0, PRIO_MIN); }
  HighPriority(const HighPriority&) = delete;
  HighPriority& operator=(const HighPriority&) = delete;
  ~HighPriority() { setpriority(PRIO_PROCESS, 0, usual_); }

  [[nodiscard]] int usual() const { return usual_; }

 private:
  int usual_ = getpriority(PRIO_PROCESS, 0);
};

}  // namespace

void trim_errors(std::string& errors, bool is_whole) {
  if (errors.size() <= (is_whole ? 2 : 8) * kKeptErrorBytes) return;
  errors.replace(kKeptErrorBytes, errors.size() - 2 * kKeptErrorBytes, "\n...\n");
}

std::optional<std::string> SupervisedSandbox::start_confined(const View& view) {
  const std::optional<Path> bubblewrap = find_program("bwrap");
  if (!bubblewrap) return "bwrap: not found; apt install bubblewrap";
  Words launcher = bubblewrap_options(view);
  launcher.insert(launcher.begin(), *bubblewrap);
  program_folder_ = kProgramFolder;
  return start(std::move(launcher), {"/tmp", "/dev/shm"});
}

std::optional<std::string> SupervisedSandbox::start_unconfined(const View& view) {
  program_folder_ = view.program_folder;
  return start({}, {scratch_.emplace().path()});
}

std::optional<std::string> SupervisedSandbox::start(Words launcher, const Words& scratch) {
  Pipe complaints;
  {
    // By descriptor, so that it needs no mount and is the same program even after an upgrade.
    const Descriptor own_program(checked(open("/proc/self/exe", O_PATH | O_CLOEXEC), "open"));
    const Descriptor nothing(checked(open("/dev/null", O_RDWR | O_CLOEXEC), "open(/dev/null)"));
    Channel far_end;
    std::tie(channel_, far_end) = Channel::connected_pair();
    const HighPriority priority;
    launcher.insert(launcher.end(),
                    {text::format("/proc/self/fd/{}", kOwnProgramDescriptor),
                     std::string(kSupervisorWord), std::to_string(priority.usual())});
    launcher.insert(launcher.end(), scratch.begin(), scratch.end());
    static_assert(kChannelDescriptor == 3 && kOwnProgramDescriptor == 4);
    supervisor_.emplace(launcher,
                        std::vector{nothing.number(), nothing.number(), complaints.writer.number(),
                                    far_end.descriptor(), own_program.number()},
                        false);
  }
  if (const std::optional<Record> greeting = channel_.receive_record()) {
    is_filtered_ = greeting->succeeded();
    return std::nullopt;
  }
  supervisor_.reset();
  std::string reason;
  read_some(complaints.reader, reason);
  return text::escaped(reason.substr(0, reason.find('\n')));
}

void SupervisedSandbox::begin(Job job, std::array<int, 3> standard_streams) {
  const std::string home = scratch_ ? scratch_->path() : "/tmp";
  job.environment.insert(job.environment.end(), {"HOME=" + home, "TMPDIR=" + home, "LANG=C.UTF-8"});
  channel_.send(job, standard_streams);
}

Record SupervisedSandbox::next_record() const {
  if (const std::optional<Record> record = channel_.receive_record()) return *record;
  throw SystemError(say("the sandbox ended unexpectedly", "샌드박스가 예기치 않게 끝났습니다"));
}

Outcome SupervisedSandbox::run(const Job& job, const MemoryFile& input) {
  const Descriptor reader = input.open();
  Pipe output;
  Pipe errors;
  begin(job, {reader.number(), output.writer.number(), errors.writer.number()});
  output.writer = {};
  errors.writer = {};

  Outcome outcome;
  const auto is_flooded = [&] { return std::ssize(outcome.output) > job.limits.output_bytes; };
  for (bool has_ended = false, has_more = true; !has_ended || has_more;) {
    if (!has_ended) {
      std::array<pollfd, 3> waited{{{channel_.descriptor(), POLLIN, 0},
                                    {is_flooded() ? -1 : output.reader.number(), POLLIN, 0},
                                    {errors.reader.number(), POLLIN, 0}}};
      poller_.wait_for(waited, -1);
      has_ended = waited[0].revents != 0;
    }
    make_room_in(outcome.output);
    has_more = !is_flooded() && read_some(output.reader, outcome.output);
    if (has_more && is_flooded()) stop();
    has_more |= read_some(errors.reader, outcome.errors);
    trim_errors(outcome.errors, false);
  }
  take_record(job.limits, is_flooded(), outcome);
  outcome.read_standard_input = lseek(reader.number(), 0, SEEK_CUR) > 0;
  return outcome;
}

void SupervisedSandbox::take_record(const Limits& limits, bool is_flooded, Outcome& outcome) const {
  trim_errors(outcome.errors, true);
  outcome.record = next_record();
  if (outcome.record.has_used_files) outcome.files = channel_.receive_file_use(limits.output_bytes);
  if (is_flooded) outcome.record.ending = Ending::output_limit;
}

}  // namespace upsolve::sandbox
