// Several people's results: a row for each, and then each failure's input.
#include <algorithm>

#include "app/views/report_parts.hpp"
#include "app/views/views.hpp"
#include "app/views/wording.hpp"
#include "text/characters.hpp"

namespace upsolve::app {
namespace {

using doc::Role;
using doc::untranslated;
using text::say;

Message finding_in(const JudgeResult& result) {
  const judge::Report& report = result.report;
  const diagnose::Diagnosis& diagnosis = result.diagnosis;
  if (report.is_in_doubt()) return report.doubts.front().fault;
  if (report.verdict == judge::Verdict::accepted) {
    return report.is_partial() ? say("only in part", "일부만 확인") : Message{};
  }
  if (diagnosis.condition) return say("when {}", "조건: {}", diagnosis.condition->text);
  if (!diagnosis.mistake.empty()) return untranslated(diagnosis.mistake);
  return diagnosis.example ? diagnosis.example->fault : report.message;
}

std::vector<doc::Table::Entry> row_of(const GroupEntry& entry) {
  const doc::Table::Entry name{untranslated(text::escaped(entry.source))};
  if (!entry.result) return {name, {untranslated("-"), Role::blank}, {}, {}, {entry.error}};
  const judge::Report& report = entry.result->report;
  double seconds = 0;
  for (const judge::GroupResult& group : report.groups) {
    seconds = std::max(seconds, group.slowest_seconds());
  }
  doc::Table::Entry verdict{
      untranslated(std::string(code_of(report.verdict))),
      report.verdict == judge::Verdict::accepted ? Role::chosen : Role::fault};
  if (report.is_in_doubt()) verdict = {untranslated("?"), Role::focus};
  return {name,
          verdict,
          {untranslated(report.max_score > 0 ? out_of(report.score, report.max_score) : "")},
          {report.has_run() ? say("{:.2f} s", "{:.2f}초", seconds) : Message{}},
          {finding_in(*entry.result)}};
}

}  // namespace

doc::Blocks blocks_of(const GroupResults& results) {
  doc::Blocks blocks;
  doc::Table table{.is_flush = true};
  for (const GroupEntry& entry : results.entries) {
    table.rows.push_back(row_of(entry));
    if (!entry.result || !entry.result->diagnosis.example) continue;
    const diagnose::Diagnosis& diagnosis = entry.result->diagnosis;
    blocks.emplace_back(doc::Heading{untranslated(text::escaped(entry.source))});
    doc::append(blocks, with_named_inputs(texts_of(*diagnosis.example), entry.result->input_names));
    doc::append(blocks, suspect_blocks(diagnosis, entry.result->source));
  }
  if (!blocks.empty()) blocks.emplace_back(doc::Line{});
  blocks.emplace_back(without_empty_columns(std::move(table)));
  return blocks;
}

Json to_json(const GroupResults& results, Language language) {
  Json all = Json::array();
  for (const GroupEntry& entry : results.entries) {
    Json& fields = all.emplace_back(Json{{"source", entry.source}});
    fields.update(entry.result ? to_json(*entry.result, language)
                               : Json{{"verdict", "JE"}, {"message", entry.error.in(language)}});
  }
  return {{"results", all}};
}

}  // namespace upsolve::app
