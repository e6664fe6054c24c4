#include "app/views/report_text.hpp"

#include <algorithm>
#include <utility>

#include "app/views/report_parts.hpp"
#include "app/views/wording.hpp"
#include "text/characters.hpp"

namespace upsolve::app {
namespace {

using doc::Role;
using doc::untranslated;
using judge::Verdict;
using text::say;

constexpr std::size_t kLongestUnfolded = 5;

std::string folded_name(const problem::Group& group, std::size_t tests) {
  return text::format("{} ×{}", group.name, tests);
}

std::string last_run_in(const judge::Report& report) {
  std::string name;
  for (const judge::GroupResult& group : report.groups) {
    if (!group.tests.empty()) name = group.tests.back().name;
  }
  return name;
}

Role tone_of(Verdict verdict) {
  if (verdict == Verdict::accepted) return Role::chosen;
  const bool is_limit = verdict == Verdict::time_limit || verdict == Verdict::memory_limit;
  return is_limit ? Role::focus : Role::fault;
}

Message state_of(const judge::GroupResult& result) {
  const std::optional<Verdict> verdict = result.verdict();
  if (!verdict && result.is_doubted()) return say("in doubt", "판정 보류");
  if (!verdict && result.unjudged.empty()) return say("skipped", "건너뜀");
  if (!verdict) {
    const std::vector<judge::Unjudged>& tests = result.unjudged;
    if (tests.front().name == result.name) return tests.front().reason;
    return say("not judged: {}{}", "채점하지 못함: {}{}", tests.front().name,
               tests.size() == 1 ? Message{} : say(" and {} more", " 외 {}개", tests.size() - 1));
  }
  return say("{:<4} {:.2f} of {:g} s", "{:<4} {:.2f}초 / {:g}초", code_of(*verdict),
             result.slowest_seconds(), result.limits.cpu_seconds);
}

doc::Table scores_of(const judge::Report& report) {
  doc::Table table{.is_flush = true};
  for (const judge::GroupResult& result : report.groups) {
    if (result.is_own || (!result.is_test_set && result.unjudged.empty())) continue;
    table.rows.push_back({{result.title}, {untranslated(points_of(result))}, {state_of(result)}});
  }
  return without_empty_columns(std::move(table));
}

doc::Blocks where_to_find(const problem::InputHint& input) {
  const std::string way = way_to(input);
  if (way.empty()) return {};
  const Message hint = input.files.empty() ? say("Its input: {}", "입력 보기: {}", way)
                                           : say("Its input: {}", "입력 파일: {}", way);
  return {doc::Line{.spans = {{hint}}, .indent = 2}};
}

}  // namespace

TestLines::TestLines(const problem::Problem& problem) {
  const auto add = [&](const problem::Group& group) {
    name_width_ = std::max(name_width_, folded_name(group, group.tests.size()).size());
    for (const problem::Test& test : group.tests) {
      name_width_ = std::max(name_width_, test.name.size() + 2);
      groups_[test.name] = &group;
    }
  };
  add(problem.own_tests);
  std::ranges::for_each(problem.groups, add);
}

doc::Line TestLines::line(std::optional<Verdict> verdict, std::string_view name,
                          const sandbox::Record& record) const {
  const double megabytes = static_cast<double>(record.peak_memory_bytes) / sandbox::kMegabyte;
  return {{{untranslated(text::format("{:<4}", verdict ? code_of(*verdict) : "?")),
            verdict ? tone_of(*verdict) : Role::focus},
           {untranslated(text::format(
               " {} ", text::padded(text::escaped(name), static_cast<int>(name_width_))))},
           {untranslated(text::format("{:6.2f} s {:5.0f} MB", record.cpu_seconds, megabytes)),
            Role::blank}}};
}

doc::Blocks TestLines::waiting_line() {
  if (waiting_ == 0) return {};
  const std::string name =
      waiting_ == 1 ? last_waiting_ : folded_name(*groups_.at(last_waiting_), waiting_);
  waiting_ = 0;
  return {line(Verdict::accepted, name, std::exchange(most_, {}))};
}

doc::Blocks TestLines::after(const judge::TestResult& test) {
  // The search is in none of the problem's groups.
  const problem::Group* const group = groups_.contains(test.name) ? groups_.at(test.name) : nullptr;
  const bool waits = test.verdict == Verdict::accepted && group != nullptr &&
                     group->tests.size() > kLongestUnfolded;
  doc::Blocks lines;
  if (!waits || (waiting_ > 0 && groups_.at(last_waiting_) != group)) lines = waiting_line();
  if (!waits) {
    lines.emplace_back(
        line(test.is_doubted ? std::nullopt : std::optional(test.verdict), test.name, test.record));
    return lines;
  }
  ++waiting_;
  last_waiting_ = test.name;
  most_.cpu_seconds = std::max(most_.cpu_seconds, test.record.cpu_seconds);
  most_.peak_memory_bytes = std::max(most_.peak_memory_bytes, test.record.peak_memory_bytes);
  if (test.name == group->tests.back().name) doc::append(lines, waiting_line());
  return lines;
}

doc::Blocks TestLines::ending(const judge::Report& report) {
  doc::Blocks blocks = waiting_line();
  blocks.emplace_back(doc::Verbatim{report.compiler_output, kMostCompilerLines});
  if (report.verdict == Verdict::accepted) return blocks;
  // Its line is not always the one above.
  const bool needs_name = report.failure && report.failure->name != last_run_in(report);
  blocks.emplace_back(doc::Paragraph{
      needs_name ? say("{}: {}", "{}: {}", report.failure->name, report.message) : report.message});
  if (report.failure) doc::append(blocks, where_to_find(report.failure->input_hint));
  return blocks;
}

doc::Blocks opening_of(const JudgeResult& result) {
  doc::Blocks blocks = unchecked_outputs(result.report);
  doc::append(blocks, first_findings_of(result.diagnosis, &result.report));
  return with_named_inputs(blocks, result.input_names);
}

doc::Blocks conclusion_of(const JudgeResult& result, const problem::Problem& problem,
                          const doc::View& view) {
  const judge::Report& report = result.report;
  const std::optional<diagnose::Example>& example = result.diagnosis.example;
  doc::Blocks blocks = unchecked_outputs(report);
  if (report.failure && !example) doc::append(blocks, excerpts_of(*report.failure));
  doc::append(blocks, findings_of(result.diagnosis, result.source, &report));
  doc::append(blocks, pictures_of(result.diagnosis, problem, view, doc::Depth::picture));
  doc::append(blocks, replay_blocks(result.replay));
  if (!result.kept_as.empty()) {
    blocks.emplace_back(doc::Paragraph{
        say("This input is kept as {}, and runs first next time.",
            "이 입력은 {} 테스트로 보관했습니다. 다음 채점에서 먼저 실행합니다.", result.kept_as),
        Role::blank});
  }
  if (report.is_in_doubt()) doc::append(blocks, doubt_blocks(report.doubts, result.problem_word));
  if (result.search) {
    doc::append(blocks, search_blocks(*result.search));
    doc::append(blocks, guess_blocks(result.guessed_limits));
  }
  if (result.inferred) doc::append(blocks, inferred_blocks(*result.inferred));
  blocks.emplace_back(doc::Line{});
  if (report.has_run() && !report.leaves_out_sets) blocks.emplace_back(scores_of(report));
  const Role tone = report.is_partial() && !report.failure ? Role::focus : tone_of(report.verdict);
  blocks.emplace_back(doc::Line{{{summary_of(report), tone, true}}});
  return with_named_inputs(blocks, result.input_names);
}

}  // namespace upsolve::app
