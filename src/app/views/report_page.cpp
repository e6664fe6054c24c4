#include "app/views/report_parts.hpp"
#include "app/views/wording.hpp"
#include "render/html.hpp"
#include "render/screen.hpp"

namespace upsolve::app {
namespace {

using doc::Role;
using doc::untranslated;
using judge::Verdict;
using text::say;

Role role_of(Verdict verdict) { return verdict == Verdict::accepted ? Role::chosen : Role::fault; }

doc::Table::Entry entry_of(Verdict verdict) {
  return {say("{} {}", "{} {}", code_of(verdict), name_of(verdict)), role_of(verdict)};
}

doc::Table::Entry doubt_entry() { return {say("? In doubt", "? 판정 보류"), Role::focus}; }

doc::Table::Entry time_of(double seconds, const sandbox::Limits& limits) {
  return {say("{:.2f} of {:g} s", "{:.2f}초 / {:g}초", seconds, limits.cpu_seconds),
          seconds >= limits.cpu_seconds ? Role::fault : Role::plain, seconds / limits.cpu_seconds};
}

doc::Table::Entry memory_of(std::int64_t bytes, const sandbox::Limits& limits) {
  return {untranslated(text::format("{} / {} MB", bytes / sandbox::kMegabyte,
                                    limits.memory_bytes / sandbox::kMegabyte)),
          bytes >= limits.memory_bytes ? Role::fault : Role::plain,
          static_cast<double>(bytes) / static_cast<double>(limits.memory_bytes)};
}

doc::Table sets_of(const judge::Report& report) {
  doc::Table table{{say("test set", "테스트 세트"), say("verdict", "결과"), say("points", "점수"),
                    say("slowest test", "가장 느린 테스트")}};
  for (const judge::GroupResult& result : report.groups) {
    const std::optional<Verdict> verdict = result.verdict();
    doc::Table::Entry otherwise{
        result.unjudged.empty() ? say("skipped", "건너뜀") : say("not judged", "채점하지 못함"),
        Role::blank};
    if (result.is_doubted()) otherwise = doubt_entry();
    table.rows.push_back({{result.title},
                          verdict ? entry_of(*verdict) : otherwise,
                          {untranslated(points_of(result))},
                          result.tests.empty() ? doc::Table::Entry{}
                                               : time_of(result.slowest_seconds(), result.limits)});
  }
  return without_empty_columns(std::move(table));
}

doc::Table tests_of(const judge::Report& report) {
  doc::Table table{{say("test", "테스트"), say("verdict", "결과"), say("time", "시간"),
                    say("memory", "메모리")}};
  for (const judge::GroupResult& result : report.groups) {
    for (const judge::TestResult& test : result.tests) {
      table.rows.push_back({{untranslated(test.name)},
                            test.is_doubted ? doubt_entry() : entry_of(test.verdict),
                            time_of(test.record.cpu_seconds, result.limits),
                            memory_of(test.record.peak_memory_bytes, result.limits)});
    }
    for (const judge::Unjudged& test : result.unjudged) {
      table.rows.push_back({{untranslated(test.name)}, {test.reason, Role::blank}});
    }
  }
  return table;
}

doc::Blocks verdict_of(const JudgeResult& result) {
  constexpr std::size_t kMostLines = 200;
  const judge::Report& report = result.report;
  const Role role = report.is_partial() && !report.failure ? Role::focus : role_of(report.verdict);
  doc::Blocks blocks{doc::Paragraph{summary_of(report), role}};
  if (report.failure) {
    blocks.emplace_back(
        doc::Paragraph{say("{}: {}", "{}: {}", report.failure->name, report.message)});
    if (!result.diagnosis.example) doc::append(blocks, excerpts_of(*report.failure));
  } else if (report.verdict != Verdict::accepted) {
    blocks.emplace_back(doc::Paragraph{report.message});
  }
  doc::append(blocks, side_by_side({column({"compiler", "컴파일러"},
                                           render::verbatim(report.compiler_output, kMostLines))}));
  for (const Message& warning : report.warnings) {
    blocks.emplace_back(doc::Paragraph{say("Warning: {}", "경고: {}", warning), Role::blank});
  }
  return blocks;
}

doc::Blocks input_blocks(const judge::Report& report) {
  if (!report.failure) return {};
  const problem::InputHint& input = report.failure->input_hint;
  const std::string way = way_to(input);
  if (way.empty()) return {};
  return {doc::Heading{
              input.files.empty()
                  ? say("To print the input of {}", "{}의 입력을 출력하려면", report.failure->name)
                  : say("The input of {} is in", "{}의 입력 파일", report.failure->name)},
          doc::Command{way}};
}

}  // namespace

doc::Blocks outcome_of(const JudgeResult& result) {
  doc::Blocks blocks = verdict_of(result);
  doc::append(blocks, unchecked_outputs(result.report));
  if (result.report.is_in_doubt()) {
    doc::append(blocks, doubt_blocks(result.report.doubts, result.problem_word));
  }
  doc::append(blocks,
              findings_of(result.diagnosis, result.source, &result.report, render::kPageView));
  return with_named_inputs(blocks, result.input_names);
}

doc::Blocks particulars_of(const JudgeResult& result) {
  doc::Blocks blocks;
  if (result.search) {
    blocks = search_blocks(*result.search);
    doc::append(blocks, guess_blocks(result.guessed_limits));
  }
  if (result.inferred) doc::append(blocks, inferred_blocks(*result.inferred));
  const doc::Table tests = tests_of(result.report);
  if (!tests.rows.empty()) {
    doc::append(blocks,
                {doc::Heading{say("Every test", "모든 테스트")}, sets_of(result.report), tests});
  }
  doc::append(blocks, input_blocks(result.report));
  return blocks;
}

doc::Doc page_of(const JudgeResult& result, const problem::Problem& problem) {
  const judge::SourceText& source = result.source;
  const diagnose::Diagnosis& diagnosis = result.diagnosis;
  doc::Doc page{say("{}: {}", "{}: {}", result.title, source.path), outcome_of(result)};
  doc::append(page.blocks, replay_blocks(result.replay));
  doc::append(page.blocks, pictures_of(diagnosis, problem, render::kPageView, doc::Depth::steps));
  doc::append(page.blocks, particulars_of(result));
  if (!diagnosis.line && diagnosis.hot_spots.empty()) {
    doc::append(page.blocks,
                {doc::Heading{say("The source", "소스")}, doc::Listing{source.path, source.text}});
  }
  return page;
}

}  // namespace upsolve::app
