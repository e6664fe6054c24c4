#include "checker/tokens.hpp"

#include <algorithm>
#include <cmath>

#include "text/characters.hpp"
#include "text/excerpt.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::checker {
namespace {

using text::say;

// Two decimals this near are probably the same number, printed in two ways.
constexpr TokenRules kUsualTolerance{.absolute_tolerance = 1e-6, .relative_tolerance = 1e-6};

bool is_space(char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }

struct Token {
  std::string_view space;
  // Empty at the end.
  std::string_view word;
};

Token take_token(std::string_view& rest) {
  const char* const start = rest.data();
  const char* const end = start + rest.size();
  const char* word = start;
  while (word != end && is_space(*word)) ++word;
  const char* word_end = word;
  while (word_end != end && !is_space(*word_end)) ++word_end;
  rest = {word_end, end};
  return {{start, word}, {word, word_end}};
}

// "1E5" is not one, being as likely a word or a hexadecimal number.
bool is_decimal(std::string_view number) {
  return number.find_first_of("+-", 1) != std::string_view::npos || text::contains(number, ".");
}

bool is_near(long double expected, long double got, const TokenRules& rules) {
  const long double error = std::abs(expected - got);
  // An error of just the tolerance passes, though neither is exact in binary.
  constexpr long double kRounding = 1 + 1e-9L;
  return (rules.absolute_tolerance && error <= *rules.absolute_tolerance * kRounding) ||
         (rules.relative_tolerance &&
          error <= *rules.relative_tolerance * std::abs(expected) * kRounding);
}

Message shown(std::string_view word) {
  if (word.empty()) return say("the end of the output", "출력의 끝");
  return {text::quoted(word), text::quoted(word)};
}

// Nothing if the word passes.
std::optional<Message> fault_in(std::string_view word, std::string_view expected,
                                const TokenRules& rules) {
  if (word == expected) return std::nullopt;
  const bool only_case_differs =
      word.size() == expected.size() && text::lower_case(word) == text::lower_case(expected);
  if (only_case_differs && !rules.case_sensitive) return std::nullopt;
  const std::optional<long double> wanted = text::number_in(expected);
  const std::optional<long double> got = text::number_in(word);
  const bool has_tolerance = (rules.absolute_tolerance || rules.relative_tolerance) &&
                             (!rules.integers_are_exact || is_decimal(expected));
  if (wanted && got && has_tolerance && is_near(*wanted, *got, rules)) return std::nullopt;

  Message fault =
      say("expected {}, found {}", "와야 할 것: {}. 실제: {}", shown(expected), shown(word));
  if (only_case_differs) return say("{}; letter case matters", "{}. 대소문자를 구별합니다", fault);
  if (!wanted || !got) return fault;
  if (has_tolerance) {
    return say("{}, which is off by {:.3g} where the tolerance is {:g}",
               "{}. 오차 {:.3g}, 허용 오차 {:g}", fault,
               static_cast<double>(std::abs(*wanted - *got)),
               std::max(rules.absolute_tolerance, rules.relative_tolerance).value_or(0));
  }
  if (!is_decimal(expected) || !is_near(*wanted, *got, kUsualTolerance)) return fault;
  return say(
      "{}; no tolerance is set, as by `validator_flags: float_tolerance 1e-6` in problem.yaml",
      "{}. 허용 오차가 없습니다. problem.yaml에 `validator_flags: float_tolerance 1e-6`처럼 "
      "지정할 수 있습니다",
      fault);
}

class TokenChecker final : public problem::Checker {
 public:
  TokenChecker(const TokenRules& rules, Traits traits)
      : Checker(std::move(traits)), rules_(rules) {}

  [[nodiscard]] problem::Assessment check(const sandbox::Host& /*host*/,
                                          const problem::TestData& test,
                                          std::string_view output) const override {
    return {.result = compare_tokens(test.answer, output, rules_), .needs_line = true};
  }

 private:
  TokenRules rules_;
};

}  // namespace

TokenRules rules_of(const std::vector<std::string>& flags) {
  TokenRules rules;
  for (std::size_t i = 0; i < flags.size(); ++i) {
    const std::string& flag = flags[i];
    const bool is_absolute = flag == "float_tolerance" || flag == "float_absolute_tolerance";
    const bool is_relative = flag == "float_tolerance" || flag == "float_relative_tolerance";
    if (flag == "case_sensitive") {
      rules.case_sensitive = true;
    } else if (flag == "space_change_sensitive") {
      rules.space_change_sensitive = true;
    } else if (!is_absolute && !is_relative) {
      throw UsageError(say("the default validator has no flag {}",
                           "기본 검증기에 없는 옵션입니다: {}", text::quoted(flag)));
    } else {
      const long double tolerance =
          ++i < flags.size() ? text::number_in(flags[i]).value_or(-1) : -1;
      if (tolerance < 0) {
        throw UsageError(say("{} needs a number that is not negative",
                             "{} 뒤에는 음이 아닌 수가 와야 합니다", flag));
      }
      if (is_absolute) rules.absolute_tolerance = static_cast<double>(tolerance);
      if (is_relative) rules.relative_tolerance = static_cast<double>(tolerance);
    }
  }
  return rules;
}

CheckResult compare_tokens(std::string_view answer, std::string_view output,
                           const TokenRules& rules) {
  std::string_view rest = output;
  for (int case_number = 0;;) {
    const Token expected = take_token(answer);
    const Token got = take_token(rest);
    const bool starts_line = got.space.data() == output.data() || expected.space.ends_with('\n');
    if (starts_line && expected.word.starts_with('#')) {
      case_number = text::leading_number(expected.word.substr(1)).value_or(case_number);
    } else if (expected.word == "Case" && answer.starts_with(" #")) {
      case_number = text::leading_number(answer.substr(2)).value_or(case_number);
    }

    std::optional<Message> fault = fault_in(got.word, expected.word, rules);
    const char* spot = got.word.data();
    if (!fault && rules.space_change_sensitive && got.space != expected.space) {
      spot = got.space.data();
      fault = say("spacing matters here: expected {}, found {}",
                  "이 문제는 공백도 채점합니다. 와야 할 것: {}. 실제: {}",
                  text::quoted(expected.space), text::quoted(got.space));
    }
    if (fault) {
      const text::Position at = text::Position().after({output.data(), spot});
      return {Finding{{"output", at.line, at.column, case_number}, *fault}};
    }
    if (expected.word.empty()) return {};
  }
}

std::shared_ptr<const problem::Checker> by_tokens(const TokenRules& rules, const std::string& flags,
                                                  bool is_strict) {
  const Message description =
      flags.empty() ? say("word by word", "단어별 비교")
                    : say("word by word ({})", "단어별 비교 ({})", text::escaped(flags));
  return std::make_shared<const TokenChecker>(
      rules, problem::Checker::Traits{
                 .description = description, .has_one_answer = true, .is_strict = is_strict});
}

}  // namespace upsolve::checker
