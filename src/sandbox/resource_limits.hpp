// The limits that the kernel keeps. None can be set above the hard limits of the user's shell.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "sandbox/files.hpp"
#include "sandbox/job.hpp"
#include "upsolve/errors.hpp"

namespace upsolve::sandbox {

// For the process that is about to become the job.
void set_limits(const Limits& limits);

// Records the hard limits that kept a job from having its own.
void note_ceilings(const Limits& limits, Record& record);

// Words for one of them, if a failure with this record and standard error can have come from it.
std::optional<Message> ceiling_behind(const Record& record, std::string_view errors);

// What the loader must reserve before a compiled program starts; 0 for any other file.
std::int64_t static_bytes_of(const Path& file);

}  // namespace upsolve::sandbox
