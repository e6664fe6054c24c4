#include "sandbox/supervised.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <mutex>
#include <tuple>

#include "sandbox/interrupt.hpp"
#include "sandbox/supervisor.hpp"
#include "text/characters.hpp"
#include "text/message.hpp"

namespace upsolve::sandbox {
namespace {

using text::say;

constexpr std::size_t kKeptErrorBytes = 32 << 10;  // At each end.

struct Findings {
  // Held while a sandbox starts, which several threads may do at once.
  std::mutex mutex;
  std::optional<std::string> why_unconfined;
  bool unfiltered = false;
};

Findings& findings() {
  static Findings found;
  return found;
}

// Root's tasks have no limit in the kernel, so the supervisor has to get its turn among a great
// many of them. For other users this has no effect.
class Urgency {
 public:
  Urgency() { setpriority(PRIO_PROCESS, 0, PRIO_MIN); }
  Urgency(const Urgency&) = delete;
  Urgency& operator=(const Urgency&) = delete;
  ~Urgency() { setpriority(PRIO_PROCESS, 0, usual_); }

  [[nodiscard]] int usual() const { return usual_; }

 private:
  int usual_ = getpriority(PRIO_PROCESS, 0);
};

}  // namespace

void trim_errors(std::string& errors, bool is_whole) {
  if (errors.size() <= (is_whole ? 2 : 8) * kKeptErrorBytes) return;
  errors.replace(kKeptErrorBytes, errors.size() - 2 * kKeptErrorBytes, "\n...\n");
}

Sandbox::Sandbox(const View& view) {
  const std::scoped_lock lock(findings().mutex);
  confine_if_possible(view);
  if (supervisor_) return;
  program_folder_ = view.program_folder;
  if (const auto reason = start({}, {scratch_.emplace().path()})) {
    throw SystemError(say("the supervisor did not start: {}",
                          "감독 프로세스를 시작하지 못했습니다: {}", *reason));
  }
}

void Sandbox::confine_if_possible(const View& view) {
  const std::string_view wish = environment_variable("UPSOLVE_SANDBOX");
  if (!wish.empty() && wish != "on" && wish != "off") {
    throw UsageError(say("UPSOLVE_SANDBOX is on or off, not {}",
                         "UPSOLVE_SANDBOX는 on이나 off여야 합니다. 실제: {}", text::quoted(wish)));
  }
  if (wish == "off") findings().why_unconfined = "UPSOLVE_SANDBOX=off";
  if (findings().why_unconfined) return;
  const std::optional<std::string> reason = start_confined(view);
  if (!reason) return;
  // If a bare sandbox works, the fault is in this view, and is no reason to go without.
  if (wish == "on" || !start_confined({})) {
    throw SystemError(
        say("the sandbox did not start: {}", "샌드박스를 시작하지 못했습니다: {}", *reason));
  }
  findings().why_unconfined = reason;
}

std::optional<std::string> Sandbox::start_confined(const View& view) {
  const std::optional<Path> bubblewrap = find_program("bwrap");
  if (!bubblewrap) return "bwrap: not found; apt install bubblewrap";
  Words launcher = bubblewrap_options(view);
  launcher.insert(launcher.begin(), *bubblewrap);
  return start(std::move(launcher), {"/tmp", "/dev/shm"});
}

std::optional<std::string> Sandbox::start(Words launcher, const Words& scratch) {
  Pipe complaints;
  {
    // By descriptor, so that it needs no mount and is the same program even after an upgrade.
    const Descriptor own_program(checked(open("/proc/self/exe", O_PATH | O_CLOEXEC), "open"));
    const Descriptor nothing(checked(open("/dev/null", O_RDWR | O_CLOEXEC), "open(/dev/null)"));
    Channel far_end;
    std::tie(channel_, far_end) = Channel::connected_pair();
    const Urgency urgency;
    launcher.insert(launcher.end(),
                    {text::format("/proc/self/fd/{}", kOwnProgramDescriptor),
                     std::string(kSupervisorWord), std::to_string(urgency.usual())});
    launcher.insert(launcher.end(), scratch.begin(), scratch.end());
    static_assert(kChannelDescriptor == 3 && kOwnProgramDescriptor == 4);
    supervisor_.emplace(launcher,
                        std::vector{nothing.number(), nothing.number(), complaints.writer.number(),
                                    far_end.descriptor(), own_program.number()},
                        false);
  }
  if (const std::optional<Record> greeting = channel_.receive_record()) {
    findings().unfiltered = !greeting->succeeded();
    return std::nullopt;
  }
  supervisor_.reset();
  std::string reason;
  read_some(complaints.reader, reason);
  return text::escaped(reason.substr(0, reason.find('\n')));
}

void Sandbox::begin(Job job, std::array<int, 3> standard_streams) {
  const std::string home = scratch_ ? scratch_->path() : "/tmp";
  job.environment.insert(job.environment.end(), {"HOME=" + home, "TMPDIR=" + home, "LANG=C.UTF-8"});
  channel_.send(job, standard_streams);
}

Record Sandbox::next_record() const {
  if (const std::optional<Record> record = channel_.receive_record()) return *record;
  throw SystemError(say("the sandbox ended unexpectedly", "샌드박스가 예기치 않게 끝났습니다"));
}

Outcome Sandbox::run(const Job& job, const MemoryFile& input) {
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
      wait_for(waited, -1);
      has_ended = waited[0].revents != 0;
    }
    has_more = !is_flooded() && read_some(output.reader, outcome.output);
    if (has_more && is_flooded()) stop();
    has_more |= read_some(errors.reader, outcome.errors);
    trim_errors(outcome.errors, false);
  }
  trim_errors(outcome.errors, true);

  outcome.record = next_record();
  if (is_flooded()) outcome.record.ending = Ending::output_limit;
  outcome.read_standard_input = lseek(reader.number(), 0, SEEK_CUR) > 0;
  return outcome;
}

std::optional<Message> Sandbox::shortfall() {
  const std::scoped_lock lock(findings().mutex);
  if (const std::optional<std::string>& reason = findings().why_unconfined) {
    return say(
        "no sandbox ({}): programs run under resource limits alone, and can read and change your "
        "files",
        "샌드박스를 쓸 수 없습니다({}). 프로그램이 자원 제한만 받으며, "
        "사용자의 파일을 읽고 바꿀 수 있습니다",
        *reason);
  }
  if (!findings().unfiltered) return std::nullopt;
  return say("this kernel has no seccomp, so the sandbox does not filter system calls",
             "커널에 seccomp가 없어 샌드박스가 시스템 호출을 거르지 못합니다");
}

}  // namespace upsolve::sandbox
