#include "builtin/model/statement.hpp"

#include "builtin/all.hpp"
#include "builtin/kit/operations.hpp"

namespace upsolve::builtin {
namespace {

using problem::Passage;
using problem::Section;
using text::say;

Message describe(const Facts& facts, const SetFacts& set) {
  Message line = say("size {} to {}", "크기 {}~{}", facts.min_size, set.max_size);
  if (set.max_large_cases > 0) {
    line = say("{} (above {} in at most {} cases)", "{} ({} 초과는 최대 {}개)", line,
               facts.test_sets.front().max_size, set.max_large_cases);
  }
  line = say("{}, {} s", "{}, {}초", line, set.seconds);
  return set.points > 0 ? say("{}, {} points", "{}, {}점", line, set.points) : line;
}

Section section_of(const char* key, const Message& heading, const Message& words,
                   Language language) {
  return {key, heading.in(language), {{Passage::Kind::prose, words.in(language)}}};
}

problem::Example example_of(const AnyDefinition& definition, std::string_view input) {
  text::Source source = text::Source::from_bytes("input", input);
  text::Writer answers;
  solve_all(definition, source, {.method = Method::readable}, 1, answers);
  return {std::string(input), std::string(answers.text())};
}

}  // namespace

problem::Facts limits_of(const Facts& facts) {
  problem::Facts limits{
      {say("Cases", "케이스"), facts.has_case_count() ? say("1 to {}", "1~{}개", facts.max_cases)
                                                      : say("one, with no T", "하나 (T 없음)")},
      {say("Memory", "메모리"), say("{} MB", "{} MB", facts.memory_mb)}};
  for (int number = 0; const SetFacts& set : facts.test_sets) {
    limits.emplace_back(say("Test set {}", "테스트 세트 {}", ++number), describe(facts, set));
  }
  return limits;
}

problem::Statement statement_of(const AnyDefinition& definition, const Story& story,
                                Language language) {
  const Facts& facts = definition.facts();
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
  problem::Statement statement{
      .sections = {section_of("statement", {"Problem", "문제"}, story.statement, language),
                   section_of("input", {"Input", "입력"}, input, language),
                   section_of("output", {"Output", "출력"}, output, language)},
      .limits = limits_of(facts),
      .note = story.sample_note.in(language)};
  if (const int seconds = facts.test_sets.back().python_seconds; seconds > 0) {
    statement.limits.emplace_back(doc::untranslated("Python"), say("{} s", "{}초", seconds));
  }
  if (facts.stack_mb > 0) {
    statement.limits.emplace_back(say("Stack", "스택"), say("{} MB", "{} MB", facts.stack_mb));
  }
  for (const std::string_view sample : facts.samples) {
    statement.examples.push_back(example_of(definition, sample));
  }
  return statement;
}

std::vector<Section> editorial_of(const AnyDefinition& definition, const Story& story,
                                  Language language) {
  return {section_of("method", {"Method", "풀이"}, story.method, language),
          section_of("proof", {"Why it is right", "왜 맞는가"}, story.proof, language),
          section_of("cost", {"Cost", "시간 복잡도"}, story.cost, language),
          {"source",
           say("The solver", "코드").in(language),
           {{Passage::Kind::code, std::string(readable_source(definition))}}}};
}

}  // namespace upsolve::builtin
