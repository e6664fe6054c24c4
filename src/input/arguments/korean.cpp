// The 제한사항 of a Programmers statement. Many of its sentences only explain, and many name what
// they limit by a word of the story.
#include <algorithm>
#include <set>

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

class KoreanReader {
 public:
  KoreanReader(std::string_view statement, const Fields& fields)
      : statement_(statement), fields_(fields) {}

  Promise read(const std::string& sentence) {
    static const Pattern kOfResult(R"(return|리턴|반환|정답|^예를 ?들어|^주의|테스트 ?케이스)",
                                   "0을 return 합니다");
    static const Pattern kRestricts(
        R"(않습|않는|없습|없다|없으|항상|반드시|보장|만 주어|형식|형태|구조|구분|같습|같고|보다|최소|최대|적어도|하나입|이상|이하|유일|뿐|정렬되어 있습|[≤<≠])",
        "같은 좌표는 주어지지 않습니다");
    static const Pattern kExplains(
        R"(의미합|의미입|나타냅|뜻입|수도? 있습|않으셔도|[은는] +(?:형식|형태|의 (?:형|구))|정해져 ?있지 않)",
        "가로 길이를 나타냅니다");
    static const Pattern kInsists(
        R"(경우[는가만].*(?:없|않|주어)|보장|["”] ?(?:형식|형태|의 형|과 같))",
        "같은 경우는 없습니다");
    const std::string plain = with_korean_numbers(with_plain_marks(sentence));
    static const Pattern kSmallResult(R"((?:정답|결과|return).*(?:int|32 ?비트|2\^31))",
                                      "정답은 int 범위를 넘지 않습니다");
    static const Pattern kGoesOn("(?:이[상하]|미만).*[며고],? .*(?:항상|반드시|않|없)",
                                 "n은 9 이하이며, 항상 소수입니다");
    claims_.clear();
    if (kSmallResult.is_in(plain)) return {sentence, {{Claim::Kind::small_result}}};
    if (kOfResult.is_in(plain) && !kInsists.is_in(plain)) return {sentence};
    if (const Ids named = fields_named_in(plain, fields_); !named.empty()) {
      topic_ = fields_.root_of(named[0]);
    }
    read_formula(plain);
    if (claims_.empty()) read_ranges(plain);
    const std::size_t limits = claims_.size();
    read_traits(plain);
    const bool is_missed = claims_.size() == limits && !kExplains.is_in(plain) &&
                           (limits == 0 ? kRestricts : kGoesOn).is_in(plain);
    if (is_missed || (kInsists.is_in(plain) && !has(Claim::Kind::graph))) {
      claims_.push_back({Claim::Kind::unknown});
    }
    return {sentence, claims_};
  }

 private:
  [[nodiscard]] bool has(Claim::Kind kind) const {
    return std::ranges::count(claims_, kind, &Claim::kind) > 0;
  }

  static std::string with_korean_numbers(const std::string& plain) {
    static const std::vector<inference::Respelling> kNumbers = {
        {R"((\d) ?억)",
         "$1"
         "00000000",
         {"10억", "1000000000"}},
        {R"((\d)만(?= ?이[상하]))",
         "$1"
         "0000",
         {"100만 이하", "1000000 이하"}},
        {R"((\S+?)보다 크거나 같고)", "$1 이상", {"0보다 크거나 같고", "0 이상"}},
        {R"((\S+?)보다 작거나 같)", "$1 이하", {"9보다 작거나 같은", "9 이하은"}},
        {R"( ?\((?:= )?[가-힣 ]+\)|\[[^\]\d][^\]]*,[^\]]*\])",
         "",
         {"n (= 세로 길이) ≤ 9", "n ≤ 9"}},
        {R"(^([\w\[\]]+\])[은는] (?:항상 )?(\d+)입니다$)",
         "$1 = $2",
         {"a[i][i]는 항상 1입니다", "a[i][i] = 1"}},
        {R"((?<=[\w)]) ?(?:입니다|이다)$)", "", {"v ≤ n 입니다", "v ≤ n"}}};
    return inference::respelt_by(kNumbers, plain);
  }

  [[nodiscard]] std::string path_of(int id) const {
    return fields_[id].name + (fields_[id].is_leaf() ? "" : ".length");
  }

  // Of a phrase with no name in it: those that the story calls by its words, as in "타겟 넘버
  // target", or else the first without a limit yet that the examples agree with.
  [[nodiscard]] Ids guessed_subjects(std::string_view phrase, bool is_length, std::string_view low,
                                     std::string_view high) const {
    Ids fitting;
    for (int id = 0; id < fields_.size(); ++id) {
      const Field& field = fields_[id];
      const auto fits = [&](long double number) {
        return number >= text::number_in(low).value_or(number) &&
               number <= text::number_in(high).value_or(number);
      };
      if ((is_length ? field.has_length() : field.kind == Field::Kind::number) &&
          !limited_.contains(path_of(id)) && std::ranges::all_of(field.numbers(), fits)) {
        fitting.push_back(id);
      }
    }
    if (fitting.empty() || text::contains_any(phrase, {"두 수", "각각", "모든 "})) return fitting;
    static const Pattern kNoun(R"([가-힣][가-힣 ]*?(?=[은는의] | ?:|$))", "타겟 넘버는 ");
    const std::vector<Match> nouns = kNoun.all_in(phrase);
    const auto rank = [&](int id) {
      const bool is_called =
          !nouns.empty() && text::contains(statement_, nouns[0][0] + ' ' + fields_[id].name);
      const bool is_inner = fields_[id].parent != kNoField;
      return std::tuple(!is_called, text::contains_any(phrase, {"각 ", "원소"}) && !is_inner,
                        fields_.root_of(id) != topic_);
    };
    return {std::ranges::min(fitting, {}, rank)};
  }

  // "arr의 원소의 길이" is `arr[i].length`. Empty if it cannot be told.
  std::string paths_in(std::string_view phrase, bool is_counted, std::string_view low = "",
                       std::string_view high = "") {
    static const Pattern kLength("길이|크기|개수|갯수|의 수[는은 :]", "s의 길이");
    static const Pattern kInner(
        "원소|각 |단어|(?<![배자])열[의 ]|가로|컬럼|(?:배열|담긴|모든|의) 문자열", "각 원소");
    const bool is_length = is_counted || kLength.is_in(phrase);
    std::vector<std::string> paths;
    const Meaning column = fields_.meaning_of(text::trimmed(text::before(phrase, "의 길이")));
    Ids ids = column.fields.empty() || column.is_length ? fields_named_in(phrase, fields_)
                                                        : column.fields;
    const bool is_named = !ids.empty();
    if (!is_named) ids = guessed_subjects(phrase, is_length, low, high);
    // "숫자의 개수 n" is n.
    if (ids.size() > 1 && !text::contains_any(phrase, {",", "와 ", "과 "})) ids = {ids.back()};
    for (int id : ids) {
      const bool is_of_items =
          kInner.is_in(text::replaced(text::replaced(phrase, "배열의", ""), "문자열 ", "")) &&
          fields_[id].parent == kNoField && !text::contains(phrase, "개수");
      if (is_named && is_length && is_of_items && fields_[id].kind == Field::Kind::list) {
        id = fields_[id].parts[0];
      }
      for (const int one : is_length ? Ids{id} : fields_.leaves_of(id)) {
        paths.push_back(path_of(one));
      }
    }
    limited_.insert(paths.begin(), paths.end());
    return text::joined(paths, ", ");
  }

  // 1 ≤ want의 길이 = number의 길이 ≤ 10
  void read_formula(const std::string& plain) {
    static const Pattern kCompares(R"([≤<≠]|(?:길이|합)\S* ?=|\] = \d+$)", "길이 = 4");
    static const Pattern kTerm(R"([^≤≥<>=≠,]*[가-힣][^≤≥<>=≠,]*)", "s의 길이");
    static const Pattern kNameless(R"( ?= ?\?|\? ?= ?)", "n = ?");
    static const Pattern kSum("합 ?$", "원소의 합");
    if (!kCompares.is_in(plain)) return;
    const std::string formula = kTerm.rewritten(plain, [&](const Match& term) {
      // "n = 친구들의 수" only gives it another name.
      const bool is_other_name =
          text::contains(plain, "=") && fields_named_in(term.groups[0], fields_).empty();
      const std::string paths = is_other_name ? "" : paths_in(term.groups[0], false);
      if (paths.empty()) return std::string("?");
      return kSum.is_in(term.groups[0]) ? text::format(" sum({}) ", paths) : ' ' + paths + ' ';
    });
    for (const int id : fields_named_in(formula, fields_)) {
      if (fields_[id].is_leaf()) limited_.insert(path_of(id));
    }
    claims_.push_back({Claim::Kind::comparison, kNameless.replaced(formula, " ")});
  }

  // s는 길이 1 이상 200 이하인 문자열입니다.
  void read_ranges(const std::string& plain) {
    static const Pattern kRange(
        R"((?:(-?[\w^]+(?: ?- ?1)?) ?(개|명|자|글자|[a-z]*[가-힣]{0,2}?) ?이상(?:이고|이며)?,? ?)(?:(-?[\w^]+(?: ?- ?1)?) ?[가-힣]{0,2}? ?(이하|미만))?|)"
        R"((-?[\w^]+) ?(개|명|자|[가-힣]{0,2}?) ?(이하|미만)|(?<=길이 |길이가 |길이는 |크기는 |개수는 )(\w+(?: ?- ?1)?)개?(?=인|$|이고|이며))",
        "1 이상 200 이하");
    static const Pattern kSameLength(
        R"(^(\w+)의 길이[는와] (\w+)의 길이(?:[와는] 같|보다 (\d) 작))",
        "a의 길이는 b의 길이와 같습니다");
    for (const Match& same : kSameLength.all_in(plain)) {
      claims_.push_back(
          {Claim::Kind::comparison, text::format("{}.length = {}.length{}{}", same[1], same[2],
                                                 same[3].empty() ? "" : " - ", same[3])});
      return;
    }
    std::size_t start = 0;
    for (const Match& range : kRange.all_in(plain)) {
      const std::string_view phrase = std::string_view(plain).substr(start, range.start - start);
      const std::string high = range[3] + range[5] + range[8];
      std::string low = range[1] + range[8];
      const bool is_counted = text::contains_any(range[2] + range[6], {"개", "명", "자"});
      if (low.empty() && text::contains(plain, "자연수")) low = "1";
      std::string paths = paths_in(phrase, is_counted, low, high);
      // Lengths that the story has named, as in "n과 m은 각각".
      static const Pattern kNames(R"(\b([a-zA-Z])[과와,] ?([a-zA-Z])[은는 ])", "n과 m은");
      if (const std::vector<Match> names = kNames.all_in(phrase); !names.empty()) {
        paths = names.back()[1] + ", " + names.back()[2];
      }
      const char* const mark = range[4] + range[7] == "미만" ? " < " : " ≤ ";
      std::string formula = low.empty() ? paths : text::format("{} ≤ {}", low, paths);
      if (!high.empty()) formula.append(mark).append(high);
      if (!range[8].empty()) formula = text::format("{} = {}", paths, high);
      claims_.push_back({paths.empty() ? Claim::Kind::unknown : Claim::Kind::comparison, formula});
      start = range.end();
    }
  }

  void read_traits(const std::string& plain) {
    static const Pattern kChoices(
        R"((?:[은는] |^)((?:.*(?:소문자|대문자|알파벳|숫자|공백|['"]|\d[과와,]).*?(?=(?:으?로만?|만으로) ?(?:이루어|구성|된))|.*(?=중 (?:하나|한 ?가지)|이외)|.*(?:소문자|대문자|또는 \S+?)(?=입니다|$))))",
        "s는 알파벳 소문자로만 이루어져 있습니다");
    static const Pattern kDistinct(
        R"(중복.*(?:없|않)|(?:서로|모두) 다릅|같은 (?:\S+ ){1,5}(?:없|\S*있지 않|않))",
        "중복된 원소는 없습니다");
    static const Pattern kOrder(R"((비내림차순|오름차순|내림차순).*(?:정렬되어|주어|정렬된))",
                                "오름차순으로 정렬되어");
    static const Pattern kMultiple(
        R"(^(.*)[은는] (?:[^은는]*[며고],? )?(?:항상 )?(?:(홀수)|(짝수)|(\w+)의 ?배 ?수))",
        "n은 6의 배수");
    static const Pattern kGraph(
        R"(트리 ?(?:형태|구조)|중복.*(?:간선|도로)|(?:간선|도로|길).*(?:중복|최대 1개|하나만))",
        "트리 형태");
    Ids named = fields_named_in(plain, fields_);
    if (named.empty() && topic_ != kNoField && !text::contains(plain, "모든")) named = {topic_};
    if (kGraph.is_in(plain)) return claims_.push_back({Claim::Kind::graph, plain});
    for (const Match& choices : kChoices.all_in(plain)) {
      if (text::contains_any(choices.groups[1], {"자연수로", "개의 자연수", "개의 정수"})) break;
      const std::size_t end = choices.groups[1].data() - plain.data();
      static const Pattern kSubject(R"(^.*?[은는] |\S*\d\S* ?이[상하]\S*|길이가? \d+인)", "s는 ");
      const Ids subjects = end > 0 ? fields_named_in(plain.substr(0, end), fields_) : named;
      claims_.push_back({Claim::Kind::choices, kSubject.replaced(choices.groups[1], ""),
                         subjects.empty() ? fields_.roots() : subjects});
      break;
    }
    if (kDistinct.is_in(plain)) claims_.push_back({Claim::Kind::distinct, plain, named});
    for (const Match& order : kOrder.all_in(plain)) {
      claims_.push_back({Claim::Kind::order,
                         order[1] == "내림차순" ? "descending" : "ascending",
                         {named.end() - (named.empty() ? 0 : 1), named.end()}});
    }
    for (const Match& multiple : kMultiple.all_in(plain)) {
      claims_.push_back(
          {Claim::Kind::comparison,
           text::format("{} % {} = {}", paths_in(multiple.groups[1], false),
                        multiple[4].empty() ? "2" : multiple[4], multiple[2].empty() ? 0 : 1)});
    }
  }

  std::string_view statement_;
  const Fields& fields_;
  // The argument that was last named.
  int topic_ = kNoField;
  std::set<std::string> limited_;
  // Of the sentence that is being read.
  std::vector<Claim> claims_;
};

}  // namespace

Promises korean_promises(std::string_view statement, const Fields& fields) {
  static const Pattern kHeading(
      R"(^\W{0,4}(?:(제한 ?(?:사항|조건)|입력 ?형식|입력 ?설명)|입출력|출력 ?형식|예제|예시|정확성 테스트|효율성 테스트|테스트 ?케이스 구성|제한 ?시간).{0,16}$)",
      "제한사항");
  KoreanReader reader(statement, fields);
  Promises promises;
  bool is_in_limits = false;
  for (const std::string_view line : text::lines_of(statement)) {
    if (const std::vector<Match> heading = kHeading.all_in(line); !heading.empty()) {
      is_in_limits = !heading[0].groups[1].empty();
    } else if (is_in_limits) {
      for (const std::string& sentence : inference::sentences_in(line)) {
        promises.push_back(reader.read(sentence));
      }
    }
  }
  return promises;
}

}  // namespace upsolve::arguments
