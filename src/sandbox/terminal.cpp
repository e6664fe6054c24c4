#include "sandbox/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

namespace upsolve::sandbox {

bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) == 1; }

std::optional<int> columns_of(Stream stream) {
  winsize size{};
  ioctl(static_cast<int>(stream), TIOCGWINSZ, &size);
  return size.ws_col > 0 ? std::optional<int>(size.ws_col) : std::nullopt;
}

}  // namespace upsolve::sandbox
