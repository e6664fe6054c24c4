#include "diagnose/value_scaling.hpp"

#include <algorithm>
#include <climits>

#include "text/characters.hpp"

namespace upsolve::diagnose {
namespace {

constexpr int kLeastToLower = 8;
constexpr std::size_t kLargestCase = 16 << 10;

// With their names, the largest first. There are at least two.
std::vector<std::pair<long double, std::string>> numbers_in(const problem::InputModel& model,
                                                            const std::string& one_case) {
  std::vector<std::pair<long double, std::string>> numbers(2, {1, ""});
  for (const problem::Series& series : model.series_of(model.input_of({&one_case, 1}))) {
    for (const std::string& word : series.values) {
      if (!series.is_text) {
        numbers.emplace_back(std::min(text::number_in(word).value_or(0), 9e18L), series.name);
      }
    }
  }
  std::ranges::sort(numbers, std::greater());
  return numbers;
}

}  // namespace

std::optional<ValueScaling> value_scaling_of(const problem::InputModel& model, const Cases& cases) {
  const std::string& longest = *std::ranges::max_element(cases, {}, &std::string::size);
  if (!model.mutated || longest.size() > kLargestCase) return std::nullopt;
  const auto numbers = numbers_in(model, longest);
  if (numbers[0].first < kLeastToLower) return std::nullopt;
  // All are lowered together, so it is known which one matters only if the others are small.
  const std::string name = numbers[1].first < kLeastToLower ? numbers[0].second : "";
  const auto largest = [&model](const std::string& one_case) {
    return static_cast<std::int64_t>(numbers_in(model, one_case)[0].first);
  };
  const auto size_of = [=](const std::string& one_case) {
    return static_cast<int>(std::min<std::int64_t>(largest(one_case), INT_MAX / 2));
  };
  const auto cut_down = [&model](const std::string& one_case, int size) {
    const std::optional<std::string> input =
        model.mutated(model.input_of({&one_case, 1}),
                      {.shape = problem::Mutation::Shape::capped, .constants = {size}});
    if (!input) return one_case;
    return model.has_case_count() ? std::string(text::after(*input, "\n")) : *input;
  };
  ValueScaling scaling{model, name.empty() ? text::say("the largest number", "가장 큰 수")
                                           : Message{text::escaped(name), text::escaped(name)}};
  scaling.model.value_count = largest;
  scaling.model.scaling = problem::shared<problem::Scaling>(
      {.most_cases = 1, .size_of = size_of, .cut_down = cut_down});
  return scaling;
}

}  // namespace upsolve::diagnose
