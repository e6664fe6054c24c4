// upsolve again, inside the sandbox: it starts each job, holds it to its limits and measures it.
//
// It lasts for many jobs, because starting bubblewrap costs more than running a small test. And it
// never holds a job's input or output, because a child's peak memory starts at its parent's.
#pragma once

#include <span>
#include <string_view>

namespace upsolve::sandbox {

// The command line is this word, the nice value for jobs, and the folders to empty after each.
inline constexpr std::string_view kSupervisorWord = "--supervise";
inline constexpr int kChannelDescriptor = 3;
inline constexpr int kOwnProgramDescriptor = 4;

// Serves until the channel closes, if that is what the command line asks. Otherwise returns.
void supervise_if_asked(std::span<char*> words);

// Takes from this process and its descendants, by seccomp, the system calls that no contest program
// needs. They fail with an error, so SIGSYS has one meaning: a request for more memory than the
// machine has. Returns whether the kernel took the filter.
bool filter_system_calls();

}  // namespace upsolve::sandbox
