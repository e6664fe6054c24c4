#include <algorithm>
#include <cmath>

#include "app/replay.hpp"
#include "app/views/exact_text.hpp"
#include "app/views/views.hpp"
#include "app/views/wording.hpp"
#include "catalogue/statements/prose.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::app {
namespace {

using doc::untranslated;
using problem::Passage;
using text::say;

bool has_points(const problem::Group& group) {
  return group.points > 0 && std::isfinite(group.points);
}

doc::Line title_of(const problem::Problem& problem) {
  const std::string origin = problem.origin.empty() ? "" : text::format(" ({})", problem.origin);
  return {{{problem.title, doc::Role::plain, true}, {untranslated(origin)}}};
}

doc::Block block_of(const Passage& passage) {
  constexpr std::size_t kMostLines = 200;
  switch (passage.kind) {
    case Passage::Kind::title:
    case Passage::Kind::heading:
      return doc::Heading{untranslated(passage.text)};
    case Passage::Kind::prose:
      return doc::Paragraph{untranslated(catalogue::with_bars_for_tabs(passage.text))};
    case Passage::Kind::code:
      return doc::Verbatim{passage.text};
    default:
      return doc::Verbatim{passage.text, kMostLines, true};
  }
}

void add_examples(const problem::Statement& statement, doc::Blocks& blocks) {
  const auto shows_them = [](const problem::Section& section) {
    return std::ranges::count(section.passages, Passage::Kind::sample, &Passage::kind) > 0;
  };
  if (statement.examples.empty() || std::ranges::any_of(statement.sections, shows_them)) return;
  blocks.emplace_back(doc::Heading{{"Examples", "예제"}});
  const auto sample = [](const text::Phrase& title, const std::string& lines) {
    return doc::Texts::Column{title.message(), untranslated(lines), copyable_text(lines)};
  };
  for (bool is_told = false; const problem::Example& example : statement.examples) {
    if (example.is_made && !std::exchange(is_told, true)) {
      blocks.emplace_back(
          doc::Paragraph{say("Made by upsolve, and answered by the reference where there is one:",
                             "upsolve가 만든 예제입니다. 답은 기준 풀이가 있으면 그 출력입니다:"),
                         doc::Role::blank});
    }
    doc::Texts texts{{example.dialogue.empty() ? sample(kInputTitle, example.input)
                                               : column(kDialogueTitle, example.dialogue)}};
    if (example.has_output && example.dialogue.empty()) {
      texts.columns.push_back(sample({"output", "출력"}, example.output));
    }
    blocks.emplace_back(std::move(texts));
  }
  if (!statement.note.empty()) blocks.emplace_back(doc::Paragraph{untranslated(statement.note)});
}

struct ProgramKind {
  const char* key;
  Message title;
  std::vector<std::string> names{};
};

// Only the kinds that it has.
std::vector<ProgramKind> programs_of(const problem::Problem& problem) {
  std::vector<ProgramKind> kinds{{"references", say("References", "기준 풀이")},
                                 {"generators", say("Generators", "생성기")},
                                 {"validators", say("Validators", "검증기")}};
  for (const problem::Source& one : problem.reference_sources()) {
    kinds[0].names.push_back(one.file.filename());
  }
  for (const problem::Source& one : problem.generators) {
    kinds[1].names.push_back(one.file.filename());
  }
  for (const problem::Validator& one : problem.validators) {
    kinds[2].names.push_back(one.source.file.filename());
  }
  std::erase_if(kinds, [](const ProgramKind& kind) { return kind.names.empty(); });
  return kinds;
}

problem::Facts facts_of_tests(const problem::Problem& problem) {
  problem::Facts facts{{say("Memory", "메모리"), say("{} MB", "{} MB", problem.limits.memory_mb)},
                       {say("Checked", "채점 방식"), problem.checker->traits().description}};
  for (const problem::Group& group : problem.groups) {
    Message line = say("{0} test{1}, {2:g} s", "테스트 {0}개, {2:g}초", group.tests.size(),
                       group.tests.size() == 1 ? "" : "s", group.seconds);
    if (has_points(group)) line = say("{}, {} points", "{}, {}점", line, score_text(group.points));
    std::vector<std::string_view> lacking;
    for (const problem::Test& test : group.tests) {
      if (test.fault) lacking.push_back(test.name);
    }
    if (!lacking.empty()) {
      line = say("{0}; {1} lack{2} a file", "{0}. {1} 파일 누락", line, text::joined(lacking, ", "),
                 lacking.size() == 1 ? "s" : "");
    }
    facts.emplace_back(group.title, line);
  }
  if (problem.groups.empty()) {
    facts.emplace_back(say("Time", "시간"), say("{:g} s", "{:g}초", problem.limits.seconds));
  }
  if (!problem.promises.unkept.empty()) {
    facts.emplace_back(say("Not checked", "확인하지 못하는 조건"),
                       untranslated(text::escaped(text::joined(problem.promises.unkept, " / "))));
  }
  for (const ProgramKind& kind : programs_of(problem)) {
    facts.emplace_back(kind.title, untranslated(text::escaped(text::joined(kind.names, ", "))));
  }
  return facts;
}

void add_statement(const problem::Statement& statement, Json& fields) {
  for (const problem::Section& section : statement.sections) {
    if (!section.file.empty()) fields[section.key + "_file"] = section.file;
    std::vector<std::string_view> texts;
    texts.reserve(section.passages.size());
    for (const Passage& passage : section.passages) texts.push_back(passage.text);
    if (!texts.empty()) fields[section.key] = text::joined(texts, "\n\n");
  }
  for (const problem::Example& example : statement.examples) {
    fields["examples"].push_back(example.dialogue.empty()
                                     ? Json{{"input", example.input}, {"output", example.output}}
                                     : Json{{"dialogue", example.dialogue}});
    if (!example.has_output) fields["examples"].back().erase("output");
    if (example.is_made) fields["examples"].back()["made"] = true;
  }
  if (!statement.note.empty()) fields["note"] = statement.note;
}

void add_tests(const problem::Problem& problem, Json& fields) {
  fields["seconds"] = problem.limits.seconds;
  fields["memory_mb"] = problem.limits.memory_mb;
  for (const ProgramKind& kind : programs_of(problem)) fields[kind.key] = kind.names;
  for (const problem::Group& group : problem.groups) {
    if (group.is_sample) continue;
    Json set{{"name", group.name}, {"tests", group.tests.size()}, {"seconds", group.seconds}};
    if (has_points(group)) set["points"] = score_json(group.points);
    for (const problem::Test& test : group.tests) {
      if (test.fault) set["missing"].push_back(test.name);
    }
    fields["test_sets"].push_back(set);
  }
}

}  // namespace

// Real tests make up for it, and a Baekjoon problem has none.
bool misses_reference(const ShowResult& shown) {
  const problem::Problem& problem = shown.problem;
  return !shown.reference.is_usable && !problem.is_interactive() &&
         (problem.id.starts_with("boj/") || !shown.reference.needs.empty() ||
          std::ranges::all_of(problem.groups, &problem::Group::is_sample));
}

doc::Blocks blocks_of(const problem::Section& section) {
  doc::Blocks blocks;
  if (!section.heading.empty()) blocks.emplace_back(doc::Heading{untranslated(section.heading)});
  for (const Passage& passage : section.passages) blocks.push_back(block_of(passage));
  if (section.file.empty()) return blocks;
  blocks.emplace_back(doc::Line{});
  blocks.emplace_back(
      doc::Line{{{say("In full: {}", "원본: {}", text::shell_word(section.file))}}});
  return blocks;
}

doc::Blocks particulars_of(const ShowResult& shown) {
  const problem::Statement& statement = shown.statement;
  doc::Blocks blocks;
  if (!statement.limits.empty()) {
    doc::append(blocks, {doc::Heading{say("Limits (a size is N, or the longer side of a grid)",
                                          "제한 (크기는 N, 또는 격자의 긴 변)")},
                         table_of(statement.limits)});
  }
  if (shown.shows_tests && statement.sections.empty()) {
    blocks.emplace_back(
        doc::Paragraph{say("There is no statement for this problem here. If you have one: {}",
                           "이 문제에는 지문이 없습니다. 갖고 있다면: {}",
                           upsolve_command(text::format("problem set {} --statement FILE",
                                                        path_word(shown.problem.argument)))),
                       doc::Role::blank});
  }
  if (!statement.outline.empty()) {
    doc::append(blocks, {doc::Heading{say("The input, in its order", "입력 (나오는 순서대로)")},
                         table_of(statement.outline)});
  }
  // A function's statement has them.
  if (!shown.problem.limits.call || statement.sections.empty()) add_examples(statement, blocks);
  if (shown.shows_tests) {
    doc::append(blocks,
                {doc::Heading{{"Judging", "채점"}}, table_of(facts_of_tests(shown.problem))});
  }
  if (shown.shows_tests && misses_reference(shown)) {
    const Message way_on = shown.reference.way_on(path_word(shown.problem.argument));
    blocks.emplace_back(doc::Paragraph{way_on});
  }
  if (!shown.parts.empty()) {
    doc::append(blocks, {doc::Heading{{"Set by you", "내 설정"}}, table_of_parts(shown.parts)});
  }
  return blocks;
}

doc::Blocks blocks_of(const ShowResult& shown) {
  const problem::Statement& statement = shown.statement;
  doc::Blocks blocks{title_of(shown.problem)};
  if (!shown.problem.link.empty()) {
    blocks.emplace_back(doc::Line{{{untranslated(shown.problem.link)}}});
  }
  if (const std::string labels = labels_of(shown.problem.level, shown.problem.tags);
      !labels.empty()) {
    blocks.emplace_back(
        doc::Line{.spans = {{untranslated(labels), doc::Role::blank}}, .wraps = true});
  }
  for (const problem::Section& part : statement.sections) doc::append(blocks, blocks_of(part));
  doc::append(blocks, particulars_of(shown));
  if (shown.next_steps.empty()) return blocks;
  blocks.emplace_back(doc::Heading{{"If you are stuck", "막혔다면"}});
  for (const std::string& step : shown.next_steps) {
    blocks.emplace_back(doc::Line{.spans = {{untranslated(step)}}, .indent = 2});
  }
  return blocks;
}

Json to_json(const ShowResult& shown, Language language) {
  const problem::Problem& problem = shown.problem;
  Json fields{{"problem", problem.name}, {"title", problem.title.in(language)}};
  if (const std::optional<problem::Location>& location = problem.location) {
    fields.update({{"folder", location->folder},
                   {"format", location->layout},
                   {"interactive", problem.is_interactive()}});
  }
  if (!problem.origin.empty()) fields["origin"] = problem.origin;
  if (!problem.link.empty()) fields["link"] = problem.link;
  if (!problem.tags.empty()) fields["tags"] = problem.tags;
  if (!problem.level.empty()) fields["level"] = problem.level;
  if (problem.limits.call) fields["parameters"] = problem.limits.call->names;
  if (!problem.promises.unkept.empty()) fields["unchecked"] = problem.promises.unkept;
  if (!problem.promises.guessed.empty()) fields["guessed"] = problem.promises.guessed;
  for (const auto& [name, limits] : shown.statement.outline) {
    fields["input"].push_back({{"name", name.in(language)}, {"limits", limits.in(language)}});
  }
  if (!problem.hints.empty()) fields["hint_count"] = problem.hints.size();
  fields["has_reference"] = shown.reference.is_usable;
  if (!shown.reference.needs.empty()) fields["reference_needs"] = shown.reference.needs;
  if (!shown.parts.empty()) fields["parts"] = json_of_parts(shown.parts);
  add_statement(shown.statement, fields);
  if (!shown.warnings.empty()) fields["warnings"] = to_json(shown.warnings, language);
  if (shown.shows_tests) add_tests(problem, fields);
  return fields;
}

}  // namespace upsolve::app
