// Whether an edited program is right: it must pass every test, and a fresh search up to the limits.
#pragma once

#include "judge/judging.hpp"

namespace upsolve::why {

struct Verification {
  enum class Result { passed, failed, too_slow, unfinished };

  Result result;
  // The tests and the inputs that it has passed.
  std::int64_t inputs = 0;
  // On which it gave a wrong answer or crashed; it may be empty all the same.
  std::string failing_input{};
};

Verification verify(const judge::Judging& judging, std::string edited, double seconds);

}  // namespace upsolve::why
