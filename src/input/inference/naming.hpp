// Which of a statement's names belongs to which field.
#pragma once

#include <string>
#include <vector>

#include "input/inference/layout/table.hpp"
#include "input/inference/statement/parsed.hpp"

namespace upsolve::inference {

struct Naming {
  // For each field, what the statement calls it; empty if nothing.
  std::vector<std::string> names{};
  // For each field, the clause that is about its line, or kNone.
  std::vector<int> clauses{};
  // How well the statement speaks for this layout, on the scale of a layout's cost.
  double agreement = 0;
};

Naming naming_of(const Table& table, const ParsedStatement& statement);

}  // namespace upsolve::inference
