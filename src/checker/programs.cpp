#include "checker/programs.hpp"

#include "checker/spoil.hpp"
#include "checker/tokens.hpp"
#include "text/characters.hpp"

namespace upsolve::catalogue {

using judge::Verdict;
using problem::Assessment;
using problem::CheckerError;

Referee::Referee(TestFiles test, const Checkers& checkers, Layout layout)
    : test_(std::move(test)), layout_(layout) {
  for (const std::shared_ptr<const Checker>& checker : checkers) {
    if (test_.checker.empty() || checker->source().stem() == test_.checker) {
      checkers_.push_back(checker);
    }
  }
}

Assessment Referee::check(std::string_view input, std::string_view answer,
                          std::string_view output) const {
  if (checkers_.empty()) {
    TokenRules rules = rules_of(test_.flags);
    // Every one of Google's packages has a tolerance, which its contest gave only to decimals.
    rules.integers_are_exact = layout_ == Layout::google || layout_ == Layout::plain;
    return {compare_tokens(answer, output, rules)};
  }
  const TestTexts texts{input, answer, test_.flags};
  Assessment assessment = ask(texts, output);
  if (assessment.result.accepted()) require_discerning(texts);
  return assessment;
}

judge::Interaction Referee::interact(const sandbox::Participant& program) const {
  const std::string input = test_.input.read();
  const std::string answer = test_.answer.read();
  const TestTexts texts{input, answer, test_.flags};
  judge::Interaction interaction = checkers_.front()->interact(texts, program);
  try {
    if (!interaction.failure && interaction.assessment.result.accepted()) require_discerning(texts);
  } catch (const CheckerError& error) {
    interaction.failure = error.message();
  }
  return interaction;
}

Verdict Referee::verdict_on_answer() const {
  if (checkers_.empty()) return Verdict::accepted;
  const std::string answer = test_.answer.read();
  try {
    const bool is_right = ask({test_.input.read(), answer, test_.flags}, answer).result.accepted();
    return is_right ? Verdict::accepted : Verdict::wrong_answer;
  } catch (const CheckerError&) {
    return Verdict::judge_error;
  }
}

Assessment Referee::ask(const TestTexts& texts, std::string_view output) const {
  Assessment whole;
  for (const std::shared_ptr<const Checker>& checker : checkers_) {
    Assessment one = checker->check(texts, output);
    if (!one.result.accepted()) return one;
    if (one.points || one.share) whole = std::move(one);
  }
  return whole;
}

bool Referee::rewards(const TestTexts& texts, std::string_view output) const {
  try {
    const Assessment assessment = ask(texts, output);
    return assessment.result.accepted() && assessment.points != 0 && assessment.share != 0;
  } catch (const CheckerError&) {
    return false;
  }
}

void Referee::require_discerning(const TestTexts& texts) const {
  // Outside Google's archive, a problem may well be content with any word.
  if (is_discerning_ || !rewards(texts, nonsense_for(texts.answer)) ||
      (layout_ != Layout::google && !rewards(texts, ""))) {
    is_discerning_ = true;
    return;
  }
  throw CheckerError(text::say("the checker {} accepts nonsense too, so its AC means nothing",
                               "체커 {}이(가) 엉터리 출력도 정답으로 판정하므로 믿을 수 없습니다",
                               text::escaped(checkers_.front()->source().string())));
}

}  // namespace upsolve::catalogue
