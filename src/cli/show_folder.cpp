#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <span>

#include "app/views/report_json.hpp"
#include "app/views/report_text.hpp"
#include "catalogue/find.hpp"
#include "catalogue/problem_of.hpp"
#include "catalogue/statement.hpp"
#include "cli/console.hpp"
#include "cli/folder.hpp"
#include "cli/terminal.hpp"
#include "text/strings.hpp"

namespace upsolve::cli {
namespace {

using catalogue::Package;
using catalogue::Passage;
using text::say;

constexpr int kIndent = 2;
constexpr std::size_t kMostVerbatimLines = 200;
constexpr std::size_t kLargestExample = 1 << 20;

std::string heading(std::string_view words) {
  return text::format("\n{}\n", styled(Style::strong, text::escaped(words)));
}

std::string text_of(const Passage& passage) {
  const bool is_prose = passage.kind == Passage::Kind::prose;
  const std::string safe = is_prose ? passage.text : verbatim(passage.text, kMostVerbatimLines);
  std::string lines;
  for (const std::string_view line : text::lines_of(safe)) {
    lines +=
        is_prose ? screen().indented(text::escaped(line), kIndent) : text::format("    {}\n", line);
  }
  return lines;
}

class FolderPage {
 public:
  FolderPage(const Package& package, Language language) : package_(package), language_(language) {
    const catalogue::Entry& entry = package.entry;
    text_ = styled(Style::strong, text::escaped(entry.title));
    text_ += entry.source.empty() ? "\n" : text::format(" ({})\n", text::escaped(entry.source));
    fields_ = {{"problem", catalogue::folder_name(entry.folder)},
               {"title", entry.title},
               {"folder", entry.folder.string()},
               {"format", name_of(package.layout)},
               {"interactive", package.is_interactive}};
    if (!entry.source.empty()) fields_["origin"] = entry.source;
  }

  void add_document(const std::string& key, const catalogue::Document& document) {
    if (document.file.empty()) return;
    // What comes before the title is the page's own banner, which ours repeats.
    const auto title = std::ranges::find(document.passages, Passage::Kind::title, &Passage::kind);
    const auto first = title - document.passages.begin() < 2 && title != document.passages.end()
                           ? title + 1
                           : document.passages.begin();
    std::vector<std::string_view> plain;
    bool follows_heading = false;
    for (const Passage& passage : std::span(first, document.passages.end())) {
      const bool is_heading = passage.is_heading() || passage.kind == Passage::Kind::title;
      text_ +=
          is_heading ? heading(passage.text) : (follows_heading ? "" : "\n") + text_of(passage);
      follows_heading = is_heading;
      has_shown_samples_ |= passage.kind == Passage::Kind::sample;
      plain.push_back(passage.text);
    }
    text_ += say("\nIn full: {}\n", "\n원본: {}\n", text::shell_word(document.file.string()))
                 .in(language_);
    fields_[key + "_file"] = document.file.string();
    if (!plain.empty()) fields_[key] = text::joined(plain, "\n\n");
  }

  void add_examples() {
    std::string examples;
    for (const catalogue::FileGroup& set : package_.sets) {
      for (const catalogue::TestFiles& test : set.tests) {
        if (set.is_sample) examples += example_of(test);
      }
    }
    if (examples.empty() || has_shown_samples_) return;
    text_ += heading(say("Examples", "예제").in(language_)) + examples.erase(0, 1);
  }

  void add_tests(const problem::Task& task) {
    Rows rows{{say("Memory", "메모리").in(language_), text::format("{} MB", task.memory_mb)},
              {say("Checked", "채점 방식").in(language_), way_of_checking().in(language_)}};
    fields_["memory_mb"] = task.memory_mb;
    for (std::size_t i = 0; i < task.groups.size(); ++i) {
      const problem::Group& group = task.groups[i];
      Json set{{"name", group.name}, {"tests", group.tests.size()}, {"seconds", group.seconds}};
      Message line = say("{0} test{1}, {2:g} s", "테스트 {0}개, {2:g}초", group.tests.size(),
                         group.tests.size() == 1 ? "" : "s", group.seconds);
      if (group.points > 0 && std::isfinite(group.points)) {
        set["points"] = score_json(group.points);
        line = say("{}, {} points", "{}, {}점", line, score_text(group.points));
      }
      for (const catalogue::TestFiles& test : package_.sets[i].tests) {
        if (!test.fault()) continue;
        set["missing"].push_back(test.name);
        line = say("{}; {} lacks a file", "{}. {} 파일 누락", line, text::escaped(test.name));
      }
      rows.push_back({group.title.in(language_), line.in(language_)});
      if (!group.is_sample) fields_["test_sets"].push_back(set);
    }
    text_ += heading(say("Judging", "채점").in(language_)) + screen().table(rows, kIndent);
  }

  void warn(const Message& warning, const Console& console) {
    console.tell(say("warning: {}", "경고: {}", warning));
    fields_["warnings"].push_back(warning.in(language_));
  }

  void print_to(const Console& console) const {
    console.wants_json() ? print_json(fields_) : print(text_);
  }

 private:
  // The Kattis format has files that are shown in place of a sample's own.
  std::string example_of(const catalogue::TestFiles& test) {
    if (test.fault() || test.input.bytes() + test.answer.bytes() > kLargestExample) return "";
    const auto shown = [&](std::initializer_list<const char*> extensions, std::string own) {
      for (const char* extension : extensions) {
        const catalogue::Path file = package_.entry.folder / "data" / (test.name + extension);
        if (catalogue::is_file(file)) return catalogue::DataFile::at(file).read();
      }
      return own;
    };
    if (package_.is_interactive) {
      const std::string dialogue = shown({".interaction"}, "");
      if (dialogue.empty()) return "";
      fields_["examples"].push_back({{"dialogue", dialogue}});
      return '\n' + screen().side_by_side({{dialogue_title().in(language_), dialogue}}, kIndent);
    }
    const std::string input = shown({".in.statement"}, test.input.read());
    const std::string output = shown({".ans.statement", ".out"}, test.answer.read());
    fields_["examples"].push_back({{"input", input}, {"output", output}});
    return '\n' + screen().side_by_side({{say("input", "입력").in(language_), input},
                                         {say("output", "출력").in(language_), output}},
                                        kIndent);
  }

  [[nodiscard]] Message way_of_checking() const {
    if (package_.is_interactive) return say("by an interactor", "인터랙티브");
    if (!package_.checkers.empty()) return say("by a checker", "스페셜 저지");
    const std::string flags = text::joined(package_.sets.back().tests.back().flags, " ");
    if (flags.empty()) return say("word by word", "단어별 비교");
    return say("word by word ({})", "단어별 비교 ({})", text::escaped(flags));
  }

  const Package& package_;
  Language language_;
  std::string text_;
  Json fields_;
  bool has_shown_samples_ = false;
};

}  // namespace

Status show_folder(const catalogue::Path& folder, const Arguments& arguments,
                   const Console& console) {
  const Package package = package_in(folder);
  if (arguments.has("--hint")) {
    throw UsageError(say("a folder has no hints, though it may have an --editorial",
                         "폴더에는 힌트가 없습니다. --editorial은 있을 수 있습니다"));
  }
  FolderPage page(package, console.language());
  if (arguments.has("--editorial")) {
    const catalogue::Document editorial = catalogue::editorial_of(package, console.language());
    if (editorial.file.empty()) {
      throw UsageError(
          say("{} has no editorial", "{}에는 해설이 없습니다", text::escaped(folder.string())));
    }
    page.add_document("editorial", editorial);
  } else {
    page.add_document("statement", catalogue::statement_of(package, console.language()));
    page.add_examples();
    for (const Message& warning : package.warnings) page.warn(warning, console);
    try {
      page.add_tests(catalogue::task_of(package));
    } catch (const UsageError& refusal) {
      page.warn(refusal.message(), console);
    }
  }
  page.print_to(console);
  return Status::done;
}

}  // namespace upsolve::cli
