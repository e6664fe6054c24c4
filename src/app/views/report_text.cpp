#include "app/views/report_text.hpp"

#include <algorithm>
#include <utility>

#include "app/replay.hpp"
#include "app/views/diagnosis_doc.hpp"
#include "app/views/wording.hpp"
#include "text/characters.hpp"

namespace upsolve::app {
namespace {

using doc::Role;
using doc::untranslated;
using judge::Verdict;
using text::say;

Role tone_of(Verdict verdict) {
  if (verdict == Verdict::accepted) return Role::chosen;
  const bool is_limit = verdict == Verdict::time_limit || verdict == Verdict::memory_limit;
  return is_limit ? Role::focus : Role::fault;
}

Message state_of(const judge::GroupResult& result) {
  const std::optional<Verdict> verdict = result.verdict();
  if (!verdict && result.unjudged.empty()) return say("skipped", "건너뜀");
  if (!verdict) {
    const std::vector<judge::Unjudged>& tests = result.unjudged;
    return say("not judged: {}{}", "채점하지 못함: {}{}", tests.front().name,
               tests.size() == 1 ? Message{} : say(" and {} more", " 외 {}개", tests.size() - 1));
  }
  return say("{:<4} {:.2f} of {:g} s", "{:<4} {:.2f}초 / {:g}초", code_of(*verdict),
             result.slowest_seconds(), result.limits.cpu_seconds);
}

doc::Table scores_of(const judge::Report& report) {
  doc::Table table{.is_flush = true};
  for (const judge::GroupResult& result : report.groups) {
    if (!result.is_test_set && result.unjudged.empty()) continue;
    auto& row = table.rows.emplace_back(1, doc::Table::Entry{result.title});
    if (report.max_score > 0) row.push_back({untranslated(out_of(result.score, result.points))});
    row.push_back({state_of(result)});
  }
  return table;
}

doc::Blocks where_to_find(const problem::InputHint& input) {
  std::string files;
  for (const std::string& file : input.files) files += ' ' + text::shell_word(file);
  if (files.empty() && input.arguments.empty()) return {};
  const Message hint = files.empty()
                           ? say("Its input: {}", "입력 보기: {}", upsolve_command(input.arguments))
                           : say("Its input:{}", "입력 파일:{}", files);
  return {doc::Line{}, doc::Line{.spans = {{hint}}, .indent = 2}};
}

doc::Blocks details_of(const judge::FailedTest& test) {
  doc::Blocks blocks;
  if (!test.dialogue.empty()) {
    blocks.emplace_back(doc::Texts{{column(kDialogueTitle, test.dialogue)}});
  } else if (!test.expected.empty()) {
    blocks.emplace_back(
        doc::Texts{{column(kExpectedTitle, test.expected), column(kGotTitle, test.got)}});
  } else if (!test.got.empty()) {
    blocks.emplace_back(doc::Texts{{column(kGotTitle, test.got)}});
  }
  if (!test.errors.empty()) blocks.emplace_back(doc::Texts{{column(kErrorsTitle, test.errors)}});
  doc::append(blocks, where_to_find(test.input_hint));
  return blocks;
}

}  // namespace

TestLines::TestLines(const problem::Problem& problem) {
  for (const problem::Group& group : problem.groups) {
    for (const problem::Test& test : group.tests) {
      name_width_ = std::max(name_width_, test.name.size() + 2);
      families_[test.name] = test.family;
      ++family_sizes_[test.family];
    }
  }
}

doc::Line TestLines::line(Verdict verdict, std::string_view name,
                          const sandbox::Record& record) const {
  const double megabytes = static_cast<double>(record.peak_memory_bytes) / sandbox::kMegabyte;
  return {{{untranslated(text::format("{:<4}", code_of(verdict))), tone_of(verdict)},
           {untranslated(text::format(" {:<{}} ", text::escaped(name), name_width_))},
           {untranslated(text::format("{:6.2f} s {:5.0f} MB", record.cpu_seconds, megabytes)),
            Role::blank}}};
}

doc::Blocks TestLines::after(const judge::TestResult& test) {
  const std::string& family = families_.at(test.name);
  const bool has_passed = test.verdict == Verdict::accepted;
  if (has_passed) {
    most_.cpu_seconds = std::max(most_.cpu_seconds, test.record.cpu_seconds);
    most_.peak_memory_bytes = std::max(most_.peak_memory_bytes, test.record.peak_memory_bytes);
    if (++waiting_ < family_sizes_[family]) return {};
  }
  doc::Blocks lines;
  if (waiting_ > 0) {
    const std::string name =
        family_sizes_[family] == 1 ? family : text::format("{} ×{}", family, waiting_);
    lines.emplace_back(line(Verdict::accepted, name, std::exchange(most_, {})));
    waiting_ = 0;
  }
  if (!has_passed) lines.emplace_back(line(test.verdict, test.name, test.record));
  return lines;
}

doc::Blocks conclusion_of(const judge::Report& report) {
  doc::Blocks blocks{doc::Verbatim{report.compiler_output, kMostCompilerLines}};
  if (report.verdict != Verdict::accepted) blocks.emplace_back(doc::Paragraph{report.message});
  if (report.failure) doc::append(blocks, details_of(*report.failure));
  blocks.emplace_back(doc::Line{});
  if (report.has_run() && !report.leaves_out_sets) blocks.emplace_back(scores_of(report));
  blocks.emplace_back(doc::Line{{{summary_of(report), tone_of(report.verdict), true}}});
  return blocks;
}

doc::Blocks cause_of(const JudgeResult& result, const problem::Problem& problem,
                     const doc::View& view) {
  doc::Blocks blocks = findings_of(result.diagnosis, result.source);
  doc::append(blocks, pictures_of(result.diagnosis, problem, view, doc::Depth::picture));
  doc::append(blocks, replay_blocks(result.replay));
  return blocks;
}

}  // namespace upsolve::app
