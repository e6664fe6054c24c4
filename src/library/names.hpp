// Finds what a user meant by a name, however it was spelled.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "machine/isa.hpp"
#include "text/message.hpp"

namespace upsolve::library {

struct Choice {
  std::string name;
  std::vector<std::string> aliases{};
};

// Letter case, spaces and punctuation do not count. Throws UsageError if nothing matches.
std::size_t choose(const text::Phrase& kind, std::string_view typed,
                   const std::vector<Choice>& choices);

// Suggests the nearest choice, or lists them all.
Message unknown_name(const text::Phrase& kind, std::string_view typed,
                     const std::vector<Choice>& choices);

// Empty for the variable UPSOLVE_ISA, or else the fastest. Throws UsageError.
machine::Isa isa_named(std::string_view name);

}  // namespace upsolve::library
