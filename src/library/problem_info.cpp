#include "library/problem_info.hpp"

#include "builtin/all.hpp"
#include "library/names.hpp"
#include "upsolve/upsolve.hpp"

namespace upsolve {
namespace {

ProblemInfo describe(const builtin::AnyDefinition& problem) {
  const builtin::Facts& facts = problem.facts();
  ProblemInfo info{.id = std::string(facts.id),
                   .title = facts.title.message(),
                   .origin = std::string(facts.origin),
                   .aliases = {facts.aliases.begin(), facts.aliases.end()},
                   .min_size = facts.min_size,
                   .max_cases = facts.max_cases,
                   .memory_mb = facts.memory_mb,
                   .test_sets = {},
                   .families = {},
                   .max_solve_size = facts.max_solve_size};
  for (int number = 1; const builtin::SetFacts& set : facts.test_sets) {
    info.test_sets.push_back(
        {number++, set.points, set.seconds, set.max_size, set.max_large_cases});
  }
  for (const builtin::FamilyFacts& family : problem.families()) {
    info.families.push_back({std::string(family.name), family.about.message()});
  }
  return info;
}

std::size_t index_of(std::string_view name) {
  std::vector<library::Choice> choices;
  for (const builtin::AnyDefinition* problem : all_built_in()) {
    const builtin::Facts& facts = problem->facts();
    library::Choice choice{std::string(facts.id), {facts.aliases.begin(), facts.aliases.end()}};
    choice.aliases.emplace_back(facts.title.english);
    choice.aliases.emplace_back(facts.title.korean);
    choices.push_back(std::move(choice));
  }
  return library::choose({"problem", "문제"}, name, choices);
}

}  // namespace

std::string_view version() { return UPSOLVE_VERSION; }

const std::vector<ProblemInfo>& problems() {
  static const std::vector<ProblemInfo> kAll = [] {
    std::vector<ProblemInfo> all;
    for (const builtin::AnyDefinition* problem : all_built_in()) all.push_back(describe(*problem));
    return all;
  }();
  return kAll;
}

const ProblemInfo& find_problem(std::string_view problem) { return problems()[index_of(problem)]; }

const builtin::AnyDefinition& library::problem_named(std::string_view name) {
  return *all_built_in()[index_of(name)];
}

}  // namespace upsolve
