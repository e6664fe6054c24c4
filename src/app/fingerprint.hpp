// What a problem is like, in a form that can be stored and held against what it is like later.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

#include "problem/problem.hpp"

namespace upsolve::app {

// Values by their kind. As text, a line for each: "link https://judge.example/a".
class Fingerprint {
 public:
  using Values = std::set<std::string>;

  explicit Fingerprint(std::string_view text = {});
  // Of the kinds "statement", and "input", "answer" and "test" for its first stored tests.
  static Fingerprint of_contents(const problem::Problem& problem);

  // An empty value is left out.
  void add(const std::string& kind, std::string_view value);
  [[nodiscard]] Values of(const std::string& kind) const;
  [[nodiscard]] bool has(const std::string& kind) const { return values_.contains(kind); }
  // Whether `later` has all that this has of a kind, which may be nothing.
  [[nodiscard]] bool lasts_in(const Fingerprint& later, const std::string& kind) const;
  [[nodiscard]] std::string text() const;

 private:
  std::map<std::string, Values> values_;
};

// A hash that line ends and other spacing do not change. Empty for a blank text.
std::string digest_of(std::string_view text);

}  // namespace upsolve::app
