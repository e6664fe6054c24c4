// A problem's reference, at work for one judging: it makes any legal input a test.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <unordered_map>

#include "judge/audit.hpp"
#include "problem/problem.hpp"

namespace upsolve::judge {

struct Comparison {
  // JE if the reference or the checker failed, since nothing is then known of the program.
  Trial program;
  // Empty unless the reference is a program.
  Trial reference{};
  // Whether that has given an answer.
  bool is_answered = false;
  // False if nothing could tell whether the output is right.
  bool is_checked = true;
  // Why the program's failure was turned into JE.
  std::optional<Drop> drop{};
  // What it would have been.
  Verdict dropped_verdict = Verdict::accepted;

  [[nodiscard]] bool has_reference_failed() const {
    return reference.ruling.verdict != Verdict::accepted;
  }
};

class Reference {
 public:
  explicit Reference(problem::Solver solver) : solver_(std::move(solver)) {}
  // It has been built. `audit` may be null.
  Reference(std::unique_ptr<Helper> helper, std::unique_ptr<Audit> audit)
      : helper_(std::move(helper)), audit_(std::move(audit)) {}

  // These are null unless it is a program.
  [[nodiscard]] Helper* helper() const { return helper_.get(); }
  [[nodiscard]] Audit* audit() const { return audit_.get(); }

  // Two programs run side by side. `limits` are for `program`. A problem's own test is known to
  // be legal, and is worth waiting for.
  Comparison compare(language::Program& program, const problem::Checker& checker,
                     const sandbox::MemoryFile& input, const sandbox::Limits& limits,
                     bool is_own_test = false);
  // Empty if it fails on this input.
  std::string answer_to(text::Source input);

 private:
  problem::Solver solver_;
  std::unique_ptr<Helper> helper_;
  std::unique_ptr<Audit> audit_;
  // For inputs that the program failed, by their hash. Once cancelled, the helper cannot be asked.
  std::unordered_map<std::uint64_t, std::string> answers_;
};

}  // namespace upsolve::judge
