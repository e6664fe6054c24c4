#include "app/replay.hpp"
#include "app/views/views.hpp"
#include "app/views/wording.hpp"
#include "judge/excerpts.hpp"

namespace upsolve::app {

doc::Blocks blocks_of(const OwnTests& result) {
  using text::say;
  if (result.tests.empty()) {
    return {doc::Line{
        {{say("There are no tests of your own. Add one: {}", "내 테스트가 없습니다. 추가하려면: {}",
              upsolve_command("test add PROBLEM INPUT [ANSWER]"))}}}};
  }
  doc::Blocks blocks;
  for (const history::KeptTest& test : result.tests) {
    const std::string& problem = test.problem.name;
    if (result.action == TestRequest::Action::remove) {
      blocks.emplace_back(doc::Line{
          {{say("Removed {} of {}.", "{1}의 {0} 테스트를 지웠습니다.", test.name(), problem)}}});
      continue;
    }
    blocks.emplace_back(
        doc::Heading{result.action == TestRequest::Action::add
                         ? say("Added to {} as {}", "{}에 추가한 테스트: {}", problem, test.name())
                         : say("{}: {}", "{}: {}", problem, test.name())});
    doc::append(blocks,
                side_by_side({column(kInputTitle, judge::excerpt(test.input)),
                              column(kExpectedTitle, judge::excerpt(test.answer.value_or("")))}));
    if (test.answer) continue;
    blocks.emplace_back(doc::Paragraph{say("It has no answer, so a judging only shows the output.",
                                           "정답이 없어서, 채점할 때 출력만 보여 줍니다."),
                                       doc::Role::blank});
  }
  return blocks;
}

Json to_json(const OwnTests& result, Language language) {
  Json all = Json::array();
  for (const history::KeptTest& test : result.tests) {
    Json& fields = all.emplace_back(Json{{"problem", test.problem.name},
                                         {"name", test.name()},
                                         {"number", test.number},
                                         {"input", test.input}});
    if (test.answer) fields["answer"] = *test.answer;
    if (test.was_found()) fields["legal_by"] = test.legal_by;
  }
  return {{"tests", all}, {"warnings", to_json(result.warnings, language)}};
}

}  // namespace upsolve::app
