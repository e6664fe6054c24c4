#pragma once

#include "text/source.hpp"
#include "upsolve/upsolve.hpp"

namespace upsolve {

class InputOpener {
 public:
  static text::Source open(const Input& input);
};

}  // namespace upsolve
