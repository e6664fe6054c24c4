// A reference, a generator or a validator that is a program.
#pragma once

#include <mutex>
#include <optional>

#include "judge/trial.hpp"
#include "language/compilation.hpp"
#include "language/memo.hpp"
#include "language/quick_runner.hpp"
#include "problem/problem.hpp"

namespace upsolve::judge {

// On more than this, starting a program is not most of its cost, and its time and memory matter.
inline constexpr std::size_t kLargestQuickInput = 64 << 10;

// What all the programs of one judging are built and run with.
struct RunContext {
  const problem::Problem& problem;
  const language::Cache& cache;
  const sandbox::Host& host;
  // The user's -I and -D, which are also for the helpers that the user has named.
  language::SourceOptions options;
  // Of the program that is judged.
  sandbox::Limits limits;
  // It is a function, and by its signature no result is past 32 bits.
  bool returns_int = false;

  static RunContext without_program(const problem::Problem& problem, const language::Cache& cache,
                                    const sandbox::Host& host) {
    sandbox::Limits limits;
    limits.output_bytes = problem.limits.output_bytes.value_or(limits.output_bytes);
    return {problem, cache, host, {}, limits};
  }
};

// Nothing where the file's name is to tell.
std::optional<std::string> installed_language_of(const problem::Source& source);
// For a program of the user's, to be built and run as on the problem's site.
language::SourceOptions as_on_site(language::SourceOptions options, const problem::Limits& limits);
language::SourceOptions options_for(const problem::Source& source, const RunContext& context);
problem::Allowance allowance_for(const language::LanguageEntry& language,
                                 const problem::Allowances& allowances);

class Helper : public language::Compilation {
 public:
  // Throws InputError and UsageError.
  Helper(const problem::Source& source, const RunContext& context);

  [[nodiscard]] const problem::Source& origin() const { return origin_; }
  [[nodiscard]] bool may_be_slow() const { return origin_.pace == problem::Pace::any; }

  // Any output is accepted. `arguments` follow the source's own.
  Trial run(const sandbox::MemoryFile& input, const sandbox::Words& arguments = {});
  // For a generator.
  Trial generate(std::uint64_t seed, int size);
  // For a reference. An earlier judging's run on a large input will do.
  Trial answer(const sandbox::MemoryFile& input);
  // For work that must be done, however long it takes within reason.
  Trial run_at_leisure(const sandbox::MemoryFile& input, const sandbox::Words& arguments = {});

  // These are safe on any thread, while the others are not in use. They give nothing where only an
  // ordinary run can tell.
  std::optional<sandbox::Served> answer_quickly(std::string_view input);
  std::optional<sandbox::Served> generate_quickly(std::uint64_t seed, int size);
  language::QuickRunner& quick_runner();
  [[nodiscard]] double quick_seconds() const;

  // The problem's limits, for a program in its language.
  [[nodiscard]] const sandbox::Limits& limits() const { return limits_; }
  // One that may be slow gets well over the limit until it has ended once, and from
  // then on less, so that little time goes in waiting. Others get the limit.
  [[nodiscard]] sandbox::Limits patience() const;
  [[nodiscard]] bool has_ever_finished() const { return quickest_.has_value(); }
  // The CPU time of its shortest ordinary run, which is mostly its start.
  [[nodiscard]] double start_seconds() const { return quickest_.value_or(0); }

 private:
  Trial run_under(const sandbox::Limits& limits, const sandbox::MemoryFile& input,
                  const sandbox::Words& arguments);
  [[nodiscard]] sandbox::Words seed_arguments(std::uint64_t seed, int size) const;
  std::optional<sandbox::Served> run_quickly(std::string_view input,
                                             const sandbox::Words& arguments, bool may_be_kept);
  language::Memo& memo();

  problem::Source origin_;
  sandbox::Limits limits_;
  std::optional<double> quickest_;
  // For making these two, each when it is first needed.
  std::mutex making_;
  std::unique_ptr<language::QuickRunner> quick_runner_;
  std::unique_ptr<language::Memo> memo_;
};

}  // namespace upsolve::judge
