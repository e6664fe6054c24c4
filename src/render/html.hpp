// A doc as one page that needs nothing else and makes no requests.
#pragma once

#include <string>

#include "doc/doc.hpp"

namespace upsolve::render {

// Small enough for the cells to be read, and for a page to stay under 2 MB.
inline constexpr doc::View kPageView{.whole_side = 26, .part = 20};

// The keys steer the first scene that has steps.
std::string html_of(const doc::Doc& whole, Language language);

}  // namespace upsolve::render
