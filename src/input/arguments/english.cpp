// The constraints of a LeetCode statement. Each is a promise, so one that is not known is told.
#include <algorithm>

#include "input/arguments/promises.hpp"
#include "input/inference/statement/pattern.hpp"
#include "input/inference/statement/sentences.hpp"
#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::arguments {
namespace {

using inference::Match;
using inference::Pattern;
using inference::Respelling;

// Into comparisons, where it is one.
std::string as_formula(const std::string& sentence) {
  static const std::vector<Respelling> kFormulas = {
      {R"((?i)^(?:it(?: is|'s) guaranteed that|you (?:may|can) assume(?: that)?|(?:the )?(?:input|test ?case|test)s? (?:is|are|will be) generated (?:such|so|in a way) that) )",
       "",
       {"It is guaranteed that n is even", "n is even"}},
      {R"(^max\((\S+)\) ≤)", "$1 ≤", {"max(a[i]) ≤ k", "a[i] ≤ k"}},
      {" (is|are) guaranteed to be ", " $1 ", {"n is guaranteed to be odd", "n is odd"}},
      {R"((?i)^(?:the )?(?:total )?number of (?:the )?nodes\b.*? (?:is|will be|are|equals))",
       "Node.length is",
       {"The number of nodes in the list is sz", "Node.length is sz"}},
      {R"((?i)^(?:the )?(?:total )?sum of (?:all )?(\S+))",
       "sum($1)",
       {"The sum of a[i] is 1", "sum(a[i]) is 1"}},
      {R"(^(\S+) is (?:in the range|in range|between) \[(.+), (.+)\]$)",
       "$2 ≤ $1 ≤ $3",
       {"n is in the range [1, 9]", "1 ≤ n ≤ 9"}},
      {R"(^(\S+) (?:is at most|(?:does|will) not exceed|doesn't exceed|is less than or equal to) (?=\d))",
       "$1 ≤ ",
       {"n is at most 9", "n ≤ 9"}},
      {R"(^Node.length is (\w+)$)", "Node.length = $1", {"Node.length is sz", "Node.length = sz"}},
      {R"(^(\S+) is (?:an )?even(?: integer| number)?$)", "$1 % 2 = 0", {"n is even", "n % 2 = 0"}},
      {R"(^(\S+) is (?:an )?odd(?: integer| number)?$)", "$1 % 2 = 1", {"n is odd", "n % 2 = 1"}},
      {R"(^(\S+) is (?:a multiple of|divisible by) (\S+)$)",
       "$1 % $2 = 0",
       {"n is divisible by k", "n % k = 0"}},
      {R"((?i)^(?:there will be )?at most,? ([\d^* ]+?) (?:\w+ )?(?:calls|queries)\b.*)",
       "1 ≤ calls.length ≤ $1",
       {"At most 50 calls will be made", "1 ≤ calls.length ≤ 50"}},
      {R"(^(\S+) = (\S+) or \1 = )", "$1 is $2 or ", {"a[i] = 0 or a[i] = 1", "a[i] is 0 or 1"}},
      {R"( for (?:(?:all |each |every )?0 ≤ i (?:<|≤) [\w. -]+|each node.*)$)",
       "",
       {"a[i] ≠ 0 for 0 ≤ i < n", "a[i] ≠ 0"}}};
  return inference::respelt_by(kFormulas, sentence);
}

Claim claim_in(const std::string& plain, const Fields& fields) {
  static const Pattern kColumns(R"(^\S+ = [\[(][\w, ]+[\])]$)", "edges[i] = [a_i, b_i]");
  static const Pattern kFormula(R"(^(?!.*\b(?:is|are|if|for|or|where|when|and)\b).*[≤≥<>=≠])",
                                "1 ≤ n");
  static const Pattern kSmall(
      R"((?i)\b(?:answer|result|output|product|number of).* (?:fits?|within|less than|in the range).*(?:32[- ]bit|2\^31))",
      "The answer fits in a 32-bit integer");
  static const Pattern kGraph(
      R"((?i)(?:valid|forms?|represents?) (?:an? )?(?:valid |undirected )?tree$|\bno (?:self|repeated|duplicate|multiple|parallel)[- ]\w+(?: (?:or|and) [\w -]+)?(?: in the graph)?$|)"
      R"(graph is (?:connected|.*acyclic|a DAG)|at most one (?:edge|road|connection) between)",
      "There are no repeated edges");
  static const Pattern kDistinct(
      R"((?i)^(?!.*\b(?:except|combined|and|not|answer|each row|column)\b).*\b(?:(?:are|is|be) (?:pairwise |all )?(?:unique|distinct|different)|(?:has an?|of|contains|only) (?:unique|distinct) \w+|no duplicates?(?: \w+)?|occurs? at most (?:once|one time) in the input)(?: in \w+)?$)",
      "All the values of coins are unique");
  static const Pattern kOrder(
      R"((?i)^(?!.*\b(?:rotated|not|by)\b)[\w\[\], ]+ (?:is|are) (?:sorted|given|in|an?|strictly)\b[\w -]*(?:creasing|scending|sorted)[\w ]*$)",
      "nums is sorted in ascending order");
  static const Pattern kChoices(
      R"(^(?:(?:All|Both|Each|The)\b[\w ]*? )?([\w\[\].]+(?:(?:,? and |, )[\w\[\].]+)*) (?:will )?(?:only )?(?:consists?|contains?|is|are|has|(?:can )?be) (.*))",
      "s and t consist of lowercase English letters");
  const Ids named = fields_named_in(plain, fields);
  // The fields have these already.
  if (kColumns.is_in(plain) || plain.ends_with("is a valid binary search tree")) {
    return {Claim::Kind::comparison};
  }
  if (kFormula.is_in(plain)) return {Claim::Kind::comparison, plain};
  if (kSmall.is_in(plain)) return {Claim::Kind::small_result};
  if (kGraph.is_in(plain)) return {Claim::Kind::graph, plain};
  if (kDistinct.is_in(plain) ||
      text::contains_any(
          plain, {"not contain any duplicate", "not contain repeated", "not contain duplicate"})) {
    return {Claim::Kind::distinct, plain, named};
  }
  if (kOrder.is_in(plain)) return {Claim::Kind::order, plain, named};
  if (text::contains(plain, "permutation") && !text::contains(plain, "permutation of nums")) {
    return {Claim::Kind::permutation, plain, named};
  }
  const std::vector<Match> choices = kChoices.all_in(plain);
  if (choices.empty()) return {Claim::Kind::unknown};
  const Ids subjects = fields_named_in(choices[0].groups[1], fields);
  return {Claim::Kind::choices, choices[0][2], subjects.empty() ? fields.roots() : subjects};
}

// The story names lengths, and mentions some promises only in passing.
void add_story(const std::string& sentence, const Fields& fields, Promises& promises) {
  static const Pattern kLength(
      R"((\w+),? (?:(?:both|each) )?(?:of|with) (?:length|size) ([a-z])\b(?! [-+x*]))",
      "nums of length n");
  static const Pattern kPromise(
      R"((?i)\bguarantee|\b(?:may|can) assume\b(?! all four edges)|generated (?:such|so)|\bgiven an? valid|\broot of an? (?:complete|perfect|full) binary tree)",
      "It is guaranteed");
  static const Pattern kGiven(R"((?i)^(?:you(?:'re| are) (?:also )?given|given|there (?:is|are)))",
                              "You are given");
  const std::string plain = with_plain_marks(sentence);
  for (const Match& length : kLength.all_in(plain)) {
    promises.push_back(
        {sentence,
         {{Claim::Kind::comparison, text::format("{}.length = {}", length[1], length[2])}},
         true});
  }
  if (kPromise.is_in(plain)) promises.push_back({sentence, {claim_in(as_formula(plain), fields)}});
  if (!kGiven.is_in(plain)) return;
  const std::string given(text::before(plain, "return"));
  static const Pattern kSorted(
      R"(^(?!.*\bsort\b).*\b(?:sorted|(?:in|de)creasing order|non-\w+creasing|ascending))",
      "a sorted array");
  if (kSorted.is_in(given)) {
    promises.push_back({sentence,
                        {{Claim::Kind::order, given}},
                        !text::contains_any(given, {"rotat", "row", "each"})});
  }
  if (text::contains_any(given, {"distinct", "unique"})) {
    promises.push_back({sentence, {{Claim::Kind::distinct}}, true});
  }
  if (text::contains(given, "permutation")) {
    promises.push_back({sentence, {{Claim::Kind::permutation}}, true});
  }
}

}  // namespace

std::string with_plain_marks(std::string_view sentence) {
  static const std::vector<Respelling> kMarks = {
      {R"(^[-*•\s]+(?![\d.])|^- |[.\s]+$|`)", "", {"- n is odd.", "n is odd"}},
      {"<=|≦", "≤", {"1 <= n", "1 ≤ n"}},
      {">=|≧", "≥", {"n >= 1", "n ≥ 1"}},
      {R"(≤\^)", "≤ ", {"n ≤^26", "n ≤ 26"}},
      {"!=", "≠", {"a != b", "a ≠ b"}},
      {"==", "=", {"a == b", "a = b"}},
      {R"((?<=\d),(?=\d{3}\b))", "", {"1,000", "1000"}},
      {R"(\.(?:length|size)\(\)|\.size\b)", ".length", {"s.length()", "s.length"}},
      {R"(\^ ?\{(\w+)\})", "^$1", {"10^{18}", "10^18"}},
      {R"((?<=\d) ?[x×] ?(?=\d))", " * ", {"2 x 10^5", "2 * 10^5"}}};
  return inference::respelt_by(kMarks, sentence);
}

Ids fields_named_in(std::string_view sentence, const Fields& fields) {
  static const Pattern kPath(R"((?<!['"\w])[A-Za-z_]\w*(?:\[[^\[\],]+\])*(?!['"\w]))",
                             "grid[i][j]");
  Ids named;
  for (const Match& path : kPath.all_in(sentence)) {
    const Meaning meaning = fields.meaning_of(path.groups[0]);
    for (const int id : meaning.is_length ? Ids() : meaning.fields) {
      if (std::ranges::count(named, id) == 0) named.push_back(id);
    }
  }
  return named;
}

Promises english_promises(std::string_view statement, const Fields& fields) {
  static const Pattern kHeading(
      R"(^\W*(?:(Example)|(Constraints?\b|Notes?\W*$)|Follow|Note: This))", "Constraints:");
  static const Pattern kNoPromise(
      R"((?i)\b(?:may|might|could|can) (?:not )?(?:contain|have|appear|be (?:dupl|repeat|empty|neg))|\?$|^you (?:must|should|cannot))",
      "nums may contain duplicates");
  enum class Part { story, limits, other };
  Part part = Part::story;
  Promises promises;
  for (const std::string_view line : text::lines_of(statement)) {
    if (const std::vector<Match> heading = kHeading.all_in(line); !heading.empty()) {
      const bool is_note = text::contains(line, "Note");
      if (!is_note || !text::contains(statement, "Constraints")) {
        part = heading[0].groups[2].empty() ? Part::other : Part::limits;
      }
      continue;
    }
    for (const std::string& sentence :
         part != Part::other ? inference::sentences_in(line) : std::vector<std::string>()) {
      if (part == Part::story) add_story(sentence, fields, promises);
      std::string plain = as_formula(with_plain_marks(sentence));
      if (part == Part::story || plain.empty() || kNoPromise.is_in(plain)) continue;
      if (!text::contains(statement, "^")) plain = inference::with_powers_raised(plain);
      promises.push_back({sentence, {claim_in(plain, fields)}});
    }
  }
  return promises;
}

}  // namespace upsolve::arguments
