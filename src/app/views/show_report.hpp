// A statement, a hint or an editorial, for a person and for a script.
#pragma once

#include "app/show.hpp"
#include "app/views/json.hpp"
#include "doc/doc.hpp"

namespace upsolve::app {

doc::Blocks blocks_of(const ShowResult& shown);
// Its parts: a section as plain text; and the limits, the examples and the tests.
doc::Blocks blocks_of(const problem::Section& section);
doc::Blocks particulars_of(const ShowResult& shown);

Json to_json(const ShowResult& shown, Language language);

}  // namespace upsolve::app
