// Why an input counts as legal.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace upsolve::problem {

// `rules` are a built-in problem's, and `format` is a description that somebody has written. Where
// it is `inferred`, even where the cases end is a guess.
enum class LegalBy { test, rules, format, inferred, validator, generator };

// As JSON and the history have them.
inline constexpr std::array<std::string_view, 6> kLegalByNames{
    "test", "rules", "format", "inferred", "validator", "generator"};

inline std::string_view name_of(LegalBy reason) {
  return kLegalByNames.at(static_cast<std::size_t>(reason));
}

// A name that is not known is trusted least.
inline LegalBy legal_by_named(std::string_view name) {
  const auto* const found = std::ranges::find(kLegalByNames, name);
  return found != kLegalByNames.end() ? static_cast<LegalBy>(found - kLegalByNames.begin())
                                      : LegalBy::inferred;
}

}  // namespace upsolve::problem
