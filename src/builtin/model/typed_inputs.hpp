// The input model of a built-in problem, whose every step works on a parsed case.
#pragma once

#include "builtin/kit/cases.hpp"
#include "problem/input_model.hpp"

namespace upsolve::builtin {

inline problem::InputModel inputs_of(const AnyDefinition& definition) {
  const Facts& facts = definition.facts();
  const auto its = [&](auto function) { return std::bind_front(function, std::cref(definition)); };
  const auto make_cases = [&](const std::vector<problem::Recipe>& recipes, algo::Random& random) {
    Cases cases;
    for (const problem::Recipe& recipe : recipes) {
      cases.push_back(make_case(definition, recipe.family, random, recipe.size));
    }
    return cases;
  };
  const auto make_input = [&, make_cases](const problem::Recipe& recipe, algo::Random& random) {
    return recipe.cases > 1 ? std::nullopt
                            : std::optional(input_of(definition, make_cases({recipe}, random)));
  };
  const auto cut_down = [&](const std::string& one_case, int size) {
    text::Scanner input = scanner_of(one_case);
    return definition.cut_down(input, size);
  };
  const auto has_room = [&](problem::CaseSpan cases, const std::string& next) {
    const int most_large = facts.test_sets.back().max_large_cases;
    return std::ssize(cases) < facts.max_cases &&
           (most_large == 0 || std::ssize(cases) < most_large ||
            size_of(definition, next) <= facts.test_sets.front().max_size);
  };
  return {
      .legal_by = problem::LegalBy::rules,
      .case_rules =
          facts.has_case_count() ? problem::shared<problem::CaseRules>({has_room}) : nullptr,
      .maker = problem::shared<problem::InputMaker>({.families = definition.families().size(),
                                                     .min_size = facts.min_size,
                                                     .max_size = facts.test_sets.back().max_size,
                                                     .make_cases = make_cases,
                                                     .make_input = make_input}),
      .scaling =
          problem::shared<problem::Scaling>({facts.values, facts.usual_exponent, facts.min_size,
                                             facts.max_cases, its(size_of), cut_down}),
      .smaller = its(smaller_cases),
      .cases_of = its(cases_of),
      .value_count = its(value_count)};
}

}  // namespace upsolve::builtin
