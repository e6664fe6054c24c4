#include "app/replay.hpp"
#include "app/views/report_parts.hpp"
#include "text/characters.hpp"

namespace upsolve::app {
namespace {

using judge::Oddity;
using text::say;

doc::Blocks way_to_a_checker(const std::string& problem) {
  doc::Blocks blocks{
      doc::Paragraph{say("A checker settles it. Save this as check.py, write the statement's rules "
                         "into it, and add --checker check.py:",
                         "체커가 있으면 판정할 수 있습니다. 아래를 check.py로 저장하고 지문의 "
                         "조건을 채운 뒤 --checker check.py를 붙이세요:")},
      doc::Verbatim{.lines = kStarterChecker, .is_set_off = true}};
  if (problem.empty()) return blocks;
  doc::append(
      blocks,
      {doc::Paragraph{say("To use it from now on:", "앞으로 계속 쓰려면:")},
       doc::Command{upsolve_command(text::format("problem set {} --checker check.py", problem))}});
  return blocks;
}

doc::Blocks way_to_settle(const judge::Doubt& doubt, const std::string& problem) {
  if (doubt.oddity.kind == Oddity::Kind::many_answers) return way_to_a_checker(problem);
  if (problem.empty() || doubt.oddity.kind == Oddity::Kind::guessed_rule) return {};
  return {doc::Paragraph{say("If the statement allows this input, make it count by keeping it with "
                             "its answer:",
                             "지문이 허용하는 입력이라면 정답과 함께 추가해서 판정에 넣으세요:")},
          doc::Command{upsolve_command(text::format("test add {} INPUT ANSWER", problem))}};
}

}  // namespace

doc::Blocks doubt_blocks(const std::vector<judge::Doubt>& doubts, const std::string& problem) {
  doc::Blocks blocks;
  for (const judge::Doubt& doubt : doubts) {
    const std::string test = text::escaped(doubt.test);
    blocks.emplace_back(doc::Heading{
        test.empty() ? say("A doubt ({} bytes of input)", "판정을 보류한 입력 ({}바이트)",
                           doubt.input.size())
                     : say("A doubt on the test {}", "판정을 보류한 테스트: {}", test)});
    // What was printed before the time ran out tells nothing.
    const bool is_cut_off = judge::is_over_limit(doubt.verdict);
    doc::append(blocks, texts_of({.input = doubt.input,
                                  .expected = is_cut_off ? "" : doubt.expected,
                                  .got = is_cut_off ? "" : doubt.got,
                                  .fault = doubt.fault}));
    blocks.emplace_back(
        doc::Paragraph{text::sentence(say("This would be {}: {}", "그대로 판정하면 {}입니다: {}",
                                          code_of(doubt.verdict), doubt.fault))});
    blocks.emplace_back(
        doc::Paragraph{text::sentence(say("It does not count, because {}",
                                          "판정에 넣지 않은 이유: {}", doubt.oddity.reason)),
                       doc::Role::focus});
    if (!doubt.replay.empty()) {
      blocks.emplace_back(doc::Paragraph{say("To run it again:", "다시 실행하려면:")});
      blocks.emplace_back(doc::Command{doubt.replay});
    }
    doc::append(blocks, way_to_settle(doubt, problem));
  }
  return blocks;
}

void add_doubts(const std::vector<judge::Doubt>& doubts, Language language, Json& object) {
  constexpr std::size_t kLongestShown = 1 << 20;
  for (const judge::Doubt& doubt : doubts) {
    Json fields{{"input", doubt.input},
                {"reason", doubt.oddity.reason.in(language)},
                {"verdict", code_of(doubt.verdict)},
                {"message", doubt.fault.in(language)},
                {"got", text::shortened(doubt.got, kLongestShown)}};
    if (!doubt.expected.empty()) fields["expected"] = doubt.expected;
    if (!doubt.replay.empty()) fields["replay"] = doubt.replay;
    if (!doubt.test.empty()) fields["test"] = doubt.test;
    if (doubt.oddity.kind == Oddity::Kind::many_answers) fields["checker"] = kStarterChecker;
    object["doubts"].push_back(std::move(fields));
  }
}

}  // namespace upsolve::app
