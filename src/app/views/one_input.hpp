// What `validate`, `check` and `explain` say of one input, for a person and for a script.
#pragma once

#include <string>

#include "app/check.hpp"
#include "app/views/json.hpp"
#include "doc/doc.hpp"

namespace upsolve::app {

struct ValidatedInput {
  std::string problem_name;
  Validation validation;
};

doc::Blocks blocks_of(const ValidatedInput& input);
Json to_json(const ValidatedInput& input, Language language);

doc::Blocks blocks_of(const OutputVerdict& verdict);
Json to_json(const OutputVerdict& verdict, Language language);

// Without the witness, which may be too large to hold.
Json to_json(const std::string& problem_name, const Explanation& explanation,
             const DrawOptions& options);

}  // namespace upsolve::app
