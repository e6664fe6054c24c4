#include "app/outline.hpp"

#include <algorithm>

#include "app/one_problem.hpp"
#include "doc/doc.hpp"
#include "text/characters.hpp"

namespace upsolve::app {
namespace {

using problem::Series;
using text::say;

constexpr std::size_t kLongestMadeExample = 400;
constexpr std::size_t kMadeExamples = 2;

Message name_in_outline(const Series& series) {
  return series.name.empty() ? say("a value", "값") : doc::untranslated(text::escaped(series.name));
}

// A range that differs between two inputs depends on something, which is known if it is a size.
Message limits_in_outline(const Series& series, const std::vector<Series>& all, bool is_fixed) {
  const auto name_of = [&](int field) -> std::optional<Message> {
    const auto found = std::ranges::find(all, field, &Series::field);
    return found != all.end() && !found->name.empty() ? std::optional(name_in_outline(*found))
                                                      : std::nullopt;
  };
  Message words = series.is_text ? say("letters", "문자") : say("a number", "수");
  if (!series.is_text && !text::contains(series.values.front(), ".")) {
    words = is_fixed ? say("{} to {}", "{} ~ {}", series.low, series.high)
                     : say("limited by earlier values", "앞의 값에 따라 범위가 정해짐");
    if (const std::optional<Message> top = name_of(series.top_field); top && !is_fixed) {
      words = say("from {}, limited by {}", "{} 이상, 상한은 {}에 따름", series.low, *top);
    }
  }
  std::optional<Message> counts;
  for (const int field : series.count_fields) {
    if (const auto name = name_of(field)) {
      counts = counts ? say("{} and {}", "{} 및 {}", *counts, *name) : name;
    }
  }
  if (counts) return say("{}; repeated by {}", "{}. 개수는 {}에 따름", words, *counts);
  return series.values.size() > 1 ? say("{}; several", "{}. 여러 개", words) : words;
}

problem::Facts outline_of(const problem::InputModel& model,
                          const std::vector<std::string>& inputs) {
  std::vector<std::vector<Series>> parsed(inputs.size());
  std::ranges::transform(inputs, parsed.begin(), model.series_of);
  problem::Facts facts;
  const std::vector<Series> fullest =
      parsed.empty() ? std::vector<Series>()
                     : std::ranges::max(parsed, {}, &std::vector<Series>::size);
  for (const Series& series : fullest) {
    const auto agrees = [&](const std::vector<Series>& other) {
      const auto same = std::ranges::find(other, series.field, &Series::field);
      return same == other.end() || (same->low == series.low && same->high == series.high);
    };
    facts.emplace_back(name_in_outline(series),
                       limits_in_outline(series, fullest, std::ranges::all_of(parsed, agrees)));
  }
  return facts;
}

void add_outline(ProblemTools& tools, problem::Statement& statement) {
  const bool takes_size = tools.inputs().maker != nullptr;
  if (!takes_size && tools.problem().generators.empty()) return;
  std::vector<std::string> inputs;
  for (const int size : {3, 5, 4, 8, 40}) {
    const std::string input =
        tools.input(size, takes_size ? std::optional(size) : std::nullopt, {});
    if (std::ranges::count(inputs, input) == 0) inputs.push_back(input);
  }
  statement.outline = outline_of(tools.inputs(), inputs);
  std::erase_if(inputs,
                [](const std::string& input) { return input.size() > kLongestMadeExample; });
  for (const std::string& input : std::span(inputs).first(std::min(inputs.size(), kMadeExamples))) {
    statement.examples.push_back({.input = input, .has_output = false, .is_made = true});
  }
}

}  // namespace

void fill_in(problem::Statement& statement, const problem::Problem& problem,
             const sandbox::Host& host, std::vector<Message>& warnings) {
  const bool needs_outline =
      statement.sections.empty() && (!problem.validators.empty() || !problem.generators.empty());
  const bool needs_answers =
      problem.reference && !std::ranges::all_of(statement.examples, &problem::Example::has_output);
  if ((!needs_outline && !needs_answers) || problem.refusal || problem.is_interactive()) return;
  try {
    problem::Problem needed = problem;
    if (!needs_outline) needed.validators.clear();
    if (!needs_outline || !needed.validators.empty()) needed.generators.clear();
    ProblemTools tools(std::move(needed), host);
    if (needs_outline) add_outline(tools, statement);
    for (problem::Example& example : statement.examples) {
      if (example.has_output || !problem.reference) continue;
      example.output = tools.answer_to(example.input);
      example.has_output = true;
    }
  } catch (const Error& error) {
    warnings.push_back(error.message());
  }
}

}  // namespace upsolve::app
