#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>
#include <utility>

#include "app/replay.hpp"
#include "app/views/exact_text.hpp"
#include "app/views/report_parts.hpp"
#include "app/views/wording.hpp"
#include "judge/excerpts.hpp"
#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::app {
namespace {

using text::say;

constexpr std::size_t kTallestWindow = 24;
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
  const std::vector<std::string_view> lines = text::lines_of(whole.substr(0, sandbox::kMegabyte));
  const bool is_tall = lines.size() > kTallestWindow;
  std::string shown;
  auto line = lines.begin();
  for (std::size_t count = 0; line != lines.end() && (!is_tall || count < kTallestWindow / 2);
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

Message window_on(std::string_view whole) {
  return {window_on(whole, Language::english), window_on(whole, Language::korean)};
}

bool is_shown_whole(std::string_view whole) {
  const auto is_short = [](std::string_view line) { return line.size() <= kWidestLine; };
  return std::ranges::count(whole, '\n') <= std::ptrdiff_t{kTallestWindow} &&
         std::ranges::all_of(text::lines_of(whole), is_short);
}

std::vector<doc::Texts::Column> columns_of(const diagnose::Example& example, bool is_dialogue) {
  std::vector<doc::Texts::Column> columns{
      {kInputTitle.message(), window_on(example.input), copyable_text(example.input)}};
  if (is_dialogue) return columns;
  doc::Texts::Column expected{kExpectedTitle.message(), window_on(example.expected),
                              exact_text(example.expected)};
  doc::Texts::Column got{kGotTitle.message(), window_on(example.got), exact_text(example.got)};
  if (example.place) {
    const judge::Difference difference =
        judge::where_they_differ(example.expected, example.got, *example.place);
    if (!is_shown_whole(example.expected) || !is_shown_whole(example.got)) {
      expected.lines = doc::untranslated(difference.expected);
      got.lines = doc::untranslated(difference.marked_got);
    }
    if (difference.expected_offset < example.expected.size() ||
        difference.got_offset < example.got.size()) {
      expected.exact = exact_text(example.expected, difference.expected_offset);
      got.exact = exact_text(example.got, difference.got_offset);
    }
  }
  columns.insert(columns.end(), {expected, got});
  return columns;
}

Message title_of(const diagnose::Example& example) {
  const std::size_t bytes = example.input.size();
  if (example.case_of_test > 0) {
    return say("Case {} of the failing test ({} bytes of input)",
               "틀린 테스트의 {}번 케이스 (입력 {}바이트)", example.case_of_test, bytes);
  }
  if (example.is_whole_test) {
    return say("The failing test ({} bytes of input)", "틀린 테스트 (입력 {}바이트)", bytes);
  }
  return example.is_settled ? say("The smallest failing input found ({} bytes)",
                                  "찾은 것 중 가장 작은 반례 ({}바이트)", bytes)
                            : say("The smallest failing input so far ({} bytes)",
                                  "지금까지 찾은 가장 작은 반례 ({}바이트)", bytes);
}

doc::Blocks example_blocks(const diagnose::Example& example, const judge::Report* report) {
  const std::string dialogue =
      report != nullptr && report->failure ? report->failure->dialogue : "";
  std::vector<doc::Texts::Column> columns = columns_of(example, !dialogue.empty());
  columns.push_back(column(kDialogueTitle, dialogue));
  doc::Blocks blocks{doc::Heading{title_of(example)}};
  doc::append(blocks, side_by_side(std::move(columns)));
  const bool is_said =
      report != nullptr && report->message.english.starts_with(example.fault.english);
  if (!example.shows_fault && !is_said) blocks.emplace_back(doc::Paragraph{example.fault});
  doc::append(blocks, side_by_side({column(kErrorsTitle, example.errors)}));
  if (example.legal_by == problem::LegalBy::validator) {
    blocks.emplace_back(doc::Paragraph{
        say("The validator passes this input, though a validator may be looser than the statement.",
            "검증기를 통과한 입력입니다. 다만 검증기가 지문보다 느슨할 수 있습니다."),
        doc::Role::blank});
  }
  return blocks;
}

doc::Table figures_of(const diagnose::Growth& growth) {
  doc::Table table{{},
                   {{{growth.value_name.value_or(say("size", "크기"))}},
                    {{say("seconds", "초")}},
                    {{doc::untranslated("MB")}}}};
  const auto add = [&](int row, const std::string& figure) {
    table.rows[row].push_back({doc::untranslated(figure)});
  };
  const std::size_t count = std::min<std::size_t>(growth.measurements.size(), 6);
  for (const diagnose::Measurement& point : std::span(growth.measurements).last(count)) {
    add(0, std::to_string(point.size));
    add(1, text::format("{:.3f}", std::max(0.0, point.seconds)));
    add(2, text::format("{:.0f}", std::max(0.0, point.memory_bytes) / sandbox::kMegabyte));
  }
  return table;
}

doc::Plot plot_of(const diagnose::Growth& growth, const judge::Report* report) {
  const bool is_memory = report != nullptr && report->verdict == judge::Verdict::memory_limit;
  const double unit = is_memory ? sandbox::kMegabyte : 1;
  const auto amount = [&](double value) {
    return is_memory ? say("{:.0f} MB", "{:.0f} MB", value / unit)
                     : say("{:.{}g} s", "{:.{}g}초", value < 10 ? value : std::round(value),
                           value < 10 ? 2 : 9);
  };
  doc::Plot plot{
      .x_title = say("{}; the line's slope is {:.1f}", "{} (직선의 기울기 {:.1f})",
                     growth.value_name.value_or(say("values in the case", "케이스에 든 값의 수")),
                     growth.exponent),
      .y_title = is_memory ? say("Memory in MB", "메모리 (MB)") : say("Seconds", "시간 (초)"),
      .slope = growth.exponent,
      .table = figures_of(growth)};
  for (const diagnose::Measurement& point : growth.measurements) {
    const double cost = is_memory ? point.memory_bytes : point.seconds;
    plot.points.push_back({static_cast<double>(point.values), cost / unit,
                           say("size {}: {}", "크기 {}: {}", point.size, amount(cost))});
  }
  if (report == nullptr || !report->failure) return plot;
  const sandbox::Limits& limits = report->failure->limits;
  const double limit = is_memory ? static_cast<double>(limits.memory_bytes) : limits.cpu_seconds;
  plot.levels = {{limit / unit, say("the limit: {}", "제한: {}", amount(limit)), doc::Role::fault},
                 {growth.projected / unit,
                  say("the whole test: about {}", "테스트 전체: 약 {}", amount(growth.projected)),
                  doc::Role::focus}};
  if (growth.doubling_step) plot.levels.pop_back();
  return plot;
}

doc::Blocks cause_blocks(const diagnose::Diagnosis& diagnosis, const judge::SourceText& source) {
  doc::Blocks blocks = paragraph_of(diagnosis.explanation);
  if (diagnosis.advice) blocks.emplace_back(doc::Paragraph{*diagnosis.advice});
  const bool is_listed =
      diagnosis.suspects.size() == 1 && diagnosis.suspects[0].line == diagnosis.line;
  if (diagnosis.line && !is_listed) {
    blocks.emplace_back(doc::Listing{source.path, source.text, {{*diagnosis.line}}});
  }
  doc::append(blocks, suspect_blocks(diagnosis, source));
  doc::append(blocks, paragraph_of(diagnosis.steps_to_take()));
  if (blocks.empty()) return {};
  const std::string id = diagnosis.mistake.empty() ? "" : ": " + diagnosis.mistake;
  blocks.insert(blocks.begin(), doc::Heading{say("Why{}", "원인{}", id)});
  return blocks;
}

doc::Blocks why_blocks(const diagnose::Diagnosis& diagnosis, const judge::SourceText& source) {
  doc::Blocks blocks = diagnosis.has_cause() ? cause_blocks(diagnosis, source) : doc::Blocks();
  doc::append(blocks, symptom_blocks(diagnosis));
  if (diagnosis.example && diagnosis.passing) {
    const auto input = [](const text::Phrase& title, const std::string& whole) {
      return doc::Texts::Column{title.message(), window_on(whole), exact_text(whole)};
    };
    blocks.emplace_back(doc::Texts{{input(kFailingTitle, diagnosis.example->input),
                                    input(kPassingTitle, diagnosis.passing->input)}});
  }
  if (!diagnosis.has_cause()) doc::append(blocks, paragraph_of(diagnosis.steps_to_take()));
  return blocks;
}

}  // namespace

doc::Blocks paragraph_of(const std::vector<Message>& sentences) {
  if (sentences.empty()) return {};
  return {doc::Paragraph{
      std::accumulate(sentences.begin() + 1, sentences.end(), sentences.front(), text::and_then)}};
}

doc::Blocks texts_of(const diagnose::Example& example) {
  return side_by_side(columns_of(example, false));
}

doc::Blocks pictures_of(const diagnose::Diagnosis& diagnosis, const problem::Problem& problem,
                        const doc::View& view, doc::Depth depth) {
  const std::optional<diagnose::Example>& example = diagnosis.example;
  if (!example || example->has_answered || !problem.pictures) return {};
  return problem.pictures(example->input, example->failing_case, example->got, view, depth);
}

doc::Blocks first_findings_of(const diagnose::Diagnosis& diagnosis, const judge::Report* report,
                              const std::optional<doc::View>& room) {
  if (!diagnosis.example) return {};
  doc::Blocks blocks = example_blocks(*diagnosis.example, report);
  if (room) doc::append(blocks, blocks_of(diagnosis.example->sketches, *room));
  doc::append(blocks, symptom_blocks(diagnosis));
  if (const std::optional<diagnose::Example>& passing = diagnosis.passing) {
    blocks.emplace_back(doc::Paragraph{
        say("This input is nearly the same, and passes:", "거의 같은 이 입력은 통과합니다:")});
    doc::append(blocks, side_by_side({{kInputTitle.message(), window_on(passing->input),
                                       copyable_text(passing->input)},
                                      {say("output", "출력"), window_on(passing->expected),
                                       exact_text(passing->expected)}}));
  }
  return blocks;
}

doc::Blocks findings_of(const diagnose::Diagnosis& diagnosis, const judge::SourceText& source,
                        const judge::Report* report, const std::optional<doc::View>& room) {
  // A page is seen all at once, so it leads with the cause. A terminal tells things as they are
  // found.
  const bool leads_with_cause = room && (diagnosis.has_cause() || diagnosis.condition);
  doc::Blocks blocks =
      leads_with_cause ? why_blocks(diagnosis, source) : first_findings_of(diagnosis, report, room);
  if (leads_with_cause && diagnosis.example) {
    doc::append(blocks, example_blocks(*diagnosis.example, report));
    doc::append(blocks, blocks_of(diagnosis.example->sketches, *room));
  }
  if (diagnosis.growth) {
    doc::append(blocks, {doc::Heading{say("One case, without the program's start",
                                          "케이스 하나의 비용 (프로그램 시작 비용 제외)")},
                         plot_of(*diagnosis.growth, report)});
  }
  if (!diagnosis.hot_spots.empty()) {
    doc::Listing listing{source.path, source.text};
    for (const language::HotSpot& spot : diagnosis.hot_spots) {
      listing.marks.push_back({spot.line, spot.share});
    }
    doc::append(
        blocks,
        {doc::Heading{say("Where the time goes in {}", "{}에서 시간이 쓰이는 곳", source.path)},
         listing});
  }
  if (!leads_with_cause) doc::append(blocks, cause_blocks(diagnosis, source));
  return blocks;
}

doc::Blocks excerpts_of(const judge::FailedTest& test) {
  doc::Blocks blocks =
      side_by_side({column(kInputTitle, test.input), column(kDialogueTitle, test.dialogue),
                    column(kExpectedTitle, test.expected), column(kGotTitle, test.got)});
  doc::append(blocks, side_by_side({column(kErrorsTitle, test.errors)}));
  return blocks;
}

std::string way_to(const problem::InputHint& input) {
  if (input.files.empty()) return input.arguments.empty() ? "" : upsolve_command(input.arguments);
  std::vector<std::string> files = input.files;
  for (std::string& file : files) file = text::shell_word(file);
  return text::joined(files, " ");
}

doc::Blocks unchecked_outputs(const judge::Report& report) {
  doc::Blocks blocks;
  for (const judge::GroupResult& group : report.groups) {
    for (const judge::Unjudged& test : group.unjudged) {
      if (!test.got) continue;
      blocks.emplace_back(
          doc::Heading{say("{} ran to its end, and has no answer to compare with",
                           "{}: 끝까지 실행됐지만 비교할 정답이 없습니다", test.name)});
      doc::append(blocks,
                  side_by_side({column(kInputTitle, test.input), column(kGotTitle, *test.got)}));
    }
  }
  return blocks;
}

doc::Blocks origin_blocks(const diagnose::Fault& fault) {
  if (!fault.seed || !fault.diagnosis.example) return {};
  if (fault.size == 0) {
    return {doc::Paragraph{say("{} prints this input for the seed {}.",
                               "{}에 시드 {} 값을 주면 이 입력이 나옵니다.",
                               text::escaped(fault.generator), *fault.seed)}};
  }
  return {doc::Paragraph{say("The generator prints this input for the seed {} and the size {}.",
                             "생성기의 시드가 {}, 크기가 {}일 때 이 입력이 나옵니다.", *fault.seed,
                             fault.size)}};
}

doc::Blocks replay_blocks(const std::string& command) {
  if (command.empty()) return {};
  return {doc::Heading{say("Replay", "다시 실행")}, doc::Command{command}};
}

}  // namespace upsolve::app
