// The result of a stress test, for a person and for a script.
#pragma once

#include "app/stress.hpp"
#include "app/views/json.hpp"
#include "doc/doc.hpp"

namespace upsolve::app {

doc::Blocks blocks_of(const StressResult& result);
Json to_json(const StressResult& result, Language language);

}  // namespace upsolve::app
