// Changes one entry of a map in a YAML text, and leaves the rest as a person typed it. The map is
// the value of `section`, a key at the top.
//
// Rare forms, such as anchors, can come out wrong, so the result is to be read again before it is
// saved. Both throw YAML::Exception.
#pragma once

#include <string>

namespace upsolve::catalogue {

// `entry` is one line, such as `club: {folder: /a}`. It comes last.
std::string with_entry(std::string yaml, const std::string& section, const std::string& entry);

// Its comments stay.
std::string without_entry(std::string yaml, const std::string& section, const std::string& key);

}  // namespace upsolve::catalogue
