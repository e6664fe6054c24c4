// What it takes to make the checkers in Google's archive work, done to copies of their sources.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "language/languages.hpp"

namespace upsolve::checker {

// Names and contents.
using Files = std::map<std::string, std::string>;

// By its first line, or else by what only Python 2 has, such as `print x` or `xrange(n)`.
bool is_python2(std::string_view source);

// Turns Python 2's print into Python 3's where a conversion missed it, declares C++ templates in
// time, and puts our own stand-in in the place of cocolib, the library that Google did not publish.
void mend_googles(const language::LanguageEntry& language, const std::string& main, Files& files);

}  // namespace upsolve::checker
