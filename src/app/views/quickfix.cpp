#include "app/views/quickfix.hpp"

#include "app/views/report_parts.hpp"
#include "app/views/wording.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::app {
namespace {

using judge::Verdict;
using text::say;

std::string place_of(const std::string& file, std::optional<int> line) {
  return text::format("{}:{}: ", text::escaped(file), line.value_or(1));
}

class RemarkList {
 public:
  RemarkList(const std::string& file, Language language) : file_(file), language_(language) {}

  // Editors know the severities only in English.
  void add(std::optional<int> line, std::string_view severity, const Message& message) {
    remarks_.push_back(
        {line, severity, text::replaced(message.in(language_), place_of(file_, line), "")});
  }

  void add_failure(Verdict verdict, std::optional<int> line, const Message& message,
                   std::string_view compiler_output) {
    if (add_compilers(compiler_output)) return;
    add(line, "error", say("{}: {}", "{}: {}", code_of(verdict), message));
  }

  void add_warnings(const std::vector<Message>& warnings) {
    for (const Message& warning : warnings) add({}, "warning", warning);
  }

  [[nodiscard]] const Remarks& remarks() const { return remarks_; }

 private:
  // Returns whether it has named any line.
  bool add_compilers(std::string_view output) {
    const std::vector<std::string_view> lines = text::lines_of(text::trimmed(output));
    const std::size_t before = remarks_.size();
    // Rust's words come before their place, and Python's last of all.
    std::string_view apart = lines.empty() ? "" : lines.back();
    for (const std::string_view line : lines) {
      if (line.starts_with("error") || line.starts_with("warning")) apart = line;
      std::string_view rest = text::after(line, file_);
      // Python has `File "a.py", line 3`, and for its indentation `(a.py, line 3)`.
      const bool is_pythons = rest.starts_with("\", line ") || rest.starts_with(", line ");
      rest = is_pythons ? text::after(rest, "line ") : rest.substr(rest.empty() ? 0 : 1);
      const std::optional<int> number = text::leading_number(rest);
      if (!number) continue;
      std::string_view words = text::contains(rest, ": ") ? text::after(rest, ": ") : apart;
      words = text::trimmed(words);
      const bool is_note = words.starts_with("note") || words.starts_with("required ");
      const char* severity = words.starts_with("warning") ? "warning" : "error";
      if (is_note) severity = "note";
      if (words.starts_with(text::format("{}: ", severity))) words = text::after(words, ": ");
      add(number, severity, doc::untranslated(std::string(words)));
    }
    return remarks_.size() > before;
  }

  const std::string& file_;
  Language language_;
  Remarks remarks_;
};

std::string on_one_line(std::string_view lines) {
  constexpr std::size_t kLongest = 200;
  return text::replaced(text::shortened(text::trimmed(lines), kLongest), "\n", " / ");
}

}  // namespace

Remarks remarks_of(const JudgeResult& result, Language language) {
  const judge::Report& report = result.report;
  const diagnose::Diagnosis& diagnosis = result.diagnosis;
  RemarkList lines(result.source.path, language);
  std::optional<int> line = diagnosis.line;
  if (!line && !diagnosis.hot_spots.empty()) line = diagnosis.hot_spots.front().line;
  if (!line && !diagnosis.suspects.empty()) line = diagnosis.suspects.front().line;
  if (report.verdict == Verdict::accepted) {
    lines.add({}, "note", summary_of(report));
  } else {
    lines.add_failure(report.verdict, line, report.message, report.compiler_output);
  }
  if (const std::optional<diagnose::Example>& example = diagnosis.example) {
    for (const auto& [title, words] :
         {std::pair(kInputTitle, example->input), std::pair(kExpectedTitle, example->expected),
          std::pair(kGotTitle, example->got)}) {
      if (!words.empty()) {
        lines.add(line, "note", say("{}: {}", "{}: {}", title, on_one_line(words)));
      }
    }
    if (example->legal_by == problem::LegalBy::inferred) {
      lines.add(line, "note",
                say("this input's format was inferred, so it may be illegal",
                    "추정한 형식으로 만든 입력이어서 조건에 맞지 않을 수 있습니다"));
    }
  }
  for (const judge::Doubt& doubt : report.doubts) {
    lines.add(
        {}, "warning",
        say("{} on {}, which does not count, because {}", "{}, 입력: {}. 판정에 넣지 않은 이유: {}",
            code_of(doubt.verdict), on_one_line(doubt.input), doubt.oddity.reason));
  }
  for (const Message& sentence : symptoms_of(diagnosis)) lines.add(line, "note", sentence);
  for (const diagnose::Suspect& suspect : diagnosis.suspects) {
    lines.add(suspect.line, "warning", suspect.why);
  }
  for (const Message& sentence : diagnosis.explanation) lines.add(line, "note", sentence);
  if (diagnosis.advice) lines.add(line, "note", *diagnosis.advice);
  for (const language::HotSpot& spot : diagnosis.hot_spots) {
    lines.add(
        spot.line, "warning",
        say("{:.0f}% of the time goes here", "시간의 {:.0f}%가 여기에 쓰입니다", 100 * spot.share));
  }
  lines.add_warnings(report.warnings);
  return lines.remarks();
}

Remarks remarks_of(const RunResult& result, Language language) {
  RemarkList lines(result.source.path, language);
  if (result.verdict != Verdict::accepted) {
    lines.add_failure(result.verdict, result.line, result.message, result.compiler_output);
  }
  lines.add_warnings(result.warnings);
  return lines.remarks();
}

std::string quickfix_of(const std::string& file, const Remarks& remarks) {
  std::string lines;
  for (const Remark& one : remarks) {
    lines += text::format("{}{}: {}\n", place_of(file, one.line), one.severity,
                          text::escaped(one.words));
  }
  return lines;
}

}  // namespace upsolve::app
