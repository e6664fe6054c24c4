#include "app/files.hpp"

#include "input/description/model.hpp"
#include "language/source_file.hpp"
#include "library/input.hpp"

namespace upsolve::app {

text::Source source_named(const std::string& file) {
  return InputOpener::open(file == kStandardInput ? Input::standard_input() : Input::file(file));
}

problem::Group group_with(text::Source& input, const problem::Problem& problem) {
  problem::Group group = problem.group_for(input);
  if (group.tests.front().answer || problem.reference) return group;
  throw InputError(
      InputError::Kind::malformed, {.source = input.name()},
      text::say("its answer is not known: it is none of the problem's tests, and is not "
                "a NAME.in with NAME.ans beside it",
                "정답을 알 수 없습니다. 이 문제의 테스트가 아니고, NAME.in 옆에 "
                "NAME.ans가 있는 것도 아닙니다"));
}

std::shared_ptr<const problem::InputModel> described_in(const std::string& file,
                                                        std::optional<int> max_size) {
  return problem::shared(description::model_of(file, language::read_text(file).text, max_size));
}

}  // namespace upsolve::app
