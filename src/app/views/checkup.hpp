// What works on this machine, for a person and for a script.
#pragma once

#include "app/doctor.hpp"
#include "app/views/json.hpp"
#include "doc/doc.hpp"

namespace upsolve::app {

doc::Blocks blocks_of(const Checkup& checkup);
Json to_json(const Checkup& checkup, Language language);

}  // namespace upsolve::app
