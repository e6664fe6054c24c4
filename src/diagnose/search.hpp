// Looks for an input on which a program differs from the reference, where no stored test shows one.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "diagnose/coverage.hpp"
#include "diagnose/diagnosis.hpp"
#include "judge/judging.hpp"
#include "judge/report.hpp"

namespace upsolve::diagnose {

inline constexpr text::Phrase kNothingCompared{
    "nothing was compared, since the reference printed nothing for any input. A program must read "
    "standard input and print its answer, unless it is a function named `solution` or in `class "
    "Solution`",
    "기준 풀이가 어느 입력에도 아무것도 출력하지 않아 비교한 것이 없습니다. 프로그램은 표준 입력을 "
    "읽고 답을 출력해야 합니다. 함수는 `solution`이거나 `class Solution`에 있어야 호출됩니다"};

struct SearchOptions {
  // Instead of those that the generators and the input model make. The model also shrinks this one.
  std::optional<std::string> input{};
  std::uint64_t seed = 1;
  // Without it, the model's, or else what suits a generator.
  std::optional<int> max_size{};
  // The search ends at whichever comes first. In a round, each source of inputs does its share.
  bool ends_after_round = false;
  std::optional<double> seconds{};
  std::optional<std::int64_t> runs{};
  // It goes on for up to so much longer, if that is what it takes to reach the limits.
  double seconds_for_limits = 0;
  bool diagnoses = true;
  std::optional<double> diagnosis_seconds{};
};

// Whose fault it is, and on what.
struct Fault {
  judge::Party party;
  // Nothing for the checker, or for a source that does not compile.
  std::optional<judge::SourceText> source{};
  std::string compiler_output{};
  std::optional<sandbox::Record> record{};
  std::string errors{};
  // The generator, and what it was given. The size is 0 if it takes none.
  std::string generator{};
  std::optional<std::uint64_t> seed{};
  int size = 0;
  Diagnosis diagnosis{};
};

struct Dropped {
  std::int64_t inputs = 0;
  // Those of them that the program would have failed.
  std::int64_t failures = 0;
  Message first_reason{};
};

// Plain data, which outlives the judging.
struct SearchReport {
  // JE for a fault that is not the program's.
  judge::Verdict verdict = judge::Verdict::accepted;
  Message message{};
  std::optional<Fault> fault{};
  // Different inputs, up to and with the first that failed, and the time that they took.
  Coverage compared{};
  double seconds = 0;
  // Those that the reference or the generator could not finish.
  std::int64_t skipped = 0;
  // Of those, the ones on which the program was still watched for crashes and broken limits.
  Coverage unanswered{};
  std::vector<Message> warnings{};
  // By a reference, or by a checker that needs none. Otherwise `compared` has the inputs on which
  // it did not crash or break a limit.
  bool checks_answers = true;
  // The reference printed nothing at all, as a function that is never called does.
  bool is_silent = false;
  // Empty if there is a fault.
  std::vector<judge::Doubt> doubts{};
  // Of `compared`: those from generators, and the small ones from the model.
  std::int64_t generated = 0;
  std::int64_t modelled = 0;
  // Inputs that could not be trusted, by the reason.
  std::map<judge::Drop::Kind, Dropped> dropped{};
  // The most time and memory that the program took on an input that it passed.
  sandbox::Record heaviest{};
  std::optional<Slowest> slowest{};
  std::optional<Branches> branches{};
  // Its time ran out before its inputs had grown as large as they can.
  bool is_cut_short = false;
  // The sanitizers have found a fault, on an input that the program passed.
  bool has_undefined_behaviour = false;
  // Every legal input was compared.
  bool is_exhaustive = false;

  void drop(const judge::Drop& why, bool would_fail);
  [[nodiscard]] std::int64_t inputs_run() const { return compared.inputs + unanswered.inputs; }
  [[nodiscard]] Message why_nothing_was_run() const;
};

// For a judging that has been built. If it is cancelled it returns what it has found so far, or
// throws Cancelled where that is nothing. Throws SystemError.
SearchReport search(const judge::Judging& judging, const SearchOptions& options);

}  // namespace upsolve::diagnose
