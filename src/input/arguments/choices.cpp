#include "input/arguments/choices.hpp"

#include <algorithm>

#include "input/inference/statement/pattern.hpp"
#include "text/strings.hpp"

namespace upsolve::arguments {

Choices choices_in(std::string_view phrase) {
  using inference::Match;
  using inference::Pattern;
  static const Pattern kSpan(
      R"((?:digits? |letters? )?(?:(?:in the range |from |between )\[?|(?<!\w))['"]?(\w)['"]?(?: to | ?[-~] ?|부터 |(?<=range \[...), )['"]?(\w)\b['"]?\]?(?:까지의?(?: 숫자)?)?)",
      "digits from '1' to '9'");
  static const Pattern kQuoted(R"('([^']+)'|"([^"]+)\")", "'a'");
  static const Pattern kSmall(R"((?i)lower[- ]?(?:case|(?=and))|소문자)", "lowercase");
  static const Pattern kCapital(R"((?i)upper[- ]?(?:case|(?=and))|capital|대소?문자)", "uppercase");
  static const Pattern kLetters("(?i)letters?|알파벳|영문", "letters");
  static const Pattern kBare(R"((?<![\w'])(?:(-?\d+)|([A-Z]))(?![\w']))", "0 or 1");
  static const Pattern kFiller(
      R"((?i)\b(?:only|of|either|or|and|an?|the|english|lower|upper|case|lowercase|uppercase|letters?|characters?|digits?|spaces?|strings?|values?|in|one|both|)"
      R"(integers?|numbers?|symbols?|alphabet|following|from|set|exclamation|mark|consisting|empty|parentheses|brackets|dots?|underscores?|commas?|hyphens?|printable|ascii)\b|[^A-Za-z]+)",
      "only");
  Choices choices;
  const auto add = [&](char first, char last) {
    for (char letter = first; letter <= last; ++letter) {
      choices.words.emplace_back(std::string(1, letter));
    }
  };
  std::string rest = kSpan.rewritten(phrase, [&](const Match& span) {
    add(span.groups[1][0], span.groups[2][0]);
    return " ";
  });
  rest = kQuoted.rewritten(rest, [&](const Match& quoted) {
    choices.words.emplace_back(quoted[1] + quoted[2]);
    return " ";
  });
  for (const Match& bare : kBare.all_in(rest)) {
    if (const auto number = text::leading_number(bare.groups[1])) {
      choices.numbers.emplace_back(*number);
    }
    choices.words.emplace_back(bare[0]);
  }
  // Then the kind of letter only describes those that are listed.
  static const Pattern kListed(R"((?:문자|letters?) ['"][A-Za-z]['"])", "대문자 'A', 'E'");
  const bool is_listed = kListed.is_in(phrase);
  const bool has_any_case =
      kLetters.is_in(rest) && !kSmall.is_in(rest) && !kCapital.is_in(rest) &&
      (choices.words.empty() || text::contains_any(rest, {"English", "알파벳", "letters,"}));
  if (!is_listed && (has_any_case || kSmall.is_in(rest))) add('a', 'z');
  if (!is_listed && (has_any_case || kCapital.is_in(rest))) add('A', 'Z');
  if (text::contains_any(rest, {"digit", "숫자"}) && choices.numbers.empty()) add('0', '9');
  if (text::contains_any(rest, {"space", "공백"})) add(' ', ' ');
  if (text::contains(rest, "ASCII") || text::contains(rest, "ascii")) add(' ', '~');
  choices.is_whole = kFiller.replaced(kBare.replaced(rest, " "), "").empty();
  return choices;
}

}  // namespace upsolve::arguments
