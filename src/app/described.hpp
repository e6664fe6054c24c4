// What can be asked of a description alone: an input that keeps it, and whether one does.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "problem/input_model.hpp"
#include "upsolve/upsolve.hpp"

namespace upsolve::app {

struct DescribedInputRequest {
  std::string format;
  std::uint64_t seed = 1;
  std::optional<int> size{};
  std::optional<int> cases{};
};

// These throw InputError, and the first also UsageError.
std::string described_input(const DescribedInputRequest& request);
// It fits no test sets, since a description has none.
Validation validate_by_description(const std::string& format, const Input& input);

// The same for any model. For the first it has a maker, and for the last the input is legal.
std::string input_from(const problem::InputModel& inputs, const DescribedInputRequest& request);
Validation validation_by(const problem::InputModel& inputs, const std::string& name,
                         const std::string& plain);
Validation sizes_in(const problem::InputModel& inputs, const std::string& plain);

}  // namespace upsolve::app
