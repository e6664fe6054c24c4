// Ends whatever is waiting for a program, by an exception, so that all is cleaned up on the way.
#pragma once

#include <poll.h>

#include <span>

namespace upsolve::sandbox {

// Not a std::exception, so that nothing reports it as a failure.
struct Interrupted {};

// From now on SIGINT, SIGTERM and SIGHUP interrupt, unless they were being ignored.
void catch_signals();

// Safe on any thread. It lasts until `resume`, which does not undo a signal.
void interrupt();
void resume();

[[nodiscard]] bool was_signalled();
// Dies of the signal that was caught, as a shell expects. Returns if there was none.
void obey_signal();

// poll(), which throws Interrupted. Returns false when the time is up; -1 is no limit.
bool wait_for(std::span<pollfd> descriptors, int milliseconds);

inline void throw_if_interrupted() { wait_for({}, 0); }

}  // namespace upsolve::sandbox
