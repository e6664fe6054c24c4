// What a sanitizer has found, in a learner's words.
#pragma once

#include "language/source_file.hpp"

namespace upsolve::language {

// `heading` is the sanitizer's own name for it, `report` all that it printed, and `line` the place.
// Safe to show.
Message in_plain_words(std::string_view heading, std::string_view report, const SourceFile& source,
                       int line);

}  // namespace upsolve::language
