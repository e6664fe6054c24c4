#include "cli/diagnosis_text.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "cli/table.hpp"
#include "cli/terminal.hpp"
#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::cli {
namespace {

using text::say;

constexpr int kIndent = 2;
constexpr std::size_t kMostLines = 24;
constexpr std::size_t kWidestLine = 60;

template <class Iterator>
std::ptrdiff_t run_length(Iterator first, Iterator end) {
  return std::find_if(first, end, [&](std::string_view next) { return next != *first; }) - first;
}

// "0(×16) 5 0 0" for a long row of values, and "A(×300)B" for a long word.
std::string folded(std::string_view line) {
  constexpr std::ptrdiff_t kShortestRun = 8;
  std::vector<std::string_view> parts = text::words_of(line);
  const std::string_view gap = parts.size() > 1 ? " " : "";
  if (gap.empty()) {
    for (parts.clear(); !line.empty(); line.remove_prefix(parts.back().size())) {
      parts.push_back(text::first_character(line));
    }
  }
  std::vector<std::string> pieces;
  for (auto part = parts.begin(); part != parts.end();) {
    const std::ptrdiff_t run = run_length(part, parts.end());
    pieces.push_back(run < kShortestRun ? std::string(*part) : text::format("{}(×{})", *part, run));
    part += run < kShortestRun ? 1 : run;
  }
  return text::joined(pieces, gap);
}

// All of a short text. In a long one, repeats are folded so that what is unusual stays in view.
std::string window_on(std::string_view whole, Language language) {
  const std::vector<std::string_view> lines = text::lines_of(whole.substr(0, run::kMegabyte));
  const bool is_tall = lines.size() > kMostLines;
  std::string shown;
  auto line = lines.begin();
  for (std::size_t count = 0; line != lines.end() && (!is_tall || count < kMostLines / 2);
       ++count) {
    const std::ptrdiff_t run = run_length(line, lines.end());
    shown += text::shortened(line->size() > kWidestLine ? folded(*line) : std::string(*line),
                             kWidestLine);
    const bool folds = is_tall && run > 2;
    shown += folds ? say("  ({} such lines)\n", "  (같은 줄 {}개)\n", run).in(language) : "\n";
    line += folds ? run : 1;
  }
  return line != lines.end() ? shown + "...\n" : shown;
}

std::string example_text(const diagnose::Example& example, Language language) {
  const Message title = example.is_settled
                            ? say("The smallest failing input found ({} bytes)",
                                  "찾은 것 중 가장 작은 반례 ({}바이트)", example.input.size())
                            : say("The smallest failing input so far ({} bytes)",
                                  "지금까지 찾은 가장 작은 반례 ({}바이트)", example.input.size());
  const std::string input = window_on(example.input, language);
  const std::string expected = window_on(example.expected, language);
  const std::string got = window_on(example.got, language);
  return text::format("\n{}\n", styled(Style::strong, title.in(language))) +
         side_by_side({{say("input", "입력").in(language), input},
                       {say("expected", "정답").in(language), expected},
                       {say("got", "내 출력").in(language), got}},
                      kIndent) +
         (example.shows_fault ? "" : '\n' + indented(example.fault.in(language), kIndent));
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
