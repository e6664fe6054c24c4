#pragma once

namespace upsolve::sandbox {

// Takes from this process and its descendants, by seccomp, the system calls that no contest program
// needs. They fail with an error, so SIGSYS has one meaning: a request for more memory than the
// machine has. Returns whether the kernel took the filter.
bool filter_system_calls();

}  // namespace upsolve::sandbox
