// A C, C++ or Java source with many edits in it, of which its arguments choose one.
#pragma once

#include <span>

#include "code/edit.hpp"
#include "code/variables.hpp"

namespace upsolve::code {

// The least part of the source that holds the edit, and that can be one of several alternatives: a
// condition, a first value or a statement. Null if there is none, as for a global's type.
const Node* site_of(const Edit& edit, const Node& root, const language::SourceFile& source);

struct Alternative {
  const Edit* edit;
  const Node* site;
  // It is chosen by this and its site's start, which are the program's first two arguments. The
  // third is how many milliseconds a C or C++ program may take.
  std::size_t number;
  // In the switched source.
  int first_line = 0;
  int last_line = 0;
};

// Sets their lines.
std::string switched(const language::SourceFile& source, const Node& root,
                     std::span<Alternative> alternatives);

}  // namespace upsolve::code
