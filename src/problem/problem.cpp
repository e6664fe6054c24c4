#include "problem/problem.hpp"

#include <algorithm>

#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::problem {

std::vector<Source> Problem::reference_sources() const {
  const Source* const first = reference ? std::get_if<Source>(&*reference) : nullptr;
  std::vector<Source> all = other_references;
  if (first != nullptr) all.insert(all.begin(), *first);
  return all;
}

bool Promises::seem_broken_by(std::string_view answer) const {
  answer = text::trimmed(answer);
  return !unkept.empty() && (answer == "null" || answer == "[]");
}

void Problem::set_references(std::vector<Source> sources) {
  reference.reset();
  other_references = std::move(sources);
  if (other_references.empty()) return;
  reference = other_references.front();
  other_references.erase(other_references.begin());
}

sandbox::Path Problem::users_reference() const {
  const Source* const source = reference ? std::get_if<Source>(&*reference) : nullptr;
  return source != nullptr && source->is_users() ? source->file : "";
}

bool Problem::has_users_program() const {
  return !checker_options.empty() || !users_reference().empty() ||
         std::ranges::any_of(generators, &Source::is_users) ||
         std::ranges::any_of(validators, &Source::is_users, &Validator::source);
}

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
