// Finding out which of the problems under a folder can be judged.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/judging.hpp"
#include "judge/verify.hpp"

namespace upsolve::app {

// The programs that come with a problem, tried out as a judging would use them. Each part is absent
// where the problem has no program for it.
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

struct VerifiedFolder {
  enum class State { ok, unproven, partial, failed };

  std::string folder;
  // Empty unless it loads.
  std::string layout{};
  judge::Verification result{};
  std::optional<SelfTest> self_test{};

  [[nodiscard]] State state() const;
};

struct VerifyRequest {
  // A folder, a zip file or a collection's name.
  std::string root;
  // Only so many of its problems, drawn by the seed.
  std::optional<std::size_t> sample{};
  std::uint64_t seed = 1;
};

// Throws UsageError if the root is none of those, SystemError and Cancelled.
std::vector<VerifiedFolder> verify_folders(
    const VerifyRequest& request, const sandbox::Host& host, const judge::OnStep& on_step,
    const std::function<void(const VerifiedFolder&)>& on_folder);

}  // namespace upsolve::app
