#include "sandbox/tools.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "sandbox/cancel.hpp"
#include "sandbox/folders.hpp"
#include "sandbox/poller.hpp"
#include "sandbox/process.hpp"

namespace upsolve::sandbox {
namespace {

constexpr int kToolPatienceMilliseconds = 30'000;
constexpr int kLongestSilenceMilliseconds = 600'000;

bool is_executable(const Path& path) { return is_file(path) && access(path.c_str(), X_OK) == 0; }

ToolRun run_reading(Stream stream, const Words& arguments, int patience, const OnWords& on_words,
                    const std::stop_token& cancel) {
  const Poller poller(cancel);
  const Descriptor nowhere(checked(open("/dev/null", O_RDWR | O_CLOEXEC), "open(/dev/null)"));
  Pipe pipe;
  std::vector<int> streams(3, nowhere.number());
  streams[static_cast<int>(stream)] = pipe.writer.number();
  Process tool(arguments, streams, true);
  pipe.writer = {};
  std::string words;
  try {
    std::array<pollfd, 1> waited{{{pipe.reader.number(), POLLIN, 0}}};
    while (pipe.reader.number() >= 0 && poller.wait_for(waited, patience)) {
      read_some(pipe.reader, words);
      if (on_words) on_words(words);
    }
  } catch (const Cancelled&) {
    tool.kill();
    throw;
  }
  if (pipe.reader.number() >= 0) tool.kill();
  return {tool.wait(), words};
}

}  // namespace

std::optional<Path> find_program(const std::string& name) {
  if (name.find('/') != std::string::npos) {
    return is_executable(name) ? std::optional(std::filesystem::absolute(name)) : std::nullopt;
  }
  std::string_view folders = std::getenv("PATH") != nullptr ? environment_variable("PATH")
                                                            : "/usr/local/bin:/usr/bin:/bin";
  while (!folders.empty()) {
    const std::string_view folder = folders.substr(0, folders.find(':'));
    folders.remove_prefix(std::min(folders.size(), folder.size() + 1));
    // A relative entry would find whatever came in the folder with the source.
    const Path candidate = Path(folder) / name;
    if (candidate.is_absolute() && is_executable(candidate)) return candidate.lexically_normal();
  }
  return std::nullopt;
}

std::optional<std::string> output_of(const Words& arguments, const std::stop_token& cancel) {
  const ToolRun run = run_reading(Stream::output, arguments, kToolPatienceMilliseconds, {}, cancel);
  return run.has_succeeded ? std::optional(run.words) : std::nullopt;
}

ToolRun run_tool(const Words& arguments, const OnWords& on_words, const std::stop_token& cancel) {
  return run_reading(Stream::errors, arguments, kLongestSilenceMilliseconds, on_words, cancel);
}

bool is_running_in(const Path& folder, const std::string& name) {
  const Path real = real_path(folder);
  std::error_code error;
  for (std::filesystem::directory_iterator process("/proc", error), end; process != end;
       process.increment(error)) {
    std::error_code ignored;
    if (read_file(process->path() / "comm", name.size() + 1) == name + '\n' &&
        is_within(read_symlink(process->path() / "cwd", ignored), real)) {
      return true;
    }
  }
  return false;
}

void start_in_background(const Words& words) {
  Words arguments{"/proc/self/exe"};
  arguments.insert(arguments.end(), words.begin(), words.end());
  try {
    const Descriptor nothing(checked(open("/dev/null", O_RDWR | O_CLOEXEC), "open(/dev/null)"));
    Process(arguments, std::vector(3, nothing.number()), true).wait();
  } catch (const SystemError&) {  // NOLINT(bugprone-empty-catch): such work only saves time.
  }
}

bool move_to_background() {
  constexpr int kLowestPriority = 19;
  return daemon(1, 1) == 0 && setpriority(PRIO_PROCESS, 0, kLowestPriority) == 0;
}

bool open_in_browser(const Path& page) {
  // The second and the last are WSL's ways to Windows.
  for (const std::string& name :
       Words{std::string(environment_variable("BROWSER")), "wslview", "xdg-open", "explorer.exe"}) {
    if (const std::optional<Path> opener = find_program(name)) {
      // A program of Windows needs its own name for the file.
      const char* const command = opener->extension() == ".exe"
                                      ? R"sh("$0" "$(wslpath -w "$1")" >/dev/null &)sh"
                                      : R"("$0" "$1" >/dev/null &)";
      return output_of({"/bin/sh", "-c", command, *opener, page}, {}).has_value();
    }
  }
  return false;
}

}  // namespace upsolve::sandbox
