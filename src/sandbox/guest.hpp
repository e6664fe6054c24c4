// For upsolve when it is itself a job in a sandbox, and calls a stranger's code there.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "sandbox/files.hpp"

namespace upsolve::sandbox {

// To a job, this is upsolve.
inline constexpr const char* kOwnProgram = "/proc/self/exe";

// Zeroes that forked children share with their parent. Only what is touched takes memory.
std::shared_ptr<void> shared_memory(std::size_t bytes);

// Loads the library for good. Throws SystemError.
void* symbol_in(const Path& library, const char* name);

// Acts as a Server, whose output for each input is what `answer` makes of it.
[[noreturn]] void serve_inputs(const std::function<std::string(const std::string&)>& answer);

// Runs `work` in a child, whose output is thrown away. Returns its status, or nothing if it crashed
// or used more than so much CPU time.
std::optional<int> run_forked(const std::function<int()>& work, double cpu_seconds);
// Ends that child.
[[noreturn]] void end_forked(int status);

}  // namespace upsolve::sandbox
