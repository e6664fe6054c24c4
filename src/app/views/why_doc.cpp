// What the experiments of why/why.hpp have found.
#include "app/views/report_parts.hpp"
#include "text/characters.hpp"

namespace upsolve::app {
namespace {

using text::say;

Message words_for(const diagnose::Condition& condition) {
  const auto count = [](const diagnose::Condition::Count& one) {
    if (one.failed == 0) return say("none of {}", "{}개 중 0개", one.of);
    return one.failed == one.of ? say("all {}", "{}개 모두", one.of)
                                : say("{} of {}", "{1}개 중 {0}개", one.failed, one.of);
  };
  return say(
      "It fails when {}: on {} new inputs like that, and on {} others.",
      "틀리는 조건: {}. 새 입력으로 확인하니 조건에 맞는 것은 {}, 맞지 않는 것은 {} 틀렸습니다.",
      condition.text, count(condition.with), count(condition.without));
}

Json fields_of(const diagnose::Condition::Count& count) {
  return {{"failed", count.failed}, {"of", count.of}};
}

}  // namespace

std::vector<Message> symptoms_of(const diagnose::Diagnosis& diagnosis) {
  std::vector<Message> sentences = diagnosis.symptoms;
  if (diagnosis.condition) sentences.push_back(words_for(*diagnosis.condition));
  return sentences;
}

std::vector<Message> suspicions_of(const diagnose::Diagnosis& diagnosis) {
  const std::vector<diagnose::Suspect>& suspects = diagnosis.suspects;
  if (const std::optional<diagnose::Fix>& fix = diagnosis.fix) {
    const Message subject =
        suspects.size() > 1
            ? say("Small changes on lines {} and {} make", "{}번째 줄과 {}번째 줄을 조금 고치면",
                  suspects[0].line, suspects[1].line)
            : say("A small change on line {} makes", "{}번째 줄을 조금 고치면", fix->line);
    return {say("{} it pass every test and a new search, {} in all.",
                "{} 모든 테스트와 새 반례 탐색({})을 통과합니다.", subject,
                text::counted(fix->inputs, "input", "inputs", "입력"))};
  }
  std::vector<Message> sentences;
  sentences.reserve(suspects.size());
  for (const diagnose::Suspect& suspect : suspects) {
    sentences.push_back(say("Line {}: {}.", "{}번째 줄: {}.", suspect.line, suspect.why));
  }
  return sentences;
}

doc::Blocks symptom_blocks(const diagnose::Diagnosis& diagnosis) {
  doc::Blocks blocks = paragraph_of(symptoms_of(diagnosis));
  if (!blocks.empty()) {
    blocks.insert(blocks.begin(), doc::Heading{say("How it fails", "어떻게 틀리는가")});
  }
  return blocks;
}

doc::Blocks suspect_blocks(const diagnose::Diagnosis& diagnosis, const judge::SourceText& source) {
  if (diagnosis.suspects.empty()) return {};
  doc::Blocks blocks = paragraph_of(suspicions_of(diagnosis));
  doc::Listing listing{source.path, source.text};
  for (const diagnose::Suspect& suspect : diagnosis.suspects) {
    listing.marks.push_back({suspect.line});
  }
  blocks.emplace_back(listing);
  if (!diagnosis.fix) return blocks;
  if (diagnosis.fix->diff.empty()) {
    blocks.emplace_back(doc::Paragraph{say("Try to find it yourself; --fix shows it.",
                                           "직접 찾아보세요. --fix 옵션을 주면 보여 줍니다."),
                                       doc::Role::blank});
  } else {
    blocks.emplace_back(doc::Line{});
    blocks.emplace_back(doc::Verbatim{.lines = diagnosis.fix->diff,
                                      .cover = say("Show the change", "고친 내용 보기")});
  }
  return blocks;
}

void add_experiments(const diagnose::Diagnosis& diagnosis, const std::string& file,
                     Language language, Json& fields) {
  if (const std::optional<diagnose::Condition>& condition = diagnosis.condition) {
    fields["condition"] = {{"text", condition->text.in(language)},
                           {"with", fields_of(condition->with)},
                           {"without", fields_of(condition->without)}};
  }
  if (diagnosis.passing) fields["passing_input"] = diagnosis.passing->input;
  for (const diagnose::Suspect& suspect : diagnosis.suspects) {
    fields["suspects"].push_back(
        {{"file", file}, {"line", suspect.line}, {"why", suspect.why.in(language)}});
  }
  if (const std::optional<diagnose::Fix>& fix = diagnosis.fix) {
    fields["fix"] = {{"line", fix->line}, {"source", fix->source}, {"inputs", fix->inputs}};
  }
}

}  // namespace upsolve::app
