// The detectors that cause.cpp lists. Each looks for one mistake, adds what it has seen to the
// diagnosis, and returns whether that is the cause.
#pragma once

#include "diagnose/diagnosis.hpp"
#include "diagnose/probes.hpp"

namespace upsolve::diagnose {

struct Inquiry {
  const Subject& subject;
  // On the smallest failing input. `expected` is empty if no right output is known.
  std::string expected;
  std::string got;
  // Null if the program cannot be run on other inputs.
  Probes* probes = nullptr;
};

// In runs.cpp.
bool detect_varying_results(const Inquiry& inquiry, Diagnosis& diagnosis);
bool detect_deep_recursion(const Inquiry& inquiry, Diagnosis& diagnosis);
// In numbers.cpp.
bool detect_overflow(const Inquiry& inquiry, Diagnosis& diagnosis);
bool detect_rounding(const Inquiry& inquiry, Diagnosis& diagnosis);
// In carry_over.cpp.
bool detect_cases_that_pass_alone(const Inquiry& inquiry, Diagnosis& diagnosis);
bool detect_unread_input(const Inquiry& inquiry, Diagnosis& diagnosis);
bool detect_kept_state(const Inquiry& inquiry, Diagnosis& diagnosis);
// Each in a file of its own.
bool detect_overread(const Inquiry& inquiry, Diagnosis& diagnosis);
bool detect_exit_status(const Inquiry& inquiry, Diagnosis& diagnosis);
bool detect_debug_output(const Inquiry& inquiry, Diagnosis& diagnosis);
bool detect_wrong_label(const Inquiry& inquiry, Diagnosis& diagnosis);
bool detect_known_mistake(const Inquiry& inquiry, Diagnosis& diagnosis);

}  // namespace upsolve::diagnose
