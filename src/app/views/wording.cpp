#include "app/views/wording.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "judge/excerpts.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::app {

using text::say;

doc::Blocks side_by_side(std::vector<doc::Texts::Column> columns) {
  std::erase_if(columns, [](const doc::Texts::Column& one) {
    return text::trimmed(one.lines.english).empty();
  });
  if (columns.empty()) return {};
  for (doc::Texts::Column& one : columns) {
    for (std::string* const lines : {&one.lines.english, &one.lines.korean}) {
      lines->resize(judge::without_empty_end(*lines).size());
    }
  }
  return {doc::Texts{std::move(columns)}};
}

doc::Table without_empty_columns(doc::Table table) {
  for (auto at = table.rows.empty() ? 0 : std::ssize(table.rows.front()); at-- > 0;) {
    const auto is_empty = [at](const auto& row) { return row[at].text.english.empty(); };
    if (!std::ranges::all_of(table.rows, is_empty)) continue;
    for (auto& row : table.rows) row.erase(row.begin() + at);
    if (!table.header.empty()) table.header.erase(table.header.begin() + at);
  }
  return table;
}

doc::Blocks with_named_inputs(doc::Blocks blocks, const std::vector<std::string>& names) {
  const auto add_names = [&](std::string& whole) {
    const std::vector<std::string_view> lines = text::lines_of(whole);
    std::string named;
    for (std::size_t at = 0; at < lines.size(); ++at) {
      named += text::format("{}{}\n", at < names.size() ? text::escaped(names[at]) + " = " : "",
                            lines[at]);
    }
    whole = std::move(named);
  };
  for (doc::Block& block : blocks) {
    doc::Texts* const texts = std::get_if<doc::Texts>(&block);
    if (names.empty() || texts == nullptr) continue;
    for (doc::Texts::Column& one : texts->columns) {
      const auto is_its = [&](const text::Phrase& title) {
        return title.message().english == one.title.english;
      };
      if (std::ranges::none_of(std::array{kInputTitle, kFailingTitle, kPassingTitle}, is_its)) {
        continue;
      }
      add_names(one.lines.english);
      add_names(one.lines.korean);
      if (one.exact) add_names(one.exact->before);
    }
  }
  return blocks;
}

doc::Blocks guess_blocks(const std::vector<std::string>& names) {
  if (names.empty()) return {};
  return {doc::Paragraph{
      text::say("No limit was found for {}, so the inputs kept to what the examples have.",
                "{}의 제한을 찾지 못해 예제에 나온 범위 안에서만 입력을 만들었습니다.",
                text::escaped(text::joined(names, ", "))),
      doc::Role::blank}};
}

std::string labels_of(const std::string& level, const std::vector<std::string>& tags) {
  return text::escaped(level + (level.empty() || tags.empty() ? "" : " · ") +
                       text::joined(tags, ", "));
}

doc::Table table_of(const problem::Facts& facts) {
  doc::Table table;
  for (const auto& [name, value] : facts) table.rows.push_back({{name}, {value}});
  return table;
}

std::string score_text(double score) {
  return text::format("{:.10g}", std::round(score * 1e6) / 1e6);
}

std::string out_of(double score, double most) {
  return std::isinf(most) ? score_text(score)
                          : text::format("{}/{}", score_text(score), score_text(most));
}

Message spelled_out(judge::Verdict verdict) {
  return say("{}: {}", "{}: {}", code_of(verdict), name_of(verdict));
}

std::string points_of(const judge::GroupResult& result) {
  return result.points > 0 ? out_of(result.score, result.points) : "";
}

Message summary_of(const judge::Report& report) {
  const bool has_passed = report.verdict == judge::Verdict::accepted;
  if (report.is_in_doubt()) return kInDoubt.message();
  if (has_passed && report.leaves_out_sets) {
    return say("AC so far: the test sets were not run",
               "여기까지는 AC: 테스트 세트는 채점하지 않았습니다");
  }
  if (report.rests_on_samples()) {
    return say("A partial result: the samples passed, but no secret test could be run",
               "일부만 채점: 예제는 통과했지만, 채점할 수 있는 비공개 테스트가 없습니다");
  }
  Message summary = has_passed && report.is_partial()
                        ? say("AC on the tests that were run", "실행한 테스트에서는 AC")
                        : spelled_out(report.verdict);
  if (has_passed && report.is_searched && !report.is_partial()) {
    summary = report.is_exhaustive ? say("AC on every legal input", "가능한 모든 입력에서 AC")
                                   : say("AC: no counterexample was found (which is no proof)",
                                         "AC: 반례를 찾지 못했습니다(맞다는 증명은 아닙니다)");
  }
  if (report.has_run() && std::isinf(report.max_score)) {
    summary = say("{}, {} points", "{}, {}점", summary, score_text(report.score));
  } else if (report.has_run() && report.max_score > 0) {
    summary = say("{}, {} of {} points", "{}, {}점 / {}점", summary, score_text(report.score),
                  score_text(report.max_score));
  }
  if (!report.is_partial()) return summary;
  return say("{}; a partial result, as some tests could not be judged",
             "{}. 채점하지 못한 테스트가 있어 일부만의 결과입니다", summary);
}

}  // namespace upsolve::app
