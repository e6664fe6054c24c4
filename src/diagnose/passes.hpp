// What the inputs that a program has passed show of its time and memory.
#pragma once

#include "diagnose/search.hpp"

namespace upsolve::diagnose {

class Passes {
 public:
  Passes(const judge::Judging& judging, SearchReport& report)
      : judging_(judging), report_(report) {}

  void note(const std::string& input, const judge::Comparison& comparison);
  void note_screened(const std::string& input, const judge::Screening& screening);

  // The slowest of those that were only screened, if it may be the slowest of all.
  [[nodiscard]] std::optional<std::string> input_to_time() const;
  // The largest that the program was quick on, or else none.
  [[nodiscard]] const std::string& largest_quick_input() const { return largest_; }
  // If the program is near its limit and far slower than the reference.
  void warn_if_slow(bool explains);

 private:
  const judge::Judging& judging_;
  SearchReport& report_;
  std::string slowest_;
  judge::Trial slowest_trial_;
  std::string slowest_screened_;
  double screened_seconds_ = 0;
  std::string largest_;
};

}  // namespace upsolve::diagnose
