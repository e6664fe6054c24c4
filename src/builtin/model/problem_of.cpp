#include "builtin/model/problem_of.hpp"

#include <functional>

#include "builtin/kit/cases.hpp"
#include "builtin/kit/explain.hpp"
#include "builtin/kit/operations.hpp"
#include "builtin/model/statement.hpp"
#include "builtin/model/suite.hpp"
#include "problem/input_model.hpp"

namespace upsolve::builtin {
namespace {

class OwnChecker final : public problem::Checker {
 public:
  OwnChecker(const AnyDefinition& definition, machine::Isa isa)
      : Checker({.needs_answer = false}), definition_(definition), isa_(isa) {}

  [[nodiscard]] problem::Assessment check(const sandbox::Host& /*host*/,
                                          const problem::TestData& test,
                                          std::string_view output) const override {
    text::Source input = test.input.source();
    text::Source printed = text::Source::from_bytes("output", output);
    problem::Assessment assessment{check_output(definition_, input, printed, isa_)};
    const std::optional<Finding>& rejection = assessment.result.rejection;
    assessment.is_evident = rejection && rejection->place.case_number > 0;
    return assessment;
  }

 private:
  const AnyDefinition& definition_;
  machine::Isa isa_;
};

problem::Solver solver_of(const AnyDefinition& definition, machine::Isa isa) {
  return [&definition, isa](text::Source& input) {
    text::Writer answers;
    solve_all(definition, input, {.isa = isa}, 1, answers);
    return std::string(answers.text());
  };
}

problem::OutputModel outputs_of(const AnyDefinition& definition) {
  const Facts& facts = definition.facts();
  return {facts.has_case_count(), std::string(facts.label.before), std::string(facts.label.after),
          std::bind_front(&AnyDefinition::gist, &definition)};
}

std::vector<problem::Mistake> mistakes_of(const AnyDefinition& definition) {
  std::vector<problem::Mistake> mistakes;
  for (std::size_t index = 0; const MistakeFacts& mistake : definition.mistakes()) {
    for (int variant = 0; variant < mistake.variants; ++variant) {
      const auto solve =
          std::bind_front(&AnyDefinition::answer_mistakenly, &definition, index, variant);
      mistakes.push_back({std::string(mistake.id), mistake.explanation.message(), solve});
    }
    ++index;
  }
  return mistakes;
}

problem::Pictures pictures_of(const AnyDefinition& definition) {
  return [&definition](const std::string& input, int number, std::string_view output,
                       const doc::View& view, doc::Depth depth) {
    text::Source source = text::Source::from_bytes("input", input);
    return beside_output(explain_case(definition, source, number), output, view, depth);
  };
}

// The input model of a built-in problem, whose every step works on a parsed case.
problem::InputModel inputs_of(const AnyDefinition& definition) {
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
      .scaling = problem::shared<problem::Scaling>({facts.values, facts.usual_exponent,
                                                    facts.min_size, facts.max_cases, its(size_of),
                                                    its(&AnyDefinition::cut_down)}),
      .smaller = its(&AnyDefinition::smaller),
      .cases_of = its(cases_of),
      .value_count = its(value_count)};
}

}  // namespace

problem::Problem problem_of(const AnyDefinition& definition, machine::Isa isa) {
  const Facts& facts = definition.facts();
  const std::string id(facts.id);
  const auto checker = std::make_shared<const OwnChecker>(definition, isa);
  const auto story = std::make_shared<const Story>(definition.story());
  const bool is_baekjoons = facts.origin.starts_with("Baekjoon");
  return {
      .id = id,
      .name = id,
      .argument = id,
      .title = facts.title.message(),
      .origin = std::string(facts.origin),
      .limits = {.seconds = static_cast<double>(facts.test_sets.back().seconds),
                 .memory_mb = facts.memory_mb,
                 .stack_bytes = facts.stack_mb * sandbox::kMegabyte,
                 .java_class = std::string(facts.java_class),
                 .allowances =
                     is_baekjoons ? problem::baekjoon_allowances() : problem::Allowances{},
                 .site = is_baekjoons ? problem::baekjoon_options() : problem::SiteOptions{}},
      .groups = suite_of(definition, checker),
      .checker = checker,
      .group_for = std::bind_front(group_for, std::cref(definition), checker),
      .reference = solver_of(definition, isa),
      .inputs = problem::shared(inputs_of(definition)),
      .outputs = outputs_of(definition),
      .mistakes = mistakes_of(definition),
      .pictures = pictures_of(definition),
      .statement = [&definition, story](
                       Language language) { return statement_of(definition, *story, language); },
      .editorial = [&definition, story](
                       Language language) { return editorial_of(definition, *story, language); },
      .hints = story->hints};
}

}  // namespace upsolve::builtin
