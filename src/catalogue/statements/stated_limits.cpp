#include <algorithm>

#include "catalogue/statements/prose.hpp"
#include "catalogue/statements/stated_judging.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

using Units = std::initializer_list<std::pair<std::string_view, double>>;

// "Test set 2 (Hidden)", "Second Large dataset", "Small Input".
bool opens_set(std::string_view heading) {
  return !text::contains(heading, "sample") &&
         text::contains_any(heading, {"test set", "dataset", "data set", "small", "large"});
}

// From "time limit (for the entire test set): 20 seconds" or "memory limit: 1gb", in lower case.
std::optional<double> amount_in(std::string_view line, std::string_view name, Units units) {
  std::string_view rest = text::trimmed(text::after(line, name));
  if (rest.starts_with('(')) rest = text::after(rest, ")");
  if (!text::contains(rest.substr(0, rest.find_first_of(".0123456789")), ":")) return std::nullopt;
  rest = text::trimmed(text::after(rest, ":"));
  const std::string_view digits = rest.substr(0, rest.find_first_not_of(".0123456789"));
  const auto number = static_cast<double>(text::number_in(digits).value_or(0));
  for (const auto& [unit, size] : units) {
    const bool is_likely = number > 0 && number * size < 1e6;
    if (is_likely && text::trimmed(rest.substr(digits.size())).starts_with(unit)) {
      return number * size;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<double> StatedLimits::seconds_of(std::size_t set) const {
  if (set < sets.size() && sets[set]) return sets[set];
  // A limit that is stated once, under the first heading, is for all.
  return seconds || sets.empty() ? seconds : sets.front();
}

StatedLimits limits_in(const Passages& statement) {
  StatedLimits limits;
  for (const Passage& passage : statement) {
    const std::string lower = text::lower_case(passage.text);
    if (passage.is_heading() && opens_set(lower)) limits.sets.emplace_back();
    for (const std::string_view line : text::lines_of(lower)) {
      std::optional<double>& seconds = limits.sets.empty() ? limits.seconds : limits.sets.back();
      if (!seconds) seconds = amount_in(line, "time limit", {{"s", 1}, {"min", 60}, {"ms", 1e-3}});
      if (const auto memory = amount_in(line, "memory limit", {{"g", 1024}, {"m", 1}})) {
        limits.memory_mb = std::max(limits.memory_mb.value_or(1), static_cast<int>(*memory));
      }
    }
  }
  return limits;
}

}  // namespace upsolve::catalogue
