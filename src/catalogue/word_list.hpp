// The catalogue knows many names, and lists them as words with spaces between them.
#pragma once

#include <algorithm>

#include "text/strings.hpp"

namespace upsolve::catalogue {

inline bool is_one_of(std::string_view name, std::string_view words) {
  return std::ranges::count(text::words_of(words), name) > 0;
}

}  // namespace upsolve::catalogue
