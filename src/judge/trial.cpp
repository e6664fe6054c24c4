#include "judge/trial.hpp"

#include "judge/interaction.hpp"

namespace upsolve::judge {
namespace {

// It tells a slow program from one that prints without end, so a reference is asked only for that.
std::size_t answer_bytes_of(const AnswerKey& key, const sandbox::Outcome& outcome) {
  if (key.answer_bytes > 0 || !may_print_without_end(outcome)) return key.answer_bytes;
  try {
    return key.answer().size();
  } catch (const problem::CheckerError&) {
    return outcome.output.size();
  }
}

}  // namespace

Trial try_program(language::Program& program, const sandbox::MemoryFile& input,
                  const sandbox::Limits& limits, const AnswerKey& key) {
  if (const problem::Interactor* const interactor = key.checker.as_interactor()) {
    return try_dialogue(*interactor, {input, key.answer()}, program, limits);
  }
  Trial trial{program.run(input, limits), {}};
  const sandbox::Outcome& outcome = trial.outcome;
  const std::size_t data_bytes = input.size() + answer_bytes_of(key, outcome);
  if (auto ruling = ruling_on_run(program, outcome, limits, data_bytes)) {
    trial.ruling = std::move(*ruling);
    return trial;
  }
  try {
    const std::string answer = key.checker.traits().needs_answer ? key.answer() : "";
    trial.ruling = ruling_of(key.checker, program.host(), {input, answer}, outcome.output);
  } catch (const problem::CheckerError& error) {
    trial.ruling = {Verdict::judge_error, error.message()};
  }
  if (trial.ruling.verdict == Verdict::wrong_answer) {
    trial.ruling = ruling_on_threads(program, outcome, limits).value_or(trial.ruling);
  }
  return trial;
}

Trial try_unchecked(language::Program& program, const sandbox::MemoryFile& input,
                    const sandbox::Limits& limits, const sandbox::Words& arguments) {
  Trial trial{program.run(input, limits, arguments), {}};
  std::optional<Ruling> ruling = ruling_on_run(program, trial.outcome, limits, input.size());
  if (!ruling) ruling = ruling_on_threads(program, trial.outcome, limits);
  trial.ruling = ruling.value_or(Ruling{});
  return trial;
}

Ruling ruling_of(const problem::Checker& checker, const sandbox::Host& host,
                 const problem::TestData& test, std::string_view output) {
  try {
    return ruling_on_output(checker.check(host, test, output));
  } catch (const problem::CheckerError& error) {
    return {Verdict::judge_error, error.message()};
  }
}

// A checker that needs the answer would reject a right output for want of it. So a rejection counts
// only if it stands when the output itself is given as the answer.
std::optional<Ruling> ruling_without_answer(const problem::Checker& checker,
                                            const sandbox::Host& host,
                                            const sandbox::MemoryFile& input,
                                            std::string_view output) {
  if (!checker.traits().is_program || checker.as_interactor() != nullptr) return std::nullopt;
  try {
    const problem::Assessment alone = checker.check(host, {input, ""}, output);
    if (alone.result.accepted()) return ruling_on_output(alone);
  } catch (const problem::CheckerError&) {  // NOLINT(bugprone-empty-catch): it reads the answer.
  }
  try {
    const CheckResult result = checker.check_answer(host, {input, output});
    return result.accepted() ? std::nullopt : std::optional(ruling_on_output({result}));
  } catch (const problem::CheckerError&) {
    return std::nullopt;
  }
}

}  // namespace upsolve::judge
