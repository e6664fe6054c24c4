#include "cli/report_text.hpp"

#include <algorithm>
#include <utility>

#include "cli/replay.hpp"
#include "cli/table.hpp"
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

// "set1/strip" for "set1/strip-2".
std::string family_of(const std::string& test) {
  const std::size_t stem = test.find_last_not_of("0123456789");
  return stem != std::string::npos && test[stem] == '-' ? test.substr(0, stem) : test;
}

}  // namespace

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
                             const run::Record& record) const {
  const double megabytes = static_cast<double>(record.peak_memory_bytes) / run::kMegabyte;
  return text::format(
      "{} {:<{}} {}\n", coloured(verdict, text::format("{:<4}", code_of(verdict))), name,
      name_width_,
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
  if (failure.trial.ruling.verdict == Verdict::wrong_answer) {
    lines += '\n' + side_by_side({{say("expected", "정답").in(language_), failure.expected},
                                  {say("got", "내 출력").in(language_), failure.got}},
                                 kIndent);
  }
  if (!failure.errors.empty()) {
    lines +=
        '\n' +
        side_by_side({{say("standard error", "표준 오류").in(language_), failure.errors}}, kIndent);
  }
  if (failure.test->name == "input") return lines;
  return lines + say("\n  Its input: {} gen {} --test {}\n", "\n  입력 보기: {} gen {} --test {}\n",
                     own_name(), task_.id, failure.test->name)
                     .in(language_);
}

std::string ReportText::scores(const judge::Report& report) const {
  Rows rows;
  for (const judge::GroupResult& result : report.groups) {
    if (result.group->points == 0) continue;
    const std::optional<Verdict> verdict = result.verdict();
    double slowest = 0;
    for (const judge::TestResult& test : result.tests) {
      slowest = std::max(slowest, test.record.cpu_seconds);
    }
    const Message time =
        say("{:.2f} of {:g} s", "{:.2f}초 / {:g}초", slowest, result.limits.cpu_seconds);
    rows.push_back({result.group->title.in(language_),
                    text::format("{}/{}", result.score(), result.group->points),
                    verdict ? text::format("{:<4} {}", code_of(*verdict), time.in(language_))
                            : say("skipped", "건너뜀").in(language_)});
  }
  return table(rows, 0);
}

std::string ReportText::conclusion(const judge::Report& report) const {
  std::string lines;
  if (!report.compiler_output.empty()) {
    lines += verbatim(report.compiler_output, kMostCompilerLines);
  }
  if (report.verdict != Verdict::accepted) {
    lines += '\n' + indented(report.message.in(language_), kIndent);
  }
  if (report.failure) lines += failure(*report.failure);
  lines += '\n';
  Message verdict = say("{}: {}", "{}: {}", code_of(report.verdict), name_of(report.verdict));
  if (report.max_score() == 0 && report.verdict == Verdict::accepted) {
    verdict =
        say("{}, but the test sets were not run", "{} (테스트 세트는 채점하지 않음)", verdict);
  } else if (report.max_score() > 0 && !report.groups.front().tests.empty()) {
    lines += scores(report);
    verdict =
        say("{}, {} of {} points", "{}, {}점 / {}점", verdict, report.score(), report.max_score());
  }
  return lines + styled(Style::strong, coloured(report.verdict, verdict.in(language_))) + '\n';
}

}  // namespace upsolve::cli
