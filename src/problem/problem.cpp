#include "problem/problem.hpp"

#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::problem {

const InputModel& Problem::input_model() const { return inputs ? *inputs : InputModel::unknown(); }

void Problem::require_judgeable() const {
  if (refusal) throw UsageError(*refusal);
}

const Test& Problem::test_named(std::string_view wanted) const {
  std::vector<std::string> names;
  for (const Group& group : groups) {
    for (const Test& test : group.tests) {
      if (test.name == wanted) return test;
      names.push_back(test.name);
    }
  }
  throw UsageError(text::say("unknown test {}; choose from {}",
                             "알 수 없는 테스트 {}. 가능한 값: {}", text::quoted(wanted),
                             text::joined(names, ", ")));
}

}  // namespace upsolve::problem
