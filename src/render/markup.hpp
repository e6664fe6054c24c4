// Puts text into a page so that it stays text.
#pragma once

#include <string>
#include <string_view>

#include "doc/figure.hpp"

namespace upsolve::render {

// For an element's content or a quoted attribute. Line ends and tabs stay; other control
// characters, and bytes that are not UTF-8, are spelled \xNN.
std::string as_text(std::string_view text);

inline std::string as_text(const Message& message, Language language) {
  return as_text(message.in(language));
}

// The class by which page.css knows it.
std::string_view class_of(doc::Role role);

}  // namespace upsolve::render
