#include "cli/show.hpp"

#include <nlohmann/json.hpp>

#include "app/replay.hpp"
#include "builtin/all.hpp"
#include "catalogue/find.hpp"
#include "cli/console.hpp"
#include "cli/folder.hpp"
#include "cli/list.hpp"
#include "cli/terminal.hpp"
#include "library/problem_info.hpp"

namespace upsolve::cli {
namespace {

using text::say;

constexpr int kIndent = 2;

// The same parts as text and as JSON.
class Page {
 public:
  Page(const ProblemInfo& info, Language language)
      : language_(language),
        text_(
            text::format("{} ({})\n", styled(Style::strong, info.title.in(language)), info.origin)),
        fields_{{"problem", info.id}, {"title", info.title.in(language)}, {"origin", info.origin}} {
  }

  void add(const char* key, const Message& heading, const Message& words) {
    add_block(heading, screen().indented(words.in(language_), kIndent));
    fields_[key] = words.in(language_);
  }

  void add_block(const Message& heading, std::string_view lines) {
    text_ += text::format("\n{}\n{}", styled(Style::strong, heading.in(language_)), lines);
  }

  Json& field(const char* key) { return fields_[key]; }
  [[nodiscard]] Language language() const { return language_; }
  void print_to(const Console& console) const {
    console.wants_json() ? print_json(fields_) : print(text_);
  }

 private:
  Language language_;
  std::string text_;
  Json fields_;
};

void add_formats(const builtin::Facts& facts, const builtin::Story& story, Page& page) {
  Message input = story.input;
  Message output = story.output;
  if (facts.has_case_count()) {
    input = say("The number of cases T. Then for each case: {}",
                "케이스의 수 T. 이어서 케이스마다: {}", input);
    output =
        say("{} Print it on a line of its own after \"{}k{}\", where k counts the cases from 1.",
            "{} 케이스 번호 k(1부터)에 대해 \"{}k{}\" 뒤에 붙여 한 줄씩 출력합니다.", output,
            facts.label.before, facts.label.after);
  }
  page.add("input", {"Input", "입력"}, input);
  page.add("output", {"Output", "출력"}, output);
}

void add_statement(const builtin::AnyDefinition& problem, const builtin::Story& story,
                   const ProblemInfo& info, Page& page) {
  const Language language = page.language();
  page.add("statement", {"Problem", "문제"}, story.statement);
  add_formats(problem.facts(), story, page);
  Rows limits = limits_of(info, language);
  const builtin::Facts& facts = problem.facts();
  if (const int seconds = facts.test_sets.back().python_seconds; seconds > 0) {
    limits.push_back({"Python", say("{} s", "{}초", seconds).in(language)});
  }
  if (facts.stack_mb > 0) {
    limits.push_back({say("Stack", "스택").in(language), text::format("{} MB", facts.stack_mb)});
  }
  page.add_block(say("Limits (a size is N, or the longer side of a grid)",
                     "제한 (크기는 N, 또는 격자의 긴 변)"),
                 screen().table(limits, kIndent));
  std::string examples;
  for (const std::string_view input : problem.facts().samples) {
    const std::string output = solve(info.id, Input::text(input), {.method = Method::readable});
    examples += screen().side_by_side({{say("input", "입력").in(language), input},
                                       {say("output", "출력").in(language), output}},
                                      kIndent) +
                '\n';
    page.field("examples").push_back({{"input", input}, {"output", output}});
  }
  page.add_block({"Examples", "예제"},
                 examples + screen().indented(story.sample_note.in(language), kIndent));
  page.field("note") = story.sample_note.in(language);
}

void add_editorial(const builtin::AnyDefinition& problem, const builtin::Story& story, Page& page) {
  page.add("method", {"Method", "풀이"}, story.method);
  page.add("proof", {"Why it is right", "왜 맞는가"}, story.proof);
  page.add("cost", {"Cost", "시간 복잡도"}, story.cost);
  page.add_block({"The solver", "코드"}, readable_source(problem));
  page.field("source") = readable_source(problem);
}

}  // namespace

Status run_show(const Arguments& arguments, Console& console) {
  if (const auto folder = folder_of(arguments)) return show_folder(*folder, arguments, console);
  const ProblemInfo& info = find_problem(arguments.text("PROBLEM"));
  const builtin::AnyDefinition& problem = library::problem_named(info.id);
  const builtin::Story story = problem.story();
  const std::vector<Message>& hints = story.hints;
  const int hint = arguments.number("--hint", 1).value_or(0);
  if (hint > std::ssize(hints)) {
    throw UsageError(say("{} has {} hints; after them comes --editorial",
                         "{}의 힌트는 {}개입니다. 그다음은 --editorial입니다", info.id,
                         hints.size()));
  }
  const bool is_editorial = arguments.has("--editorial");
  Page page(info, console.language());
  page.field("hint_count") = hints.size();
  if (hint > 0) {
    page.add("hint", say("Hint {} of {}", "힌트 {}/{}", hint, hints.size()), hints[hint - 1]);
  }
  if (hint == 0 && !is_editorial) add_statement(problem, story, info, page);
  if (is_editorial) {
    add_editorial(problem, story, page);
  } else {
    const std::string next =
        hint < std::ssize(hints) ? text::format("--hint {}", hint + 1) : "--editorial";
    page.add_block({"If you are stuck", "막혔다면"},
                   text::format("  {0} show {1} {2}\n  {0} explain {1} --example 1\n", own_name(),
                                info.id, next));
  }
  page.print_to(console);
  return Status::done;
}

}  // namespace upsolve::cli
