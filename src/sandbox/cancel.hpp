#pragma once

namespace upsolve::sandbox {

// Thrown by whatever was waiting when its token was stopped, so that all is cleaned up on the way.
// Not a std::exception, so that nothing reports it as a failure.
struct Cancelled {};

}  // namespace upsolve::sandbox
