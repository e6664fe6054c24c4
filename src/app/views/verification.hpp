// What verifying found, for a person and for a script.
#pragma once

#include <vector>

#include "app/verify.hpp"
#include "app/views/json.hpp"
#include "doc/doc.hpp"

namespace upsolve::app {

doc::Blocks blocks_of(const VerifiedFolder& folder);
// The totals alone.
doc::Blocks blocks_of(const std::vector<VerifiedFolder>& folders);
Json to_json(const std::vector<VerifiedFolder>& folders, Language language);

}  // namespace upsolve::app
