#include "input/inference/statement/sentences.hpp"

#include <algorithm>
#include <optional>

#include "input/inference/statement/pattern.hpp"
#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::inference {
namespace {

using problem::Passage;

constexpr std::size_t kMostStatementBytes = 64 << 10;
constexpr std::size_t kLongestStatementLine = 4 << 10;

// In this order: each works on what those above it have left.
const std::vector<Respelling>& respellings() {
  static const std::vector<Respelling> kAll = {
      {R"(^(?:[-*•] +)+)", "", {"- N is odd", "N is odd"}},
      {R"(<sub>\s*([^<]*?)\s*</sub>)", "_($1) ", {"A<sub>i</sub>", "A_(i) "}},
      {R"(<sup>\s*([^<]*?)\s*</sup>)", "^($1) ", {"10<sup>9</sup>", "10^(9) "}},
      {"[`$]", "", {"`$N$`", "N"}},
      {R"([\t\x{3000}\x{A0}\x{2002}-\x{200B}]|\\\\)", " ", {"N\u3000M", "N M"}},
      {R"(<=|=<|≦|⩽|\\leq(?:q|slant))", "≤", {"N <= 9", "N ≤ 9"}},
      {R"(>=|≧|⩾|\\geq(?:q|slant))", "≥", {"N ≧ 1", "N ≥ 1"}},
      {R"(!=)", "≠", {"u != v", "u ≠ v"}},
      {R"([×·⋅∙∗]|(?<=\d) ?x ?(?=10\^))", "*", {"2 x 10^5", "2*10^5"}},
      {R"(\\[vd]dots|\\dots[a-z]|\.(?: ?\.)+|[‥⋯⋮…]+|・{2,}|\*{3})",
       " … ",
       {"A_1...A_N", "A_1 … A_N"}},
      {R"(\{|\\lbrace|（)", "(", {"A_{i}", "A_(i}"}},
      {R"(\}|\\rbrace|）)", ")", {"A_(i}", "A_(i)"}},
      {R"(\\[a-zA-Z]+(?:\(\d+\w*\))?)", " ", {R"(\mathrm(N))", " (N)"}},
      {R"(\(= ?[\d,]+\))", "", {"10^5(= 100,000)", "10^5"}},
      {R"(\s*([_^])\s*)", "$1", {"A _ i", "A_i"}},
      {R"(\^\((\w+)\))", "^$1", {"10^(9)", "10^9"}},
      {R"((?<=\w)\[([^\[\]≤<]{1,12})\])", "_($1)", {"A[i+1]", "A_(i+1)"}},
      {R"((?<=\d)(?<![_(]\d)(?:[,'] ?(?=000)|,| (?=0))(\d{3})(?!\d))",
       "$1",
       {"1,000,000", "1000000"}},
      {R"((?<=\d{4}) (\d{3})(?!\d))", "$1", {"1234 567", "1234567"}},
      {R"((\d)[eE](\d+)\b)", "$1*10^$2", {"2e5", "2*10^5"}},
      {R"((?<=\d) ?천)", "000", {"5천", "5000"}},
      {R"((?<=\d) ?백만)", "000000", {"2백만", "2000000"}},
      {R"((?<=\d)만(?![큼으이]))", "0000", {"10만", "100000"}},
      {R"((?<=\d) ?억)", "00000000", {"1억", "100000000"}},
      {R"(\b([A-Za-z])1[, ]+(?:\g{1}[23][, ]+)*…[, ]*\g1(\w)\b)",
       "$1_1 … $1_$2",
       {"A1, A2, …, AN", "A_1 … A_N"}},
      {R"(\b([A-Za-gj-z]|h(?=i ?[≤<]|i,\w))(i|j|ij|i,j)\b)", "$1_($2)", {"1 ≤ Ai", "1 ≤ A_(i)"}},
      {R"( {2,})", " ", {"N  M", "N M"}}};
  return kAll;
}

// A_(i, j+1) becomes A_i_j_1, so that a name is one word.
std::string with_flat_subscripts(std::string_view line) {
  static const Pattern kSubscript(R"((?:_(\((?:[^()]++|(?1))*\)))+ ?)", "A_(i, j+1)");
  static const Pattern kWord(R"([A-Za-z0-9]+)", "j");
  return kSubscript.rewritten(line, [](const Match& match) {
    std::string flat;
    for (const Match& word : kWord.all_in(match.groups[0])) flat += '_' + word[0];
    return flat + ' ';
  });
}

std::string respelt(std::string_view line) {
  return std::string(text::trimmed(with_flat_subscripts(respelt_by(respellings(), line))));
}

struct Heading {
  Pattern pattern;
  // Nothing for a part that says nothing of the input.
  std::optional<Part> part;
};

// Null if the line is none. A pasted statement's headings are plain lines.
const Heading* heading_of(std::string_view line, bool is_marked) {
  const auto whole = [](const char* names, const char* example) {
    return Pattern(text::format(R"((?i)^\W*(?:{})\s*[\d#]*\s*:?$)", names), example);
  };
  static const std::vector<Heading> kPlain = {
      {whole("input(?: format| specification)?|입력(?: ?형식| 조건)?|入力", "Input Format"),
       Part::input},
      {whole("constraints?|limits|제한(?: ?사항| 조건)?|제약 ?(?:조건|사항)|制約", "제한 사항"),
       Part::limits},
      {whole(R"((?:test set|small dataset|large dataset)[^.]{0,40})", "Test Set 1"),
       Part::test_set},
      {whole("problem(?: statement)?|description|문제(?: 설명)?|問題文", "Problem Statement"),
       Part::story},
      {whole("output(?: format| specification)?|examples?|notes?|hints?|scoring|subtasks?|"
             "samples?(?: input| output)?|출력(?: ?형식)?|예제(?: 입력| 출력)?(?: \\d+ 복사)?|힌트|"
             "노트|출처|서브태스크|알고리즘 분류|(?:시간|메모리) 제한|出力|入力例",
             "예제 입력 1"),
       std::nullopt}};
  static const std::vector<Heading> kMarked = {
      {Pattern("(?i)sample|example|예제|subtask|서브태스크", "Subtask 2 (30 points)"),
       std::nullopt},
      {Pattern("(?i)test set|data ?set|small|large", "Limits for the large input"),
       Part::test_set}};
  for (const std::vector<Heading>* const some : {&kPlain, &kMarked}) {
    for (const Heading& heading : *some) {
      if ((is_marked || some == &kPlain) && heading.pattern.is_in(line)) return &heading;
    }
  }
  return nullptr;
}

// Words of prose have three small letters or more, or are not Latin.
bool is_format_line(std::string_view line, bool is_verbatim) {
  static const Pattern kNamesAndDots(R"(^(?:[\w \-+(),.:：…^]|(?<=\w)/(?=\w))+$)", "A_1 … A_N");
  static const Pattern kProse(
      R"((?<![\w(,])(?:[A-Za-z][a-z]{3,}|the|and|is|are|of|an?d)\b(?![_(])|\w\.$)", "N integers");
  return kNamesAndDots.is_in(line) && (is_verbatim || !kProse.is_in(line));
}

// Text may be wrapped, and a browser copies a line break after each formula.
std::string unwrapped(std::string_view prose) {
  static const Pattern kGoesOn(R"(^(?:[),.;:]| [(—–-]| ?[a-z]+ [a-z]{2}| [a-z]+\b))",
                               ", where N is odd");
  std::string whole;
  for (const std::string_view line : text::lines_of(prose)) {
    const bool may_be_format = text::contains_any(line, {"..", "…"}) || whole.ends_with(':');
    const bool goes_on =
        !may_be_format && text::contains_any(line, {" ", ")"}) && kGoesOn.is_in(line);
    whole.append(goes_on ? " " : "\n").append(line);
  }
  return whole;
}

// As much of it as is read, without the samples, and with its formulas in one piece.
problem::Passages mended(const problem::Passages& statement) {
  problem::Passages kept;
  std::size_t bytes = 0;
  for (const Passage& passage : statement) {
    if (passage.kind == Passage::Kind::sample) continue;
    std::string start;
    for (const std::string_view line : text::lines_of(passage.text)) {
      if (line.size() > kLongestStatementLine || !text::is_utf8(line)) continue;
      bytes += line.size() + 1;
      if (bytes > kMostStatementBytes) break;
      start.append(line).push_back('\n');
    }
    start = with_whole_formulas(start);
    kept.push_back({passage.kind, passage.kind == Passage::Kind::prose ? unwrapped(start) : start});
    if (bytes > kMostStatementBytes) break;
  }
  return kept;
}

class SentenceReader {
 public:
  explicit SentenceReader(const problem::Passages& statement)
      : has_lost_powers_(std::ranges::none_of(statement, [](const Passage& passage) {
          return text::contains_any(passage.text, {"^", "<sup>"});
        })) {
    for (const Passage& passage : statement) {
      for (const std::string_view line : text::lines_of(passage.text)) {
        add_line(text::trimmed(line), passage.kind);
      }
    }
  }

  Sentences finish() {
    // A few lines on their own are about the input.
    for (Sentence& sentence : sentences_.all) {
      if (!has_input_part_ && sentence.part == Part::story) sentence.part = Part::input;
    }
    return std::move(sentences_);
  }

 private:
  void add_line(std::string_view line, Passage::Kind kind) {
    const bool is_marked = kind == Passage::Kind::heading;
    if (const Heading* const heading = heading_of(line, is_marked)) {
      // The examples have "Input" over them too.
      const bool is_again = heading->part == Part::input && has_input_part_;
      part_ = is_again ? std::nullopt : heading->part;
      has_input_part_ |= part_ == Part::input;
      return;
    }
    if (!part_ || is_marked || line.empty()) return;
    const Part part = *part_;
    if (const std::string plain = respelt(line);
        !line.starts_with("- ") && is_format_line(plain, kind == Passage::Kind::verbatim)) {
      sentences_.all.push_back({plain, std::string(line), part, true});
      return;
    }
    for (const std::string& written : sentences_in(line)) {
      sentences_.all.push_back({with_lost_powers(respelt(written)), written, part});
    }
  }

  std::string with_lost_powers(const std::string& plain) {
    if (!has_lost_powers_) return plain;
    std::string raised = with_powers_raised(plain);
    sentences_.has_mended_powers |= raised != plain;
    return raised;
  }

  bool has_lost_powers_;
  bool has_input_part_ = false;
  std::optional<Part> part_ = Part::story;
  Sentences sentences_;
};

}  // namespace

std::string with_powers_raised(std::string_view plain) {
  static const std::vector<Respelling> kLostPowers = {
      {R"(((?:(?:[≤<*]|exceeds?|at most|than|up to|equal to|최대) ?-?|(?<![\w)])-)10)([3-9]|1[0-8])\b(?!\.\d))",
       "$1^$2",
       {"N ≤ 105", "N ≤ 10^5"}},
      {R"((?<![\w.^])10([3-9]|1[0-8])(?= ?(?:이하|미만|보다|[을를] 넘|까지|사이)))",
       "10^$1",
       {"109 이하", "10^9 이하"}},
      {R"((?<![\w.^])2(31\b|63\b|(?:15|16|3[02]|6[024])(?= ?- ?1\b)))",
       "2^$1",
       {"231-1", "2^31-1"}},
      {R"((< ?2)(20|3[02]|6[024])\b)", "$1^$2", {"A < 230", "A < 2^30"}}};
  return respelt_by(kLostPowers, plain);
}

Sentences sentences_of(const problem::Passages& statement) {
  return SentenceReader(mended(statement)).finish();
}

std::string whole_text_of(const problem::Passages& statement) {
  std::string whole;
  for (const Passage& passage : mended(statement)) whole.append(passage.text).push_back('\n');
  return whole;
}

std::vector<std::string> sentences_in(std::string_view line) {
  static const Pattern kSentence(
      R"((?:[^.。]++|\.(?![ )]|$)|(?<=\.|\. |i\.e|e\.g)\.|\.(?= ?\.))+[.。]?\)?)",
      "N is, e.g. here, 3.5.");
  std::vector<std::string> sentences;
  for (const Match& sentence : kSentence.all_in(line)) {
    sentences.emplace_back(text::trimmed(sentence.groups[0]));
  }
  return sentences;
}

}  // namespace upsolve::inference
