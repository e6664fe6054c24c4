// The inputs of a function's problem. A description makes and shrinks them, in an Encoding.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "problem/input_model.hpp"
#include "problem/limits.hpp"
#include "problem/statement.hpp"

namespace upsolve::arguments {

struct Model {
  std::shared_ptr<const problem::InputModel> inputs;
  // See Described.
  std::vector<std::string> unkept;
  std::vector<std::string> guessed;
  bool has_small_result;
};

// `inputs` are legal ones. Throws InputError if they have no one shape.
Model model_of(const problem::Call& call, const std::vector<std::string>& inputs,
               const problem::Passages& statement, std::optional<int> max_size = {});

// How many JSON values an input is; 0 if it is something else.
std::size_t count_in(std::string_view input);
// As one value a line, also if it was written as `a = 1, b = 2`. Anything else stays as it is.
std::string tidied(std::string input);

}  // namespace upsolve::arguments
