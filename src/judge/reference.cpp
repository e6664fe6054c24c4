#include "judge/reference.hpp"

#include <future>

#include "algo/hash.hpp"

namespace upsolve::judge {
namespace {

// A rejection says nothing of the program if the reference would get one too.
std::optional<Message> fault_of(const problem::Checker& checker, const sandbox::Host& host,
                                const problem::TestData& test) {
  try {
    const std::optional<Finding> fault = checker.check_answer(host, test).rejection;
    if (!fault) return std::nullopt;
    return text::say(
        "the checker rejects the reference's own output, so one of those two is wrong ({})",
        "체커가 기준 풀이의 출력도 오답으로 판정합니다. 둘 중 하나가 틀렸습니다({})", fault->cause);
  } catch (const problem::CheckerError& error) {
    return error.message();
  }
}

}  // namespace

Comparison Reference::compare(language::Program& program, const problem::Checker& checker,
                              const sandbox::MemoryFile& input, const sandbox::Limits& limits,
                              bool is_own_test) {
  if (!helper_) {
    return {
        try_program(program, input, limits, {checker, [&] { return answer_to(input.source()); }})};
  }
  const std::shared_future<Trial> own = std::async(std::launch::async, [&] {
    return is_own_test && !helper_->may_be_slow() ? helper_->run_at_leisure(input)
                                                  : helper_->answer(input);
  });
  const auto answer = [&] {
    if (own.get().ruling.verdict == Verdict::accepted) return own.get().outcome.output;
    throw problem::CheckerError(own.get().ruling.message);
  };
  Comparison comparison{try_program(program, input, limits, {checker, answer}), own.get()};
  comparison.is_answered = !comparison.has_reference_failed();
  Ruling& ruling = comparison.program.ruling;
  const std::string& right = comparison.reference.outcome.output;
  std::optional<Drop>& drop = comparison.drop;
  if (comparison.has_reference_failed()) {
    drop = {Drop::Kind::reference_failed, comparison.reference.ruling.message};
  } else if (ruling.verdict == Verdict::accepted) {
    return comparison;
  } else {
    answers_[algo::hash_of(input.text())] = right;
    const std::optional<Message> fault = ruling.verdict == Verdict::wrong_answer
                                             ? fault_of(checker, program.host(), {input, right})
                                             : std::nullopt;
    if (fault || ruling.verdict == Verdict::judge_error) {
      drop = {Drop::Kind::checker_failed, fault.value_or(ruling.message)};
    } else if (audit_ && !is_own_test) {
      drop = audit_->reason_to_drop(input, comparison.reference, comparison.program);
    } else if (audit_ && ruling.verdict == Verdict::wrong_answer) {
      drop = audit_->fault_in_answer(input, comparison.reference, comparison.program);
    }
  }
  if (drop) {
    comparison.dropped_verdict =
        std::exchange(ruling, {Verdict::judge_error, drop->reason}).verdict;
  }
  return comparison;
}

std::string Reference::answer_to(text::Source input) {
  if (!helper_) return solver_(input);
  const std::string whole = input.rest();
  const auto known = answers_.find(algo::hash_of(whole));
  if (known != answers_.end()) return known->second;
  const Trial trial = helper_->run(sandbox::MemoryFile(whole));
  return trial.ruling.verdict == Verdict::accepted ? trial.outcome.output : "";
}

}  // namespace upsolve::judge
