// The names of an input's values in their order, from a format block or from prose.
#pragma once

#include <span>

#include "input/inference/statement/parsed.hpp"

namespace upsolve::inference {

// Sets the mentions and the limits of `statement`, with the clause that each belongs to.
void read_mentions_and_limits(std::span<const Sentence> sentences, ParsedStatement& statement);

}  // namespace upsolve::inference
