// Reads what a compiler said when it failed.
#pragma once

#include <optional>
#include <string_view>

#include "language/source_file.hpp"
#include "upsolve/errors.hpp"

namespace upsolve::language {

// Whether `later` has some of the errors of `earlier`, and no others. The rest then came from
// taking the source for another version of its language.
bool has_fewer_errors(std::string_view later, std::string_view earlier);

// The reason, if it could not write its output.
std::optional<Message> lack_of_room_in(std::string_view messages, const SourceFile& source);

// Whether the system killed a part of it, as it does when the machine is out of memory.
bool was_compiler_killed(std::string_view messages, const SourceFile& source);

// Names a part of C++23 that the source uses, and that this GCC is too old for.
std::optional<Message> newer_feature_in(std::string_view messages, const SourceFile& source);
// Whether it is a Kotlin that is older than what the source was written for.
bool lacks_readln(std::string_view messages);

// What to do about it, where the words alone do not say.
std::optional<Message> remedy_for(std::string_view messages, const SourceFile& source,
                                  const LanguageEntry& language);

}  // namespace upsolve::language
