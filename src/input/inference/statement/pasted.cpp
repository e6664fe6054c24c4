// Undoes what a browser does to a page's formulas when it copies them.
#include <algorithm>
#include <cctype>
#include <optional>

#include "input/inference/statement/pattern.hpp"
#include "input/inference/statement/sentences.hpp"
#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::inference {
namespace {

constexpr std::size_t kLongestCopy = 120;

std::string with_plain_characters(std::string_view pasted) {
  static const Pattern kRaised("⁻?[⁰¹²³⁴⁵⁶⁷⁸⁹]+", "10⁻⁶");
  static const Pattern kLowered("[₀-₉ₐ-ₜᵢⱼ]+", "aᵢ");
  static const std::vector<Respelling> kSigns = {
      {R"([\x{200B}-\x{200F}\x{2060}-\x{2064}\x{FEFF}\x{AD}])", "", {"A\u200Bi", "Ai"}},
      {R"(\s*[\x{E020}\x{338}]\s*=)", "≠", {"u \u0338= v", "u≠ v"}},
      {R"(</?(?:a|b|br|code|div|em|i|img|li|ol|p|pre|span|strong|tt|u|ul|var)(?: [\w-]+="[^"]*")* ?/?>)",
       "",
       {"<var>N</var>", "N"}},
      {"&lt;", "<", {"a &lt; b", "a < b"}},
      {"&gt;", ">", {"a &gt; b", "a > b"}},
      {"&nbsp;", " ", {"N&nbsp;M", "N M"}},
      {"[−–]", "-", {"N−1", "N-1"}},
      {"[⋅∙]", "·", {"2⋅10", "2·10"}},
      {"∣", "|", {"∣S∣", "|S|"}},
      {R"(⋯|\.\.\.)", "…", {"1, ..., N", "1, …, N"}},
      // Codeforces says where the input comes from, in what would pass for headings.
      {R"((?m)^input:?\s*(?:standard input|stdin|input\.txt)\s+output:?\s*\S.*$)",
       "",
       {"input\nstdin\noutput\nstdout", ""}}};
  const std::string marked = kLowered.replaced(kRaised.replaced(pasted, "^$0"), "_$0");
  // Some browsers copy a formula's letters as 𝑛 and 𝑁.
  return respelt_by(kSigns, text::with_plain_forms(marked));
}

// The names that have a subscript such as i or 1 on the next line, as "A|B".
std::string subscripted_names(std::string_view pasted) {
  static const Pattern kName(
      R"((?<![A-Za-z'])([A-Za-z]|[Qq]uery|case|test) ?\n(?:[ij]|[01](?!\n[≤<]\n))(?:,\w)? ?(?:\n|$))",
      "A\ni\n");
  std::vector<std::string> names;
  for (const Match& name : kName.all_in(pasted)) {
    if (std::ranges::count(names, name[1]) == 0) names.push_back(name[1]);
  }
  return text::joined(names, "|");
}

// MathJax gives each token a line: "1\n≤\nA\ni\n≤\n10\n9". A space has one too.
std::string with_tokens_joined(std::string pasted, const std::string& names) {
  static const std::vector<Respelling> kJoins = {
      {R"((?<![\w.])(10|2)\n(-?)\n?(\d\d?)(?=\n|$)(?!\n[≤<]\n))", "$1^$2$3", {"10\n9", "10^9"}},
      {R"((?<![≤<×·]\n)(?<![\w.])(10|2)\n(\d\d?)(?=\n))", "$1^$2", {"10\n5\n≤\n", "10^5\n≤\n"}},
      {R"(\n-\n(?=\d\n|[A-Za-z]))", "-", {"N\n-\n1\n", "N-1\n"}},
      {R"(\n([≤≥<>≠=×·+,/])\n)", "$1", {"1\n≤\nN", "1≤N"}},
      {R"((?<=[(|\-≤<])\n|\n(?=\|[≤<]))", "", {"(\nN", "(N"}},
      {R"(\n +\n)", " ", {"N\n \nM", "N M"}}};
  if (!names.empty()) {
    // "A\ni\n+\n1" becomes A_(i+1).
    const Pattern subscript(text::format(
        R"((?<![A-Za-z'])({0})\n(\w(?:\n[-+]\n\d(?=\n))?(?:\n,\n(?!(?:{0})\n)\w(?=\n))?)(?=\n|$))",
        names));
    pasted = subscript.rewritten(pasted, [](const Match& match) {
      return text::format("{}_({})", match[1], text::replaced(match[2], "\n", ""));
    });
  }
  return respelt_by(kJoins, pasted);
}

// Once the blanks at the ends of lines are gone, only the names tell where a block's lines end.
std::string with_rows_joined(std::string_view pasted) {
  static const std::vector<Respelling> kJoins = {
      {R"((?m)^([A-Za-z])\n(?=[A-Za-z]$))", "$1 ", {"N\nM", "N M"}},
      {R"((?m)_(\([^()]+\))\n(?=[A-Za-z]_\1$))", "_$1 ", {"u_(1)\nv_(1)", "u_(1) v_(1)"}},
      {R"((?m)^([A-Za-z])(_\([^()]+\))\n(?=(?:\1_\S+\n)?…))", "$1$2 ", {"A_(1)\n…", "A_(1) …"}},
      {R"((?m)(?<=\))\n…\s)", " … ", {"A_(1)\n…\nA_(N)", "A_(1) … A_(N)"}}};
  return respelt_by(kJoins, pasted);
}

// KaTeX gives a line to each subscript and power, and ends it with one or two that are blank:
// "1≤A \ni\n\n ≤10 \n9\n ".
std::string with_scripts_joined(std::string pasted, const std::string& names) {
  static const std::vector<Respelling> kPowers = {
      {R"((?<![\w.])(?<!^|\n)(10|2) ?\n(-?\d\d?|[A-Za-z](?=\n ))(?=\n|$)(?:\n |\n(?=\n))?)",
       "$1^$2",
       {"N≤10 \n9\n ", "N≤10^9"}},
      {R"(\n(10|2) ?\n(-?\d\d?)\n )", "\n$1^$2", {"is\n10 \n9\n ", "is\n10^9"}},
      {R"((?<=[≤<+][A-Za-z]) ?\n([23])(?=\n|$)(?:\n )?)", "^$1", {"M≤N \n2\n ", "M≤N^2"}}};
  static const Pattern kBlankAtEnd(" \n", "N≤10 \n");
  const bool has_lost_blanks = !kBlankAtEnd.is_in(pasted);
  if (!names.empty()) {
    // "A \ni+1\n\n " becomes A_(i+1).
    const Pattern subscript(text::format(
        R"((?<![A-Za-z'])({}) ?\n(\w\w?(?:[-+,]\w\w?){{0,2}})(?=\n|$)(?:\n(?=\n))?(?:\n |\n(?=\n))?)",
        names));
    pasted = subscript.replaced(pasted, "$1_($2)");
  }
  pasted = respelt_by(kPowers, pasted);
  return has_lost_blanks ? with_rows_joined(pasted) : pasted;
}

// A formula may start a line in the middle of a sentence, or end one.
std::string with_sentences_joined(std::string_view pasted) {
  static const std::string kButHeadings =
      R"((?m)^(?:Input|Output|Constraints|Limits|Problem|Sample|입력|출력|제한|문제|예제)(?: \S+){0,2} *\n(*SKIP)(*FAIL)|)";
  static const std::vector<Respelling> kJoins = {
      {kButHeadings + R"((?<![:.\n]) \n(?=[\w$(|…]|-\d))", " ", {"has \nN values", "has N values"}},
      {R"((?<=[(≤≥<>≠=×·])\n|\n(?=[,≤≥<>≠=×·)]))", "", {"1≤\nN", "1≤N"}},
      {R"((?<=[\w$)])\n(?=[이가은는을를과와의개번보]|-th))", "", {"N\n개의 줄", "N개의 줄"}},
      {kButHeadings + R"(( \S*(?:[a-z]{2}(?<!format)|[가-힣,]))\n(?=[$\d]|[A-Za-z][ _,.(≤)가-힣]))",
       "$1 ",
       {"an integer\nN.", "an integer N."}}};
  return respelt_by(kJoins, pasted);
}

std::string with_lines_joined(std::string pasted) {
  static const Pattern kTokens("\n≤\n", "1\n≤\nN");
  static const Pattern kScripts(
      R"([≤<×·] ?-?10 ?\n\d\d?(?:\n|$)|(?<![A-Za-z])[A-Za-z] ?\n(?:i|1\n)\n|[ (]\n(?:\$|-?\d+ ?≤))",
      "N≤10 \n9\n");
  const bool has_tokens = kTokens.is_in(pasted);
  if (!has_tokens && !kScripts.is_in(pasted)) return pasted;
  const std::string names = subscripted_names(pasted);
  return with_sentences_joined(has_tokens ? with_tokens_joined(std::move(pasted), names)
                                          : with_scripts_joined(std::move(pasted), names));
}

// MathJax keeps a formula for screen readers too, and perhaps as TeX. So "1≤n≤1051≤n≤105" is one
// formula twice, and "AiA_iAi" three times.
class Copies {
 public:
  explicit Copies(std::string_view line) : line_(line) {
    for (std::size_t at = 0; at < line.size(); ++at) {
      if (text::contains(" ^_(){}$", line.substr(at, 1))) continue;
      bare_ += line[at];
      places_.push_back(at);
    }
  }

  [[nodiscard]] std::string once() const {
    std::string result;
    std::size_t done = 0;
    for (std::size_t at = 0; at < bare_.size(); ++at) {
      const std::optional<Row> row = row_at(at);
      if (!row) continue;
      // The second is the TeX, if there is any.
      const std::size_t second = at + row->length;
      result.append(line_.substr(done, places_[at] - done));
      done = places_[second];
      at += row->length * row->copies - 1;
      if (row->copies == 2) continue;
      result.append(line_.substr(done, places_[second + row->length] - done));
      done = places_[at] + 1;
    }
    return result.append(line_.substr(done));
  }

 private:
  struct Row {
    std::size_t length;
    std::size_t copies;
  };

  [[nodiscard]] bool is_plain_at(std::size_t place) const {
    return place < line_.size() && std::isalnum(static_cast<unsigned char>(line_[place])) != 0;
  }

  [[nodiscard]] bool follows_closely(std::size_t at) const {
    return !text::contains(line_.substr(places_[at - 1], places_[at] - places_[at - 1]), " ");
  }

  [[nodiscard]] bool is_at(std::size_t at, const Row& row) const {
    const std::string_view bare = bare_;
    const std::string_view first = bare.substr(at, row.length);
    for (std::size_t copy = 1; copy < row.copies; ++copy) {
      const std::size_t start = at + copy * row.length;
      if (start >= bare.size() || bare.substr(start, row.length) != first ||
          !follows_closely(start)) {
        return false;
      }
    }
    // The end of 100,000 is no copy of anything.
    const std::size_t size = row.length * row.copies;
    return !is_plain_at(places_[at + size - 1] + 1) &&
           (first.front() != '0' || size == 2 ||
            first.find_first_not_of('0') != std::string_view::npos);
  }

  [[nodiscard]] std::optional<Row> row_at(std::size_t at) const {
    const bool may_start = is_plain_at(places_[at]) || bare_[at] == '-' || bare_[at] == '|';
    if (!may_start || (at > 0 && is_plain_at(places_[at] - 1))) return std::nullopt;
    for (std::size_t length = std::min(kLongestCopy, (bare_.size() - at) / 2); length > 0;
         --length) {
      for (const std::size_t copies : {3U, 2U}) {
        if (is_at(at, {length, copies})) return Row{length, copies};
      }
    }
    return std::nullopt;
  }

  std::string_view line_;
  // Without what only some of the copies have.
  std::string bare_;
  // For each of its bytes, where that is in the line.
  std::vector<std::size_t> places_;
};

std::string with_single_copies(const std::string& pasted) {
  const auto signs_in = [](std::string_view words) {
    static const Pattern kSign("[≤<]", "1≤n");
    return kSign.all_in(words).size();
  };
  std::vector<std::string> lines;
  for (const std::string_view line : text::lines_of(pasted)) lines.push_back(Copies(line).once());
  const std::string single = text::joined(lines, "\n");
  // 11 may be eleven, but no limit is written twice by chance.
  return signs_in(single) < signs_in(pasted) ? single : pasted;
}

}  // namespace

std::string with_whole_formulas(std::string_view pasted) {
  return with_single_copies(with_lines_joined(with_plain_characters(pasted)));
}

}  // namespace upsolve::inference
