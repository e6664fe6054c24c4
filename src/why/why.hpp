// Finds out why a program fails, by experiments on its inputs and its source: how its output
// differs, when it fails, where, and what edit mends it.
#pragma once

#include "diagnose/diagnosis.hpp"
#include "judge/judging.hpp"

namespace upsolve::why {

inline constexpr double kUsualSeconds = 10;

struct Options {
  double seconds = 0;
  // Otherwise the fix has no diff.
  bool shows_fix = false;
};

// Adds to a diagnosis whose example the judged program has failed with this verdict. It does
// nothing without a reference and a way to make inputs. `on_finding` is called whenever there is
// more to tell, and what has been told stays as it is. Cancelling keeps what has been found.
void explain(const judge::Judging& judging, judge::Verdict verdict, const Options& options,
             diagnose::Diagnosis& diagnosis, const std::function<void()>& on_finding);

}  // namespace upsolve::why
