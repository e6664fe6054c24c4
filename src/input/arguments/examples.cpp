#include "input/arguments/examples.hpp"

#include <algorithm>

#include "input/arguments/values.hpp"
#include "input/inference/statement/pattern.hpp"
#include "input/inference/statement/sentences.hpp"
#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::arguments {
namespace {

using inference::Match;
using inference::Pattern;
using Cells = std::vector<std::string>;
using Table = std::vector<Cells>;

constexpr std::size_t kLongestStatement = 64 << 10;

void add_example(const Values& arguments, const Json& result, StatedCalls& calls) {
  calls.examples.push_back({text_of(arguments), text_of(Values{result})});
}

// ["Stack", "push"], and then [[], [1]].
bool is_list_of_calls(const Arguments& given) {
  const Values& values = given.values;
  return given.names.empty() && values.size() == 2 && values[0].is_array() && !values[0].empty() &&
         values[1].is_array() && values[0].size() == values[1].size() &&
         std::ranges::all_of(values[0], &Json::is_string) &&
         std::ranges::all_of(values[1], &Json::is_array);
}

// Input: nums = [2,7], target = 9
// Output: [0,1]
void read_labelled(const std::string& whole, StatedCalls& calls) {
  static const Pattern kInput(R"((?m)(?:^|Example ?\d*:? ?)\W{0,3}(?:Input\b|输入) ?(?::|：)?\**)",
                              "Input:");
  static const Pattern kOutput(R"(^[\s,.]*\**(?:Output|输出) ?(?::|：)?\**)", "\nOutput:");
  for (const Match& label : kInput.all_in(whole)) {
    std::string_view rest = std::string_view(whole).substr(label.end());
    const Arguments given = take_arguments(rest);
    const std::vector<Match> output = kOutput.all_in(rest);
    if (output.empty() || given.values.empty()) continue;
    rest.remove_prefix(output.front().end());
    const std::optional<Json> result = take_value(rest);
    const bool is_class = is_list_of_calls(given);
    if (!result || (!is_class && given.names.size() != given.values.size())) continue;
    if (calls.examples.empty()) {
      calls.call = is_class ? problem::Call{{"calls", "arguments"}, given.values[0][0]}
                            : problem::Call{given.names};
    }
    if (given.values.size() == calls.call.names.size()) add_example(given.values, *result, calls);
  }
}

// A page's row has bars, and one that was pasted has tabs.
Cells cells_of(std::string_view line) {
  line = text::trimmed(line);
  const bool has_bars = line.starts_with('|');
  const std::string marked =
      has_bars ? text::replaced(line.substr(1), " |", "\n") : text::replaced(line, "\t", "\n");
  Cells cells;
  for (const std::string_view cell : text::lines_of(marked)) {
    cells.emplace_back(text::trimmed(cell));
  }
  return cells.size() > 1 ? cells : Cells();
}

// Older tables leave out the quotes, as in [leo, kiki].
Json value_in_cell(const std::string& cell) {
  static const std::vector<inference::Respelling> kQuotes = {
      {"[“”]", "\"", {"“a”", "\"a\""}},
      {R"(^-?\d{1,3}(?:,\d{3})*\K,(?=\d{3}(?:,|$))|(?<=\d),(?=\d{3}$))", "", {"1,000", "1000"}}};
  static const Pattern kBareWord(R"([^\[\],\s][^\[\],]*)", "leo");
  const std::string plain = inference::respelt_by(kQuotes, cell);
  std::optional<Values> values = values_of(plain);
  if (!values && plain.starts_with('[')) {
    values = values_of(
        kBareWord.rewritten(plain, [](const Match& word) { return '"' + word[0] + '"'; }));
  }
  return values && values->size() == 1 ? values->front() : Json(cell);
}

// The first table of examples counts. Some have one table for each, with a row for each parameter.
void read_table(Table table, bool is_announced, StatedCalls& calls) {
  static const Pattern kName(R"([A-Za-z_]\w*)", "캐시크기(cacheSize)");
  static const Pattern kResult("(?i)^(?:return|result|answer|출력|결과)", "result");
  if (table.size() < 2) return;
  if (table[0][0] == "매개변수") {
    Table turned(2);
    for (const Cells& row : std::span(table).subspan(1)) {
      turned[0].push_back(row[0]);
      turned[1].push_back(row[1]);
    }
    table = turned;
  } else if (!calls.examples.empty() || (!is_announced && !kResult.is_in(table[0].back()))) {
    return;
  }
  for (const std::string_view title : {"no", "예제", "설명"}) {
    const auto column = std::ranges::find(table[0], title) - table[0].begin();
    if (column == std::ssize(table[0]) || table[0].size() < 3) continue;
    for (Cells& row : table) {
      if (column < std::ssize(row)) row.erase(row.begin() + column);
    }
  }
  problem::Call call;
  for (const std::string& title : std::span(table[0]).first(table[0].size() - 1)) {
    const std::vector<Match> name = kName.all_in(title);
    if (name.empty() && !kResult.is_in(table[0].back())) return;
    call.names.push_back(name.empty() ? title : name.front()[0]);
  }
  calls.call = call;
  for (const Cells& row : std::span(table).subspan(1)) {
    if (row.size() != table[0].size() || row[0].starts_with("--")) continue;
    Values values(row.size() - 1);
    std::ranges::transform(std::span(row).first(values.size()), values.begin(), value_in_cell);
    add_example(values, value_in_cell(row.back()), calls);
  }
}

void read_tables(const std::string& whole, StatedCalls& calls) {
  static const Pattern kHeading(R"(^\W{0,4}(?:입출력 ?예|예제 ?입출력|예시)\S{0,2}$)", "입출력 예");
  // Those in the story may look like it.
  const std::vector<std::string_view> lines = text::lines_of(whole);
  auto line =
      std::ranges::find_if(lines, [](auto one) { return kHeading.is_in(text::trimmed(one)); });
  const bool is_announced = line != lines.end();
  Table table;
  for (line = is_announced ? line : lines.begin(); line != lines.end(); ++line) {
    Cells cells = cells_of(*line);
    if (cells.empty() || cells[0] == "매개변수") {
      read_table(std::exchange(table, {}), is_announced, calls);
    }
    if (!cells.empty()) table.push_back(std::move(cells));
  }
  read_table(table, is_announced, calls);
  calls.is_tabled = true;
}

void read_comparison(const std::string& whole, StatedCalls& calls) {
  static const Pattern kAnyOrder(
      R"((?i)\b(?:return|answer|output|result).{0,120}\bin any order(?! that)|)"
      R"(order of .{0,40}(?:output|answer|result|return).{0,40}(?:not|n't) matter|순서.{0,6}상관 ?없이 .{0,20}return)",
      "You may return the answer in any order.");
  static const Pattern kMany(
      R"((?i)\b(?:return|output) any\b|\balso (?:be |have been |been )?(?:considered )?(?:an? )?(?:accepted|correct answer|valid answer)|)"
      R"(\banother (?:accepted|valid answer|correct answer)|(?:other|any) (?:valid |correct )?(?:answer|solution|permutation|of them)s?\b(?! with).{0,60}accepted|)"
      R"(in any order that|\b(?:pick|return|choose)s? .{0,30}\brandom|아무 ?(?:거나|것이나).{0,20}return)",
      "If there are multiple answers, return any of them.");
  for (const std::string_view line : text::lines_of(whole)) {
    for (const std::string& sentence : inference::sentences_in(line)) {
      calls.allows_any_order |= kAnyOrder.is_in(sentence);
      if (!calls.many_answers && kMany.is_in(sentence)) {
        calls.many_answers = text::shortened(sentence, 300);
      }
    }
  }
  // LeetCode takes "all the ways" in any order without saying so.
  static const Pattern kAll(R"((?i)\b(?:return|find) (?:an? (?:list|array) of )?all\b)",
                            "return all possibilities");
  calls.allows_any_order |= kAll.is_in(whole) && !text::contains_any(whole, {"order", "sorted"});
  // Then its "also accepted" is mostly of another order.
  if (calls.allows_any_order && text::contains(calls.many_answers.value_or(""), "also")) {
    calls.many_answers.reset();
  }
  if (text::contains_any(whole, {"Custom Judge", "Custom testing", "Custom Testing"})) {
    calls.unsupported = text::say("a custom judge", "전용 채점기(Custom Judge)");
  }
}

}  // namespace

std::string text_of(const problem::Passages& statement) {
  std::string whole;
  for (const problem::Passage& passage : statement) whole.append(passage.text) += '\n';
  whole = text::replaced(text::shortened(whole, kLongestStatement), "\u200B", "");
  return text::is_utf8(whole) ? whole : "";
}

std::optional<StatedCalls> calls_in(const problem::Passages& statement) {
  const std::string whole = text_of(statement);
  StatedCalls calls;
  read_labelled(whole, calls);
  if (calls.examples.empty() &&
      text::contains_any(whole, {"solution", "return", "함수", "입출력"})) {
    read_tables(whole, calls);
  }
  read_comparison(whole, calls);
  if (calls.examples.empty() && !calls.unsupported) return std::nullopt;
  return calls;
}

}  // namespace upsolve::arguments
