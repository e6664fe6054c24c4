// The width, colour and the progress line, for streams that are terminals.
#pragma once

#include <condition_variable>
#include <mutex>
#include <string>
#include <string_view>
#include <thread>

#include "render/screen.hpp"
#include "sandbox/system.hpp"

namespace upsolve::cli {

using render::Column;
using render::Rows;
using render::Style;
using render::verbatim;

// Standard output's. It has no colour in a pipe, with NO_COLOR, and on a dumb terminal.
const render::Screen& screen();

inline std::string styled(Style style, std::string_view text) {
  return screen().styled(style, text);
}

// One line on standard error, which is rewritten in place and counts the seconds.
class Progress {
 public:
  Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { clear(); }

  // Safe on any thread.
  void show(std::string step);
  // Call it before printing anything else.
  void clear();

 private:
  void tick(const std::stop_token& stop);

  std::mutex mutex_;
  std::condition_variable_any never_;
  std::string step_;
  sandbox::Stopwatch stopwatch_;
  bool is_drawn_ = false;
  std::jthread thread_;
};

}  // namespace upsolve::cli
