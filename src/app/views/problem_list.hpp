// A list of problems, for a person and for a script.
#pragma once

#include "app/list.hpp"
#include "app/views/json.hpp"
#include "doc/doc.hpp"

namespace upsolve::app {

doc::Blocks blocks_of(const ProblemList& list);
Json to_json(const ProblemList& list, Language language);

}  // namespace upsolve::app
