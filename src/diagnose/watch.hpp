// Looks inside the programs of a search, through second builds that count their branches. That of a
// judged C or C++ program also has the sanitizers.
#pragma once

#include <bitset>
#include <future>
#include <memory>

#include "diagnose/search.hpp"

namespace upsolve::diagnose {

class Watch {
 public:
  Watch(const judge::Judging& judging, const SearchOptions& options);
  ~Watch();

  // The builds go on meanwhile.
  void start();
  [[nodiscard]] bool is_ready() const;
  // Waits for them.
  judge::StandIns stand_ins();

  // For an input that has passed with the stand-ins. Returns whether it has done something new:
  // taken a branch, taken it far more or less often than any before, or had a new kind of answer.
  bool note(const std::string& input, const judge::Screening& screening);
  // For a program that has passed everything. `largest` is the largest of those inputs, if it is
  // quick enough for the sanitizers.
  void add_findings(const std::string& largest, SearchReport& report);

 private:
  class Watched;

  const judge::Judging& judging_;
  bool is_long_search_;
  std::unique_ptr<Watched> program_;
  std::unique_ptr<Watched> reference_;
  std::bitset<1024> answer_kinds_;
  std::int64_t inputs_ = 0;
  // The shortest input on which only the stand-in has failed.
  std::optional<std::string> suspect_;
};

// How many conditions the program has tested on this input; 0 if that was not counted.
std::int64_t work_in(const judge::Screening& screening);

}  // namespace upsolve::diagnose
