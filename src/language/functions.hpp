// The functions that a source defines, with their signatures.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "language/syntax.hpp"

namespace upsolve::language {

struct Parameter {
  std::string name;
  // As it is written, in Python and JavaScript perhaps in a comment. It may be empty.
  std::string type{};
  bool is_optional = false;
};

struct Function {
  // Its class; empty if it has none.
  std::string owner;
  // A constructor has that of its class.
  std::string name;
  std::vector<Parameter> parameters{};
  std::string result_type{};
  bool is_public = true;
  bool returns_value = false;
  // By another function of the source.
  bool is_called = false;

  [[nodiscard]] bool takes(std::size_t arguments) const;
};

// In their order, less those that are inside another.
std::vector<Function> functions_in(std::string_view source, Syntax syntax);

}  // namespace upsolve::language
