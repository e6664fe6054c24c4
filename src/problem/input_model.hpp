// The shape of a problem's inputs: all that a search for a small failing one needs to know.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>

#include "builtin/kit/cases.hpp"

namespace upsolve::problem {

using CaseSpan = std::span<const std::string>;

// By itself it knows nothing: an input is one case, of which there is none smaller.
class InputModel {
 public:
  virtual ~InputModel() = default;

  // Whether an input is a line with T, and then T cases that have nothing to do with each other.
  [[nodiscard]] virtual bool has_case_count() const { return false; }
  // Throws InputError.
  [[nodiscard]] virtual builtin::Cases cases_of(text::Source& input) const {
    return {builtin::text_of(input)};
  }
  [[nodiscard]] std::string input_of(CaseSpan cases) const {
    return builtin::joined_cases(cases, has_case_count());
  }

  // Whether cases that are legal one by one are so together. There are no more than in a test.
  [[nodiscard]] virtual bool allows(CaseSpan /*cases*/) const { return true; }
  // Whether one more case may join these.
  [[nodiscard]] virtual bool has_room(CaseSpan /*cases*/, const std::string& /*next*/) const {
    return false;
  }

  // The kinds of case that it can make, each in the sizes from `min_size` to `max_size`.
  [[nodiscard]] virtual std::size_t family_count() const { return 0; }
  [[nodiscard]] virtual int min_size() const { return 1; }
  [[nodiscard]] virtual int max_size() const { return 1; }
  [[nodiscard]] virtual std::string make_case(std::size_t /*family*/, algo::Random& /*random*/,
                                              int /*size*/) const {
    return {};
  }

  [[nodiscard]] virtual std::int64_t value_count(const std::string& one_case) const {
    return std::ssize(one_case);
  }
  [[nodiscard]] virtual algo::Neighbours<std::string> smaller(
      const std::string& /*one_case*/) const {
    return {};
  }
};

}  // namespace upsolve::problem
