#include "diagnose/value_scaling.hpp"

#include <algorithm>
#include <climits>

#include "text/characters.hpp"

namespace upsolve::diagnose {
namespace {

constexpr int kLeastToLower = 8;
constexpr std::size_t kLargestCase = 16 << 10;

// With its name.
std::pair<int, std::string> largest_in(const problem::InputModel& model,
                                       const std::string& one_case) {
  std::pair<int, std::string> largest{1, ""};
  for (const problem::Series& series : model.series_of(model.input_of({&one_case, 1}))) {
    for (const std::string& word : series.values) {
      const long double value = series.is_text ? 0 : text::number_in(word).value_or(0);
      if (value > largest.first)
        largest = {static_cast<int>(std::min<long double>(value, INT_MAX / 8)), series.name};
    }
  }
  return largest;
}

}  // namespace

std::optional<ValueScaling> value_scaling_of(const problem::InputModel& model, const Cases& cases) {
  const std::string& longest = *std::ranges::max_element(cases, {}, &std::string::size);
  if (!model.mutated || longest.size() > kLargestCase) return std::nullopt;
  const auto [largest, name] = largest_in(model, longest);
  if (largest < kLeastToLower) return std::nullopt;
  const auto size_of = [&model](const std::string& one_case) {
    return largest_in(model, one_case).first;
  };
  const auto cut_down = [&model](const std::string& one_case, int size) {
    const std::optional<std::string> input =
        model.mutated(model.input_of({&one_case, 1}),
                      {.shape = problem::Mutation::Shape::capped, .constants = {size}});
    return input ? model.cases_in(*input).front() : one_case;
  };
  ValueScaling scaling{model, name.empty() ? text::say("the largest number", "가장 큰 수")
                                           : Message{text::escaped(name), text::escaped(name)}};
  scaling.model.value_count = size_of;
  scaling.model.scaling = problem::shared<problem::Scaling>(
      {.most_cases = 1, .size_of = size_of, .cut_down = cut_down});
  return scaling;
}

}  // namespace upsolve::diagnose
