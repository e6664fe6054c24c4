#include "cli/diagnosis_text.hpp"

#include <algorithm>
#include <cmath>

#include "cli/table.hpp"
#include "cli/terminal.hpp"
#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::cli {
namespace {

using text::say;

constexpr int kIndent = 2;
constexpr std::size_t kMostLinesShownWhole = 24;
constexpr std::size_t kWidestLine = 72;

// A long text is only begun.
std::string window_on(std::string_view whole) {
  const std::vector<std::string_view> lines = text::lines_of(whole);
  const std::size_t count = lines.size() <= kMostLinesShownWhole ? lines.size() : 6;
  std::string shown;
  for (std::size_t i = 0; i < count; ++i) shown += text::shortened(lines[i], kWidestLine) + '\n';
  return count < lines.size() ? shown + "...\n" : shown;
}

std::string example_text(const diagnose::Example& example, Language language) {
  const Message title = example.is_settled
                            ? say("The smallest failing input found ({} bytes)",
                                  "찾은 것 중 가장 작은 반례 ({}바이트)", example.input.size())
                            : say("The smallest failing input so far ({} bytes)",
                                  "지금까지 찾은 가장 작은 반례 ({}바이트)", example.input.size());
  const std::string input = window_on(example.input);
  const std::string expected = window_on(example.expected);
  const std::string got = window_on(example.got);
  return text::format("\n{}\n", styled(Style::strong, title.in(language))) +
         side_by_side({{say("input", "입력").in(language), input},
                       {say("expected", "정답").in(language), expected},
                       {say("got", "내 출력").in(language), got}},
                      kIndent) +
         '\n' + indented(example.fault.in(language), kIndent);
}

std::string growth_text(const diagnose::Growth& growth, Language language) {
  Rows rows{{say("size", "크기").in(language)}, {say("seconds", "초").in(language)}, {"MB"}};
  const std::size_t count = std::min<std::size_t>(growth.measurements.size(), 6);
  for (const diagnose::Measurement& point : std::span(growth.measurements).last(count)) {
    rows[0].push_back(std::to_string(point.size));
    rows[1].push_back(text::format("{:.3f}", std::max(0.0, point.seconds)));
    rows[2].push_back(text::format("{:.0f}", std::max(0.0, point.memory_bytes) / run::kMegabyte));
  }
  const Message title =
      say("One case, without the program's start", "케이스 하나의 비용 (프로그램 시작 비용 제외)");
  return text::format("\n{}\n{}", styled(Style::strong, title.in(language)), table(rows, kIndent));
}

std::string source_line(const compile::SourceFile& source, int number) {
  return text::escaped(text::shortened(text::replaced(source.line(number), "\t", " "), 56));
}

std::string hot_spots_text(const std::vector<diagnose::HotSpot>& spots,
                           const compile::SourceFile& source, Language language) {
  const Message title =
      say("Where the time goes in {}", "{}에서 시간이 쓰이는 곳", text::escaped(source.path));
  std::string lines = text::format("\n{}\n", styled(Style::strong, title.in(language)));
  for (const diagnose::HotSpot& spot : spots) {
    lines +=
        text::format("  {:3}%  {}  {}\n", std::lround(100 * spot.share),
                     styled(Style::faint, say("line {:<3}", "{:3}번째 줄", spot.line).in(language)),
                     source_line(source, spot.line));
  }
  return lines;
}

}  // namespace

std::string diagnosis_text(const diagnose::Diagnosis& diagnosis, const compile::SourceFile& source,
                           const std::string& replay, Language language) {
  std::string lines;
  if (diagnosis.example) lines += example_text(*diagnosis.example, language);
  if (diagnosis.growth) lines += growth_text(*diagnosis.growth, language);
  if (!diagnosis.hot_spots.empty()) lines += hot_spots_text(diagnosis.hot_spots, source, language);
  if (!diagnosis.explanation.empty() || diagnosis.advice || diagnosis.line) {
    const std::string id = diagnosis.mistake.empty() ? "" : ": " + diagnosis.mistake;
    lines += text::format("\n{}\n", styled(Style::strong, say("Why", "원인").in(language) + id));
  }
  std::vector<std::string> sentences;
  sentences.reserve(diagnosis.explanation.size());
  for (const Message& sentence : diagnosis.explanation) sentences.push_back(sentence.in(language));
  if (!sentences.empty()) lines += indented(text::joined(sentences, " "), kIndent);
  if (diagnosis.advice) lines += indented(diagnosis.advice->in(language), kIndent);
  if (diagnosis.line) {
    lines += text::format(
        "  {}  {}\n",
        styled(Style::faint, text::format("{}:{}", text::escaped(source.path), *diagnosis.line)),
        source_line(source, *diagnosis.line));
  }
  if (!replay.empty()) {
    lines += text::format("\n{}\n  {}\n",
                          styled(Style::strong, say("Replay", "다시 실행").in(language)), replay);
  }
  return lines;
}

}  // namespace upsolve::cli
