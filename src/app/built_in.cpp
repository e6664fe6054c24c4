#include "app/built_in.hpp"

#include "catalogue/collections/search.hpp"
#include "catalogue/find.hpp"
#include "library/problem_info.hpp"
#include "text/characters.hpp"

namespace upsolve::app {

const std::string& built_in_named(const std::string& name, std::string_view command) {
  if (catalogue::is_built_in(name) || !catalogue::is_problem(name)) return find_problem(name).id;
  throw UsageError(
      text::say("{} is a folder, and `{}` works only for the problems of `upsolve list`",
                "{}: 폴더입니다. `{}` 명령은 `upsolve list`의 문제에만 쓸 수 있습니다",
                text::escaped(name), command));
}

Input example_of(const std::string& id, int number) {
  const std::span<const std::string_view> examples = library::problem_named(id).facts().samples;
  if (number <= std::ssize(examples)) return Input::text(examples[number - 1], "example");
  throw UsageError(text::say("{} has {}; --case picks a case in one",
                             "{}에는 {}가 있습니다. 그 안의 케이스는 --case로 고릅니다", id,
                             text::counted(std::ssize(examples), "example", "examples", "예제")));
}

std::function<void(const Sink&)> input_of_test(const std::string& id, std::string_view test) {
  return catalogue::open_problem(id).test_named(test).write_input;
}

}  // namespace upsolve::app
