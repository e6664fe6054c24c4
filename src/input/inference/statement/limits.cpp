#include "input/inference/statement/limits.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "input/inference/statement/pattern.hpp"
#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::inference {
namespace {

constexpr std::size_t kLongestChain = 8;
constexpr std::size_t kLongestList = 12;

// In the patterns below, <term> is a formula and <value> one that has no word of prose in it.
Pattern with_terms(const std::string& expression, std::string_view example) {
  const std::string grammar = R"((?(DEFINE)
      (?<atom> \d++(?:\.\d+)?+ | (?:min|max|gcd)\ ?\((?&term)(?:,\ ?(?&term))+\ ?\)
             | [A-Za-z]\w*+ | \(\ ?(?&term)\ ?\) | \|\ ?(?&term)\ ?\| )
      (?<term> -?\ ?(?&atom) (?: \ ?[-+*/^]\ ?-?(?&atom) | (?=[A-Za-z(])(?&atom) )*+ )))";
  const std::string value = R"((?<![\w.^])(?=-?\d|[A-Z](?![a-z])|[b-z]\b|\()<term>)";
  const std::string whole =
      text::replaced(text::replaced(expression, "<value>", value), "<term>", "(?&term)");
  return Pattern(text::format("{}(?x:{})", whole, grammar), example);
}

const Pattern& chain_pattern() {
  static const Pattern kChain = with_terms(
      R"((?<![\w.^])(?! )<term>(?: ?, ?(?:and )?<term>)*+(?: ?[≤≥<>≠=] ?(?:…|<term>(?: ?, ?<term>)*+))++)",
      "1 ≤ a, b ≤ N");
  return kChain;
}

Comparison comparison_of(std::string_view sign) {
  constexpr auto kSigns = std::to_array<std::string_view>({"<", "≤", "=", "≠", "≥", ">"});
  return static_cast<Comparison>(std::ranges::find(kSigns, sign) - kSigns.begin());
}

bool is_plain_name(const std::string& term) {
  static const Pattern kName(R"(^\|? ?[A-Za-z]\w* ?\|?$)", "|S|");
  return kName.is_in(term);
}

// `1 ≤ a, b ≤ N` has three links, and each but the first comes after a sign.
struct Link {
  Comparison comparison = Comparison::equal;
  std::vector<std::string> terms{};
};
using Chain = std::vector<Link>;

Chain links_in(std::string_view written) {
  static const Pattern kPiece = with_terms(R"(([≤≥<>≠=])|…|(?! |and )<term>)", "N-1");
  Chain chain(1);
  for (const Match& piece : kPiece.all_in(written)) {
    if (!piece.groups[1].empty()) {
      chain.push_back({comparison_of(piece.groups[1])});
    } else if (piece[0] != "…" && chain.back().terms.size() < kLongestList) {
      chain.back().terms.push_back(piece[0]);
    }
  }
  return chain;
}

// A comma parts two chains, as in `1 ≤ N ≤ 9, 1 ≤ M`, unless it is in a list of names that comes
// straight after the first term.
std::vector<Chain> chains_in(std::string_view written) {
  const Chain links = links_in(written);
  std::vector<Chain> chains(1);
  for (std::size_t at = 0; at < links.size(); ++at) {
    Link link = links[at];
    const bool is_last = at + 1 == links.size();
    const bool is_list = link.terms.size() < 2 || (chains.back().size() < 2 &&
                                                   std::ranges::all_of(link.terms, is_plain_name));
    const bool parts_names = chains.back().size() == 1 && link.terms.size() > 1 &&
                             std::ranges::any_of(chains.back().front().terms, is_plain_name);
    if (is_list && !parts_names) {
      chains.back().push_back(std::move(link));
    } else if (at == 0) {
      chains.back().push_back({.terms = {link.terms.back()}});
    } else {
      chains.back().push_back({link.comparison, {link.terms.front()}});
      link.terms.erase(link.terms.begin());
      if (!is_last) chains.push_back({std::move(link)});
    }
  }
  return chains;
}

// What links `first` to `last` say together. Each `<` after the first leaves room for one more.
void add_span(const Chain& chain, std::size_t first, std::size_t last, std::vector<Limit>& limits) {
  const auto count = [&](Comparison comparison) {
    return std::ranges::count(std::span(chain).subspan(first + 1, last - first), comparison,
                              &Link::comparison);
  };
  const auto steps = static_cast<std::ptrdiff_t>(last - first);
  const std::ptrdiff_t strict = count(Comparison::less) + count(Comparison::greater);
  const bool rises = count(Comparison::less) + count(Comparison::at_most) == steps;
  const bool falls = count(Comparison::greater) + count(Comparison::at_least) == steps;
  if (steps > 1 && !rises && !falls) return;
  Comparison comparison = chain[last].comparison;
  if (strict > 0) comparison = rises ? Comparison::less : Comparison::greater;
  for (const std::string& left : chain[first].terms) {
    for (const std::string& right : chain[last].terms) {
      limits.push_back(
          {.left = left, .comparison = comparison, .right = right, .is_implied = steps > 1});
    }
  }
}

void add_signed_limits(const std::string& sentence, std::vector<Limit>& limits) {
  static const Pattern kSumSign(R"((?:Σ|∑)(?:_\w+ ?)?(?:\^\S+)? *$|(?:합|sum of(?: all)?) *$)",
                                "the sum of ");
  static const Pattern kLengthWord(R"((?:길이|length)(?: of)? *$)", "the length of ");
  for (const Match& match : chain_pattern().all_in(sentence)) {
    const std::string_view before = std::string_view(sentence).substr(0, match.start);
    const std::size_t known = limits.size();
    for (const Chain& chain : chains_in(match.groups[0])) {
      const std::size_t length = std::min(chain.size(), kLongestChain);
      for (std::size_t steps = 1; steps < length; ++steps) {
        for (std::size_t at = 0; at + steps < length; ++at) add_span(chain, at, at + steps, limits);
      }
    }
    for (Limit& limit : std::span(limits).subspan(known)) {
      limit.offset = match.start;
      limit.is_sum = kSumSign.is_in(before);
      limit.is_length = kLengthWord.is_in(before);
    }
  }
}

// Its first group is a value to compare with; and its second, if it has one, the most.
struct Phrase {
  Pattern pattern;
  Comparison comparison;
  // For a phrase that has no value in it.
  const char* value = "";
};

const std::vector<Phrase>& phrases() {
  static const std::vector<Phrase> kAll = {
      {with_terms("(<value>) ?(?:[과와~]|부터|에서) ?(<value>) ?(?:사이|까지의 (?:양의 "
                  ")?[자정수]|이다|의 [자정수범])",
                  "1과 100 사이"),
       Comparison::at_least},
      {with_terms(
           "(?:between|from|in the range) (<value>) (?:and|to|through) (<value>)(?! *[a-z]*-th)",
           "between 1 and N"),
       Comparison::at_least},
      {with_terms("(<value>) ?(?:글자|자|자리)? ?(?:보다 ?(?:작거나 같|같거나 작|크지 않|적거나 "
                  "같)|이하|이내|"
                  "[을를이가]? ?(?:넘지 ?않|초과하지))",
                  "100보다 작거나 같은"),
       Comparison::at_most},
      {with_terms("(<value>) ?(?:글자|자)? ?(?:보다 ?(?:크거나 같|같거나 크|작지 않)|이상)",
                  "1 이상"),
       Comparison::at_least},
      {with_terms("(<value>) ?(?:보다 ?작(?:[은다고으])|미만)", "100 미만"), Comparison::less},
      {with_terms("(<value>) ?보다 ?(?:큰|크[다고며])", "0보다 큰"), Comparison::greater},
      {with_terms("(?:최대|at most|(?:no|not) (?:be )?(?:more|greater|larger|longer) than|up to|"
                  "(?:not|n't|never) exceed(?:s|ing)?|less than or equal to) (?:길이 ?)?(<value>)",
                  "does not exceed 10^9"),
       Comparison::at_most},
      {with_terms(
           "(?:at least|(?:no|not) (?:less|smaller) than|greater than or equal to) (<value>)",
           "at least 2"),
       Comparison::at_least},
      {with_terms("(?<!no |not )(?:less|smaller) than (<value>)", "less than M"), Comparison::less},
      {Pattern("(?<!음이 아닌 |0 또는 |0이거나 |0이나 )(?:자연수|양의 ?정수)(?! 또는 0|이거나 "
               "0)|(?<!non-|non)positive integer",
               "a positive integer"),
       Comparison::at_least, "1"},
      {Pattern("음이 아닌|자연수 또는 0|0 또는 자연수|non-?negative", "non-negative"),
       Comparison::at_least, "0"}};
  return kAll;
}

// The names that a phrase between `before` and `after` is about, or else kUnnamed.
std::vector<std::string> subjects_of(std::string_view before, std::string_view after) {
  const std::string name = text::format(R"((?=[A-Za-z](?:\b|[_\d]|[A-Z]\b)){})", kNamePattern);
  static const std::string kNames = text::format("((?:{0} ?(?:,|과|와|,? and) ?)*{0})", name);
  static const Pattern kName(name, "A_i");
  static const Pattern kTopic(
      kNames +
          R"( ?(?:의 (?:길이|합|총합|값|절댓값|크기|범위))?(?:[은는]|[이가] (?!.*주어)| (?:is|are|will|does|do|must|can|over|across|consists|contains|has)\b))"
          R"(|(?:수|값|길이|원소|크기|[^은는 ]{2})(?<!같|작|않|넘|있|없|지|하|되|내|루)[은는] )",
      "N and M are");
  static const Pattern kFollowing(
      "^(?:[은는인의]? ?(?:양의 |음이 아닌 )?(?:자연수|정수|수)|s)? ?" + kNames, "인 자연수 N");
  std::string names;
  if (const std::vector<Match> next = kFollowing.all_in(after); !next.empty()) {
    names = next.front()[1];
  } else if (const std::vector<Match> topics = kTopic.all_in(before); !topics.empty()) {
    names = topics.back()[1];
  }
  std::vector<std::string> subjects;
  for (const Match& one : kName.all_in(names)) subjects.push_back(one[0]);
  if (subjects.empty()) subjects.emplace_back(kUnnamed);
  return subjects;
}

void add_phrase(std::string_view sentence, const Phrase& phrase, const Match& match,
                std::vector<Limit>& limits) {
  static const Pattern kLength(R"((?:길이|length)[^,]*$)", "its length is at most 9");
  static const Pattern kLetters(
      R"(^\S* ?\S* ?(?:글자|자[를로 ]|자리|(?:\w+ ){0,2}(?:characters|letters|digits)))",
      "100 lower-case letters");
  static const Pattern kAbsolute(R"((?:절[댓대]값|absolute value)[^,]*$)",
                                 "its absolute value is ");
  static const Pattern kSum(R"(의 (?:총 ?)?합[은이][^,]*$|[sS]um of [^,]*$)", "The sum of N is ");
  const std::string_view before = sentence.substr(0, match.start);
  const bool has_value = *phrase.value == '\0';
  Limit limit{
      .comparison = phrase.comparison,
      .right = has_value ? match[1] : phrase.value,
      .is_length =
          has_value && (kLength.is_in(sentence.substr(0, match.end())) ||
                        kLetters.is_in(sentence.substr(match.groups[1].data() - sentence.data()))),
      .is_sum = kSum.is_in(before),
      .offset = match.start};
  static const Pattern kOfSeries(
      "(?i)수열|배열|문자|단어|이름|글자|자리|수의 "
      "길이|sequence|array|string|word|name|letter|character|digit",
      "the length of the string");
  limit.may_be_value = limit.is_length && !kOfSeries.is_in(sentence);
  const bool has_bars = has_value && (limit.is_length || kAbsolute.is_in(before));
  for (const std::string& subject : subjects_of(before, sentence.substr(match.end()))) {
    limit.left = has_bars ? '|' + subject + '|' : subject;
    limits.push_back(limit);
    if (has_value && !match.groups[2].empty()) {
      limits.push_back(limit);
      limits.back().comparison = Comparison::at_most;
      limits.back().right = match[2];
    }
  }
}

}  // namespace

const char* sign_of(Comparison comparison) {
  return std::array{"<", "<=", "=", "!=", ">=", ">"}[static_cast<std::size_t>(comparison)];
}

std::string Limit::text() const {
  return text::format("{}{} {} {}", is_sum ? "sum " : "", left, sign_of(comparison), right);
}

std::vector<Limit> limits_in(const std::string& sentence) {
  std::vector<Limit> limits;
  add_signed_limits(sentence, limits);
  const std::string words = without_comparisons(sentence);
  for (const Phrase& phrase : phrases()) {
    for (const Match& match : phrase.pattern.all_in(words)) {
      add_phrase(words, phrase, match, limits);
    }
  }
  return limits;
}

std::string without_comparisons(const std::string& sentence) {
  return chain_pattern().rewritten(
      sentence, [](const Match& match) { return std::string(match.groups[0].size(), ' '); });
}

}  // namespace upsolve::inference
