// Colour and the progress line, for streams that are terminals.
#pragma once

#include <condition_variable>
#include <mutex>
#include <string>
#include <string_view>
#include <thread>

#include "run/system.hpp"

namespace upsolve::cli {

// The values are ECMA-48's.
enum class Style { strong = 1, faint = 2, bad = 31, good = 32, wary = 33 };

// For standard output. Plain in a pipe, with NO_COLOR, and on a dumb terminal.
std::string styled(Style style, std::string_view text);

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
  run::Stopwatch stopwatch_;
  bool is_drawn_ = false;
  std::jthread thread_;
};

}  // namespace upsolve::cli
