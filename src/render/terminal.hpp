// A doc as terminal text. Marks round a cell tell its role, so colour only adds to them.
#pragma once

#include <string>

#include "doc/doc.hpp"
#include "render/screen.hpp"

namespace upsolve::render {

struct Terminal {
  Screen screen;
  Language language;
  // Of more steps than this, those in the middle are left out.
  int most_steps = 12;

  // What fits.
  [[nodiscard]] doc::View view() const {
    return {.whole_side = 24, .part = 10, .width = screen.width};
  }

  // To go on from what has been printed.
  [[nodiscard]] std::string text_of(const doc::Blocks& blocks) const;
  [[nodiscard]] std::string text_of(const doc::Doc& whole) const;
};

}  // namespace upsolve::render
