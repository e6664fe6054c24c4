// `3` and then three lines may be three cases, or one list of three.
#pragma once

#include <span>

#include "input/inference/candidates.hpp"

namespace upsolve::inference {

enum class Cases { none, doubted, likely, sure };

// Its first line has T, and its answer has labels up to T, such as "Case #3:" or "#3".
bool has_labelled_cases(const Example& example);

// No line counts the cases, as in SWEA's ten, and the layout repeats once for each label.
bool has_turn_for_each_label(const Candidate& candidate, const Example& first);

Cases cases_in(const Candidate& candidate, std::span<const Example> examples,
               const ParsedStatement& statement, bool is_labelled);

}  // namespace upsolve::inference
