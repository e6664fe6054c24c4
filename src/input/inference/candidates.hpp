// The layouts that read all the examples, ranked by their simplicity and by the statement.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "input/inference/infer.hpp"
#include "input/inference/naming.hpp"

namespace upsolve::inference {

struct Candidate {
  // `table` refers to these two, and the rows to the examples.
  std::shared_ptr<const std::vector<Rows>> inputs;
  std::unique_ptr<const Layout> layout;
  // Of the smallest examples, until it is completed.
  Table table;
  Naming naming;

  [[nodiscard]] double cost() const { return layout->cost - naming.agreement; }
  void complete() {
    if (table.turns(0) < inputs->size()) table = Table(*layout, *inputs);
  }
};

// The likeliest first. None if the examples have no structure. They come the smallest first,
// and none is blank.
std::vector<Candidate> candidates_for(std::span<const Example> examples,
                                      const ParsedStatement& statement, bool is_labelled);

}  // namespace upsolve::inference
