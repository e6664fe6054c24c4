#include "judge/reference.hpp"

#include <algorithm>
#include <future>

#include "algo/hash.hpp"
#include "language/source_file.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::stress {
namespace {

using catalogue::Layout;
using judge::Verdict;

constexpr double kUsualTolerance = 1e-6;

// A validator in the Kattis format answers with the exit statuses 42 and 43.
bool is_kattis_validator(const sandbox::Path& checker) {
  std::string text = sandbox::read_file(checker, language::kLargestSource).value_or("");
  std::ranges::replace_if(text, std::not_fn(text::is_word_character), ' ');
  const std::vector<std::string_view> words = text::words_of(text);
  return std::ranges::count(words, "42") > 0 && std::ranges::count(words, "43") > 0;
}

// Google's layout has exact whole numbers, and checkers that are called as testlib's are.
catalogue::Referee referee_for(const Rules& rules) {
  catalogue::TestFiles test;
  if (rules.checker.empty()) {
    test.flags = {"case_sensitive", "float_tolerance",
                  text::format("{}", rules.tolerance.value_or(kUsualTolerance))};
    return {test, {}, rules.tolerance ? Layout::legacy : Layout::google};
  }
  catalogue::Package package;
  package.layout = is_kattis_validator(rules.checker) ? Layout::legacy : Layout::google;
  const auto checker = std::make_shared<const catalogue::Checker>(rules.checker, package);
  checker->build();
  return {test, {checker}, Layout::legacy};
}

}  // namespace

Comparer::Comparer(Helper& program, Helper& reference, const Rules& rules,
                   const sandbox::Limits& usual_limits)
    : program_(program),
      reference_(reference),
      usual_limits_(usual_limits),
      has_checker_(!rules.checker.empty()),
      referee_(referee_for(rules)) {}

Round Comparer::play(const std::string& input, const sandbox::Limits& limits) {
  const sandbox::MemoryFile file(input);
  const std::shared_future<judge::Trial> reference = std::async(std::launch::async, [&] {
    return reference_.run(file, reference_.within_patience(usual_limits_));
  });
  problem::Key key;
  key.answer = [&] { return reference.get().outcome.output; };
  key.check = [&](std::string_view given, std::string_view answer, std::string_view output) {
    const bool has_answer = reference.get().ruling.verdict == Verdict::accepted;
    return has_answer ? check(given, answer, output) : problem::Assessment{};
  };
  Round round{judge::try_test({}, {.name = "", .write_input = {}, .key = key}, program_.program(),
                              file, limits),
              reference.get()};
  if (round.has_reference_failed()) {
    round.program.ruling = {Verdict::judge_error, round.reference.ruling.message};
  } else if (round.program.ruling.verdict != Verdict::accepted) {
    answers_[algo::hash_of(input)] = round.reference.outcome.output;
  }
  return round;
}

problem::Assessment Comparer::check(std::string_view input, std::string_view answer,
                                    std::string_view output) const {
  problem::Assessment assessment = referee_.check(input, answer, output);
  if (assessment.result.accepted() || !has_checker_) return assessment;
  const std::optional<Finding> fault = referee_.check(input, answer, answer).result.rejection;
  if (!fault) return assessment;
  throw problem::CheckerError(text::say(
      "the checker rejects the reference's own output, so one of those two is wrong ({})",
      "체커가 기준 풀이의 출력도 오답으로 판정합니다. 둘 중 하나가 틀렸습니다({})", fault->cause));
}

std::string Comparer::answer_to(const std::string& input) const {
  const auto answer = answers_.find(algo::hash_of(input));
  return answer != answers_.end() ? answer->second : "";
}

}  // namespace upsolve::stress
