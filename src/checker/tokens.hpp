// Compares an output with the answer word by word, as the Kattis format's default validator does.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "problem/checker.hpp"

namespace upsolve::checker {

struct TokenRules {
  bool case_sensitive = false;
  bool space_change_sensitive = false;
  // A number passes within either.
  std::optional<double> absolute_tolerance{};
  std::optional<double> relative_tolerance{};
  // The format gives the tolerance to whole numbers too, so that 1000001 passes for 1000000.
  bool integers_are_exact = false;
};

// From flags such as `float_tolerance 1e-6`. Throws UsageError.
TokenRules rules_of(const std::vector<std::string>& flags);

// A rejection has its place in the output, and the number of the answer's last "Case #k:" or "#k".
CheckResult compare_tokens(std::string_view answer, std::string_view output,
                           const TokenRules& rules);

// `flags` are only for its description. See Checker::Traits for `is_strict`.
std::shared_ptr<const problem::Checker> by_tokens(const TokenRules& rules,
                                                  const std::string& flags = "",
                                                  bool is_strict = false);

}  // namespace upsolve::checker
