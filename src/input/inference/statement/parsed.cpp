#include "input/inference/statement/parsed.hpp"

#include <algorithm>

#include "input/inference/statement/pattern.hpp"
#include "text/strings.hpp"

namespace upsolve::inference {
namespace {

constexpr std::size_t kMostQueryForms = 400;

struct CueWords {
  Cue cue;
  Pattern pattern;
  // Otherwise the story has such words for other things, such as what is to be printed.
  bool counts_in_story = true;
};

const std::vector<CueWords>& cue_words() {
  static const std::vector<CueWords> kAll = {
      {Cue::cases,
       Pattern(
           R"((?i)test ?cases?|number of (?:cases|tests|data ?sets)|\bcase_|테스트 ?(?:케이스|데이터)|데이터 ?(?:집합|세트))",
           "the number of test cases")},
      {Cue::queries, Pattern("(?i)quer[yi]|operations|commands|쿼리|질의|명령|(?<!사칙)연산",
                             "Q queries follow")},
      {Cue::distinct,
       Pattern(
           R"((?i)distinct|unique|different|permutation|no two|at most once|exactly once|_i\w* ?\)? ?≠ ?\(?\w+_j|)"
           R"(서로 ?다[르른]|모두 다[르른]|중복|순열|같은 .{0,40}(?:없|않)|같지 않|두 번|한 ?번[씩만]|여러 번|겹치|유일|집합)",
           "All A_i are distinct")},
      {Cue::sorted,
       Pattern(
           R"((?i)sorted|non-?decreasing|ascending|descending|increasing|decreasing|_\w+ ?[<≤>≥] ?(?:…|\w+_(?:2|i_1)\b)|)"
           "오름차순|내림차순|정렬되|정렬된|증가하는 순|감소하는 순|작은 "
           "(?:것|수)부터|순으로|가벼운 것부터|작은 .{0,12}먼저",
           "in ascending order"),
       false},
      {Cue::rising, Pattern(R"(_\w+ ?< ?… ?<)", "a_1 < … < a_N"), false},
      {Cue::graph, Pattern("(?i)graph|tree|edge|road|connect|그래프|트리|간선|도로|연결|관계|노선|"
                           "다리|통로|[ 한]길[이은을의]? ",
                           "M roads")},
      {Cue::points, Pattern("(?i)coordinate|좌표|위치", "its coordinates"), false},
      {Cue::two_way, Pattern("(?i)undirected|bidirectional|two-way|[양무] ?방향|방향[이성]* 없",
                             "Roads are two-way")},
      {Cue::connected,
       Pattern(
           R"((?i)(?<!not |necessarily |may be )\bconnected(?: \w+){0,3} graph|(?:graph|network) is (?:\w+ and )?connected|)"
           R"(from (?:any|every|each) \w+ to (?:any|every)|reach (?:any|every) \w+ from|)"
           "연결 ?그래프|(?:모든|임의의) .{0,30}(?:연결되어 있[다음고으]|경로가 (?:항상 "
           ")?(?:존재[한함]|있다))|"
           "(?:항상|언제나) .{0,20}(?:[갈할] 수 있|연결|가능)",
           "The graph is connected")},
      {Cue::no_parallels,
       Pattern(
           R"((?i)\bsimple\b|(?:no|not|n't|without) [^.]{0,40}(?:multi(?:ple |-)?|parallel |duplicate )(?:edge|road)|)"
           R"(at most (?:one|once)|no two (?:edges|roads)|(?:edges|roads|pairs)[^.]{0,30} distinct|\) ?≠ ?\(|)"
           "단순 ?그래프|(?:중복|같은|여러 ?[개번]|두 ?[번개]|둘 이상).{0,40}(?:없|않)|한 "
           "?번만|최대 (?:한 ?개|하나|1개)",
           "There are no multiple edges")},
      {Cue::no_loops,
       Pattern(
           R"((?i)\bsimple\b|(?:no|not|n't|without) [^.]{0,40}(?:loop|itself)|\b[a-z](?:_i)? ?[≠<] ?[a-z](?:_i)?\b|)"
           R"((?:different|distinct) (?:vertices|nodes|cities)|단순 ?그래프|서로 다른 두|)"
           "(?:자기 ?자신|루프|[와과] .{1,12} 같은).{0,40}(?:없|않)|[와과] .{1,12}(?:다르다|같지 "
           "않)",
           "u_i ≠ v_i")},
      {Cue::rooted, Pattern("(?i)parent|child|부모|자식", "the parent of vertex i"), false},
      {Cue::acyclic,
       Pattern(R"((?i)acyclic|\bDAG\b|no cycles?|forest|사이클|순서|먼저|선행|선수|모순)",
               "There are no cycles")},
      {Cue::odd, Pattern(R"((?i)\bodd\b|홀수)", "N is odd")},
      {Cue::even, Pattern(R"((?i)(?:is|are|an|be) even\b|짝수)", "N is even")},
      {Cue::special_numbers,
       Pattern(
           R"((?i)\bprimes?\b|power of|multiple of|divisible|소수(?!점)|제곱|배수|[23] ?\^ ?k|약수)",
           "P is a prime"),
       false},
      {Cue::power_of_two,
       Pattern(R"((?i)power of (?:2|two)|2의 (?:거듭 ?)?제곱|= ?2\^\w)", "N is a power of two"),
       false},
      {Cue::lower_case, Pattern("(?i)lower[- ]?case|소문자", "lowercase letters")},
      {Cue::upper_case, Pattern("(?i)upper[- ]?case|capital|대문자|대소문자", "capital letters")},
      {Cue::symmetric,
       Pattern("(?i)symmetric|adjacency|undirected|대칭|인접 ?행렬|_i_?j ?= ?\\w+_j_?i",
               "an adjacency matrix")},
      {Cue::corners,
       Pattern(R"((?i)\(([01]), ?\1\)|_1_1 ?[=,]|(?:top|upper)[- ]left|왼쪽 ?[위상]|좌측 상단)",
               "The top-left cell is empty")},
      {Cue::few, Pattern("(?i)(?:number|count) of .{0,40}(?:at most|exceed)|개수[는가] "
                         ".{0,40}(?:넘지|이하|작거나)",
                         "The number of stores is at most 13")},
      {Cue::palindrome, Pattern("(?i)palindrom|팰린드롬|회문", "S is a palindrome"), false}};
  return kAll;
}

void add_query_forms(const Sentence& sentence, std::vector<QueryForm>& forms) {
  static const Pattern kForm(
      R"((?<![\w^≤<=+*-])(?<![≤<=+*-] )(\d|[A-Za-z_]{2,}|[A-Z])((?: [A-Za-z]{1,2}\d?(?:_\w+)?\b)++)(?! ?[≤<=]| [a-z]{3}))",
      "1 l r");
  for (const Match& match : kForm.all_in(sentence.text)) {
    if (forms.size() == kMostQueryForms) return;
    QueryForm& form = forms.emplace_back(QueryForm{match[1], {}});
    for (const std::string_view name : text::words_of(match.groups[2])) {
      form.names.push_back(base_of(name));
    }
  }
}

// An empty one if it has none.
std::set<std::string> names_in(const Sentence& sentence) {
  static const Pattern kShortName(R"((?<!\w)[A-Za-z](?:\d|_\w+)?\b)", "A_i");
  std::set<std::string> names;
  for (const Match& name : kShortName.all_in(sentence.text)) names.insert(base_of(name[0]));
  if (names.empty() && sentence.part != Part::story) names.emplace();
  return names;
}

bool is_promise(const Sentence& sentence) {
  static const Pattern kPromise(
      "(?i)guarantee|always|never|will (?:not )?be|there (?:is|are) (?:no|at least|exactly)|"
      R"(is (?:not |a |an )|보장|항상|경우[는가도] 없|경우만|주어지지 않|적어도|반드시|존재|)"
      R"([≤≥≠]|at most|at least|exceed|(?:less|more|greater) than|이하|이상|이내|미만|최대|넘지|작거나|크거나)",
      "It is guaranteed that an answer exists");
  return sentence.part != Part::story && kPromise.is_in(sentence.text) &&
         limits_in(sentence.text).empty();
}

}  // namespace

std::string base_of(std::string_view name) { return std::string(text::before(name, "_")); }

bool ParsedStatement::has(Cue cue, const std::string& name) const {
  const auto names = cues.find(cue);
  return names != cues.end() && (names->second.contains(name) || names->second.contains(""));
}

ParsedStatement parse_statement(const problem::Passages& passages) {
  if (passages.empty()) return {};
  const Sentences sentences = sentences_of(passages);
  ParsedStatement statement{.has_mended_powers = sentences.has_mended_powers};
  read_mentions_and_limits(sentences.all, statement);
  for (const Sentence& sentence : sentences.all) {
    for (const CueWords& words : cue_words()) {
      if ((words.counts_in_story || sentence.part != Part::story) &&
          words.pattern.is_in(sentence.text)) {
        statement.cues[words.cue].merge(names_in(sentence));
      }
    }
    add_query_forms(sentence, statement.query_forms);
    if (is_promise(sentence)) statement.promises.push_back(sentence.as_written);
  }
  return statement;
}

}  // namespace upsolve::inference
