// A judging as the page of `upsolve ui` takes it, and as the history keeps it for that page.
#pragma once

#include "app/judge.hpp"
#include "app/views/json.hpp"
#include "app/views/quickfix.hpp"
#include "doc/doc.hpp"

namespace upsolve::app {

// web/page/calls.ts has the fields, as `Judged`.
Json page_report(JudgeResult result, Language language);
Json page_marks(const Remarks& remarks);

// The page has no command line. So a clause that names an option or a command is left out, and
// `advice` gets what a button could do instead.
std::string without_options(std::string_view words, Json* advice = nullptr);
doc::Blocks without_options(doc::Blocks blocks, Json* advice = nullptr);

}  // namespace upsolve::app
