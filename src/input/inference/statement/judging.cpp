#include "input/inference/statement/judging.hpp"

#include <algorithm>

#include "input/inference/statement/pattern.hpp"
#include "input/inference/statement/sentences.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::inference {
namespace {

// Anything else is the story's, or misread.
constexpr double kLongestStatedSeconds = 600;
constexpr double kLeastStatedMb = 4;
constexpr double kMostStatedMb = 1 << 16;
constexpr std::size_t kLongestQuotedRule = 300;

double amount_of(const std::string& digits) {
  return static_cast<double>(text::number_in(text::replaced(digits, ",", "")).value_or(0));
}

// Where each language has its own, as in "C++의 경우 1초 / Java의 경우 2초", the longest.
std::optional<double> seconds_in(std::string_view words) {
  static const Pattern kTime(
      R"((?i)(\d[\d,]*(?:\.\d+)?) ?(?:(ms|millisec)|(min)|s(?:ec|\b)|초|秒))", "1,500 ms");
  double longest = 0;
  for (const Match& time : kTime.all_in(words)) {
    const double unit = time.groups[3].empty() ? 1 : 60;
    longest = std::max(longest, amount_of(time[1]) * unit / (time.groups[2].empty() ? 1 : 1000));
  }
  return longest > 0 && longest <= kLongestStatedSeconds ? std::optional(longest) : std::nullopt;
}

std::optional<int> megabytes_in(std::string_view words) {
  static const Pattern kSize(
      R"((?i)(\d[\d,]*(?:\.\d+)?) ?(?:(gi?b|gigab)|(ki?b|kilob)|mi?b|me[gb][ai]b|메가))",
      "256 megabytes");
  const std::vector<Match> sizes = kSize.all_in(words);
  if (sizes.empty()) return std::nullopt;
  const Match& size = sizes.front();
  const double megabytes = amount_of(size[1]) * (size.groups[2].empty() ? 1 : 1024) /
                           (size.groups[3].empty() ? 1 : 1024);
  if (megabytes < kLeastStatedMb || megabytes > kMostStatedMb) return std::nullopt;
  return static_cast<int>(megabytes);
}

void read_resources(std::string_view whole, StatedJudging& judging) {
  static const Pattern kTable(
      R"(시간 ?제한[\s|]+메모리 ?제한[^\d]{0,160}(\d[\d.]* ?초[^\d]{0,120}\d+ ?MB))",
      "시간 제한 메모리 제한 제출 2 초 128 MB");
  // "A time limit" and "제한 시간은" are the story's.
  static const Pattern kTime(
      R"((?im)(?:(?<!\ba |the )time limit(?: per test(?: set)?)?|시간 ?제한|제한 ?시간(?= ?:)|実行時間制限)[\s:|*]*(\d[\d,.]* ?\S+))"
      R"(|^\W*시간 ?: (.*테스트 ?케이스.*))",
      "time limit per test: 2 seconds");
  static const Pattern kMemory(
      R"((?im)(?:memory limit(?: per test)?|메모리 ?제한|メモリ制限)[\s:|*]*(\d[\d,.]* ?\S+))"
      R"(|^\W*메모리 ?: (힙.*))",
      "메모리 제한: 256MB");
  if (const std::vector<Match> table = kTable.all_in(whole); !table.empty()) {
    judging.seconds = seconds_in(table.front().groups[1]);
    judging.memory_mb = megabytes_in(table.front().groups[1]);
    judging.is_baekjoons = true;
    return;
  }
  for (const Match& time : kTime.all_in(whole)) {
    if (!judging.seconds) judging.seconds = seconds_in(time[1] + time[2]);
  }
  for (const Match& memory : kMemory.all_in(whole)) {
    if (!judging.memory_mb) judging.memory_mb = megabytes_in(memory[1] + memory[2]);
  }
}

void read_tolerance(std::string_view sentence, StatedJudging& judging) {
  static const Pattern kError(
      R"((?i)오차|誤差|\berrors?\b|precision|toleran|accura|(?:answer|output).*(?:differ|within))",
      "absolute or relative error");
  static const Pattern kAmount(
      R"((?:(\d(?:\.\d+)?) ?[×·*x] ?)?10 ?(?:\^|<sup>)? ?[({]? ?- ?(\d\d?)\b|(?<![\w.])(\d)[eE]-(\d\d?)\b|(?<![\d.])(0\.0+[15])(?![\d%]))",
      "at most 10^-6");
  static const Pattern kAbsolute("(?i)absolute|절대|絶対", "absolute error");
  static const Pattern kRelative("(?i)relative|상대|相対", "상대 오차");
  if (judging.absolute_tolerance || judging.relative_tolerance || !kError.is_in(sentence)) return;
  const std::vector<Match> amounts = kAmount.all_in(sentence);
  if (amounts.empty()) return;
  const Match& amount = amounts.front();
  const std::string factor = amount[1] + amount[3];
  const std::string power = (factor.empty() ? "1" : factor) + "e-" + amount[2] + amount[4];
  const double tolerance = amount_of(amount.groups[5].empty() ? power : amount[5]);
  const bool is_absolute = kAbsolute.is_in(sentence);
  const bool is_relative = kRelative.is_in(sentence);
  if (is_absolute || !is_relative) judging.absolute_tolerance = tolerance;
  if (is_relative || !is_absolute) judging.relative_tolerance = tolerance;
}

// Of the output. A story's words may be compared without case, and yet be printed in capitals.
bool frees_case(std::string_view sentence) {
  static const Pattern kAnyCase(
      R"((?i)\b(?:can|may|allowed to) (?:be )?(?:print|output|write).{0,70}\bin (?:any|arbitrary|either|whatever) )"
      R"((?:letter )?(?:case|register|upper)|(?:judge|checker|output|answer) is case[- ]insensitive|)"
      R"((?:print|output).{0,70}\((?:case[- ]insensitive|in any case)|(?:print|output).{0,70} in any case \(|)"
      "(?:출력|정답)(?:은|할 때| 시|에서)[^,]{0,20}대소문자.{0,8}(?:(?:구분|구별)하지 "
      "않|(?:상관|관계) ?없)|"
      "대소문자.{0,16}출력해도",
      "You can print each letter in any case.");
  return kAnyCase.is_in(sentence);
}

bool frees_answer(std::string_view sentence) {
  static const Pattern kAny(
      R"((?i)(?<!not |n't )\b(?:print|output|return|report|find|give)(?:ing)?(?: out)? (?:any|an arbitrary)(?: one)?)"
      R"((?: ?[.,)]|$| of (?:them|th|its)| (?:such|valid|correct|possible|optimal|suitable|solution|answer|way)| that\b)|)"
      R"((?:multiple|several|many|more than one) .{0,80}(?<!not |n't )\b(?:print|output)(?: out)? (?:any|one of them)\b(?! extra)|)"
      R"(\bany (?:one|of|such|valid|correct|solution|answer|will).{0,60}(?:accepted|acceptable|considered correct|will do|(?:may|can) be (?:printed|output))|)"
      R"((?<!not |n't )\b(?:print|output)(?:ed)? .{0,60}in (?:any|arbitrary) order|)"
      R"(아무(?![도런]| ?것도) ?\S{1,8}(?: \S{1,6})?나 ?.{0,24}출력|아무 (?:\S+ ){0,2}\S+[을를] 출력|출력.{0,20}아무 ?(?:거나|것이나)|)"
      R"((?:여러|둘 이상|두 ?(?:개|가지) 이상|다수|유일하지).{0,40}(?:중|면|경우|때)\S* (?:아무 |임의의 |임의로 |어느 )?(?:하나|한 ?(?:가지|개|곳))(?:만을?|[을를]|의 \S+)? 출력|)"
      R"((?:어느|어떤|어떠한|무엇).{0,14}출력(?:해|하여|하더라)도|임의의 .{0,14}출력|)"
      R"(출력.{0,8}순서[는가와에]? ?(?:상관|관계) ?없|순서[와에]? ?(?:상관|관계) ?없이 .{0,50}출력|どれを出力しても)",
      "If there are several, print any of them.");
  // "If there are several, print the smallest" leaves one.
  static const Pattern kChosen(
      "(?i)(?:print|output) the (?:one|lexico|smallest|largest|first)|"
      "(?:여러|둘 이상).*(?:사전 ?순|가장|제일)(?!.*아무)",
      "Print the lexicographically smallest.");
  static const Pattern kOfRounding("(?i)error|오차", "any answer with a small error");
  return kAny.is_in(sentence) && !kChosen.is_in(sentence) && !kOfRounding.is_in(sentence);
}

}  // namespace

StatedJudging judging_in(const problem::Passages& statement) {
  StatedJudging judging;
  if (statement.empty()) return judging;
  const std::string whole = whole_text_of(statement);
  read_resources(whole, judging);
  for (const std::string_view line : text::lines_of(whole)) {
    for (const std::string& sentence : sentences_in(line)) {
      read_tolerance(sentence, judging);
      judging.allows_any_case |= frees_case(sentence);
      if (!judging.many_answers && frees_answer(sentence)) {
        judging.many_answers = text::shortened(sentence, kLongestQuotedRule);
      }
    }
  }
  return judging;
}

}  // namespace upsolve::inference
