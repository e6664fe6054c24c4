// Weighs a failure that the audit has let stand: is there still a reason to think that the program
// may be right?
#pragma once

#include <memory>
#include <vector>

#include "judge/precedents.hpp"
#include "judge/reference.hpp"

namespace upsolve::judge {

class DoubtFinder {
 public:
  // Throws CheckerError.
  using MakeInput = std::function<sandbox::MemoryFile(const problem::Source& maker)>;

  // `reference` may be null.
  DoubtFinder(const RunContext& context, Reference* reference, const problem::InputModel& model,
              const std::vector<std::unique_ptr<Helper>>& generators, MakeInput make);

  // An input `is_trusted` if the problem's authors or the user made it.
  Oddities oddities_of(const sandbox::MemoryFile& input, const Comparison& comparison,
                       bool is_trusted = false) {
    return find(input, comparison, is_trusted, false);
  }
  // For hundreds of samples of a failure that counts. It runs no solved program, and does not read
  // every precedent to learn that none has a loop.
  bool doubts(const sandbox::MemoryFile& input, const Comparison& comparison) {
    return has_doubt(find(input, comparison, false, true));
  }

 private:
  Oddities find(const sandbox::MemoryFile& input, const Comparison& comparison, bool is_trusted,
                bool is_brief);
  std::optional<Precedent> next_precedent();
  [[nodiscard]] Precedent answered(std::string input, const problem::Test* test) const;
  void add_guessed_rule(const std::string& input, Oddities& oddities) const;
  void add_broken_promises(std::string_view answer, std::string_view output,
                           Oddities& oddities) const;
  void ask_solved_programs(const sandbox::MemoryFile& input, const Comparison& comparison,
                           Oddities& oddities);

  const RunContext& context_;
  Reference* reference_;
  const std::vector<std::unique_ptr<Helper>>& generators_;
  MakeInput make_;
  // The smallest first.
  std::vector<const problem::Test*> tests_;
  std::size_t tests_used_ = 0;
  std::size_t seeds_used_ = 0;
  double seconds_generating_ = 0;
  Precedents precedents_;
  std::optional<std::vector<std::unique_ptr<Helper>>> solved_;
};

// For a wrong answer, where the statement allows many and only one is known.
std::optional<Oddity> other_answer_in(const Trial& trial, const problem::Problem& problem);

// For a function that fails an example. If an accepted one in its language does just the same, then
// the example, or upsolve's way of calling or comparing, is likelier to be at fault.
std::optional<Oddity> shared_failure_in(const Trial& trial, language::Syntax syntax,
                                        const problem::Test& test, const RunContext& context);

Doubt doubt_of(Oddity oddity, std::string input, std::string expected, const Trial& trial);

}  // namespace upsolve::judge
