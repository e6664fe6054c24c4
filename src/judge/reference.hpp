// Runs the program and the reference on one input, side by side, and compares what they print.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>

#include "checker/programs.hpp"
#include "judge/helper.hpp"

namespace upsolve::stress {

struct Rules {
  // A source or a folder. Empty to compare word by word.
  std::string checker{};
  // For all numbers. Without it, decimals have the usual one and whole numbers are exact.
  std::optional<double> tolerance{};
};

struct Round {
  // JE if the reference or the checker failed, since nothing is then known of the program.
  judge::Trial program;
  judge::Trial reference;

  [[nodiscard]] bool has_reference_failed() const {
    return reference.ruling.verdict != judge::Verdict::accepted;
  }
};

class Comparer {
 public:
  // Both are built. Throws CheckerError if the checker cannot be.
  Comparer(Helper& program, Helper& reference, const Rules& rules,
           const sandbox::Limits& usual_limits);

  // `limits` are for the program.
  Round play(const std::string& input, const sandbox::Limits& limits);
  // The reference's output for an input on which the program has failed; empty for any other.
  [[nodiscard]] std::string answer_to(const std::string& input) const;

 private:
  [[nodiscard]] problem::Assessment check(std::string_view input, std::string_view answer,
                                          std::string_view output) const;

  Helper& program_;
  Helper& reference_;
  sandbox::Limits usual_limits_;
  bool has_checker_;
  catalogue::Referee referee_;
  // By the input's hash. After Ctrl-C the reference cannot be asked again.
  std::unordered_map<std::uint64_t, std::string> answers_;
};

}  // namespace upsolve::stress
