// Tries out the programs that come with a problem, as a judging would use them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/verdict.hpp"
#include "judge/verify.hpp"

namespace upsolve::app {

// Each part is absent where the problem has no program for it.
struct SelfTest {
  struct Attempt {
    std::string file;
    judge::Verdict verdict;

    [[nodiscard]] bool is_caught() const {
      return verdict != judge::Verdict::accepted && verdict != judge::Verdict::judge_error &&
             verdict != judge::Verdict::compile_error;
    }
  };

  // Of the validator.
  std::optional<bool> makes_small_inputs{};
  std::optional<bool> reaches_limits{};
  std::optional<Attempt> second_reference{};
  std::vector<Attempt> wrong_programs{};

  [[nodiscard]] bool has_gone_well() const;
};

// For a problem whose reference is a program. It adds to the notes, and sets the fault if no
// program can be judged. Throws only SystemError and Cancelled.
SelfTest run_self_test(const problem::Problem& problem, const sandbox::Host& host,
                       judge::Verification& verification);

}  // namespace upsolve::app
