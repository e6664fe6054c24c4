#include "app/views/report_text.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/replay.hpp"
#include "cli/terminal.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::cli {
namespace {

using judge::Verdict;
using text::say;

constexpr int kIndent = 2;
constexpr std::size_t kMostCompilerLines = 40;

std::string coloured(Verdict verdict, std::string_view words) {
  if (verdict == Verdict::accepted) return styled(Style::good, words);
  const bool is_limit = verdict == Verdict::time_limit || verdict == Verdict::memory_limit;
  return styled(is_limit ? Style::wary : Style::bad, words);
}

Message state_of(const judge::GroupResult& result) {
  const std::optional<Verdict> verdict = result.verdict();
  if (!verdict && result.unjudged.empty()) return say("skipped", "건너뜀");
  if (!verdict) {
    const std::vector<judge::Unjudged>& tests = result.unjudged;
    return say("not judged: {}{}", "채점하지 못함: {}{}", text::escaped(tests.front().name),
               tests.size() == 1 ? Message{} : say(" and {} more", " 외 {}개", tests.size() - 1));
  }
  return say("{:<4} {:.2f} of {:g} s", "{:<4} {:.2f}초 / {:g}초", code_of(*verdict),
             result.slowest_seconds(), result.limits.cpu_seconds);
}

bool has_run(const judge::Report& report) {
  return std::ranges::any_of(
      report.groups, [](const judge::GroupResult& result) { return !result.tests.empty(); });
}

}  // namespace

std::string score_text(double score) {
  return text::format("{:.10g}", std::round(score * 1e6) / 1e6);
}

std::string out_of(double score, double most) {
  return std::isinf(most) ? score_text(score)
                          : text::format("{}/{}", score_text(score), score_text(most));
}

Message summary_of(const judge::Report& report) {
  Message summary = say("{}: {}", "{}: {}", code_of(report.verdict), name_of(report.verdict));
  if (report.leaves_out_sets && report.verdict == Verdict::accepted) {
    summary =
        say("{}, but the test sets were not run", "{} (테스트 세트는 채점하지 않음)", summary);
  } else if (has_run(report) && std::isinf(report.max_score())) {
    summary = say("{}, {} points", "{}, {}점", summary, score_text(report.score()));
  } else if (has_run(report) && report.max_score() > 0) {
    summary = say("{}, {} of {} points", "{}, {}점 / {}점", summary, score_text(report.score()),
                  score_text(report.max_score()));
  }
  if (!report.is_partial()) return summary;
  return say("{}; a partial result, as some tests could not be judged",
             "{}. 채점하지 못한 테스트가 있어 일부만의 결과입니다", summary);
}

Message dialogue_title() {
  return say("dialogue (< the judge, > the program)", "주고받은 내용 (< 채점기, > 프로그램)");
}

// "set1/strip" for "set1/strip-2". A folder's tests keep their own names, which are files'.
std::string ReportText::family_of(const std::string& test) const {
  const std::size_t stem = test.find_last_not_of("0123456789");
  const bool is_numbered = task_.folder.empty() && stem != std::string::npos && test[stem] == '-';
  return is_numbered ? test.substr(0, stem) : test;
}

ReportText::ReportText(const problem::Task& task, Language language)
    : task_(task), language_(language) {
  for (const problem::Group& group : task.groups) {
    for (const problem::Test& test : group.tests) {
      name_width_ = std::max(name_width_, test.name.size() + 2);
      ++family_sizes_[family_of(test.name)];
    }
  }
}

std::string ReportText::line(Verdict verdict, std::string_view name,
                             const sandbox::Record& record) const {
  const double megabytes = static_cast<double>(record.peak_memory_bytes) / sandbox::kMegabyte;
  return text::format(
      "{} {:<{}} {}\n", coloured(verdict, text::format("{:<4}", code_of(verdict))),
      text::escaped(name), name_width_,
      styled(Style::faint, text::format("{:6.2f} s {:5.0f} MB", record.cpu_seconds, megabytes)));
}

std::string ReportText::test_line(const judge::TestResult& test) {
  const std::string family = family_of(test.name);
  const bool has_passed = test.verdict == Verdict::accepted;
  if (has_passed) {
    most_.cpu_seconds = std::max(most_.cpu_seconds, test.record.cpu_seconds);
    most_.peak_memory_bytes = std::max(most_.peak_memory_bytes, test.record.peak_memory_bytes);
    if (++waiting_ < family_sizes_[family]) return "";
  }
  std::string lines;
  if (waiting_ > 0) {
    const std::string name =
        family_sizes_[family] == 1 ? family : text::format("{} ×{}", family, waiting_);
    lines = line(Verdict::accepted, name, std::exchange(most_, {}));
    waiting_ = 0;
  }
  return has_passed ? lines : lines + line(test.verdict, test.name, test.record);
}

std::string ReportText::failure(const judge::Failure& failure) const {
  std::string lines;
  if (!failure.trial.dialogue.empty()) {
    lines += '\n' + screen().side_by_side(
                        {{dialogue_title().in(language_), failure.trial.dialogue}}, kIndent);
  } else if (!failure.expected.empty() || !failure.got.empty()) {
    std::vector<Column> columns{{say("expected", "정답").in(language_), failure.expected},
                                {say("got", "내 출력").in(language_), failure.got}};
    if (failure.expected.empty()) columns.erase(columns.begin());
    lines += '\n' + screen().side_by_side(columns, kIndent);
  }
  if (!failure.errors.empty()) {
    lines +=
        '\n' + screen().side_by_side(
                   {{say("standard error", "표준 오류").in(language_), failure.errors}}, kIndent);
  }
  if (failure.test->name == "input") return lines;
  if (!task_.folder.empty()) {
    std::string files;
    for (const std::string& file : failure.test->input_files) files += ' ' + text::shell_word(file);
    if (files.empty()) return lines;
    return lines + say("\n  Its input:{}\n", "\n  입력 파일:{}\n", files).in(language_);
  }
  return lines + say("\n  Its input: {} gen {} --test {}\n", "\n  입력 보기: {} gen {} --test {}\n",
                     own_name(), task_.id, failure.test->name)
                     .in(language_);
}

std::string ReportText::scores(const judge::Report& report) const {
  Rows rows;
  for (const judge::GroupResult& result : report.groups) {
    const problem::Group& group = *result.group;
    if (!group.is_test_set() && result.unjudged.empty()) continue;
    std::vector<std::string>& row = rows.emplace_back(1, group.title.in(language_));
    if (report.max_score() > 0) row.push_back(out_of(result.score(), group.points));
    row.push_back(state_of(result).in(language_));
  }
  return screen().table(rows, 0);
}

std::string ReportText::conclusion(const judge::Report& report) const {
  std::string lines;
  if (!report.compiler_output.empty()) {
    lines += verbatim(report.compiler_output, kMostCompilerLines);
  }
  if (report.verdict != Verdict::accepted) {
    lines += '\n' + screen().indented(report.message.in(language_), kIndent);
  }
  if (report.failure) lines += failure(*report.failure);
  lines += '\n';
  if (has_run(report) && !report.leaves_out_sets) lines += scores(report);
  const std::string summary = summary_of(report).in(language_);
  return lines + styled(Style::strong, coloured(report.verdict, summary)) + '\n';
}

}  // namespace upsolve::cli
