#include "sandbox/tools.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "sandbox/cancel.hpp"
#include "sandbox/poller.hpp"
#include "sandbox/process.hpp"

namespace upsolve::sandbox {
namespace {

constexpr int kToolPatienceMilliseconds = 30'000;

bool is_executable(const Path& path) {
  std::error_code ignored;
  return is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0;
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
  const Poller poller(cancel);
  const Descriptor nowhere(checked(open("/dev/null", O_RDWR | O_CLOEXEC), "open(/dev/null)"));
  Pipe pipe;
  Process tool(arguments, {nowhere.number(), pipe.writer.number(), nowhere.number()}, true);
  pipe.writer = {};
  std::string output;
  try {
    std::array<pollfd, 1> waited{{{pipe.reader.number(), POLLIN, 0}}};
    while (pipe.reader.number() >= 0 && poller.wait_for(waited, kToolPatienceMilliseconds)) {
      read_some(pipe.reader, output);
    }
  } catch (const Cancelled&) {
    tool.kill();
    throw;
  }
  if (pipe.reader.number() >= 0) tool.kill();
  return tool.wait() ? std::optional(output) : std::nullopt;
}

}  // namespace upsolve::sandbox
