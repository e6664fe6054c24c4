// Works out a description of a problem's input from some of its tests, and from its statement if
// there is one. docs/descriptions.md has the method.
#pragma once

#include <string>
#include <vector>

#include "problem/statement.hpp"

namespace upsolve::inference {

struct Example {
  // For messages.
  std::string name;
  // Plain text.
  std::string input;
  // Empty if it is not known.
  std::string answer{};
};

struct Inference {
  // In the language that --format takes.
  std::string format;
  bool has_cases = false;
  // The statement gives the largest sizes. Otherwise they are only those of the tests.
  bool has_stated_sizes = false;
  // Sentences on what nothing confirms.
  std::vector<Message> guessed{};
  // The same without the rules that only the tests speak for, such as that no edge is there
  // twice. Empty if there are none.
  std::string loose_format{};
};

// The description reads every example. Throws InputError if they show no structure.
Inference infer(std::vector<Example> examples, const problem::Passages& statement);

}  // namespace upsolve::inference
