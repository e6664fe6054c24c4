// The signals that upsolve itself gets. They concern the whole process, so only a front end calls
// these.
#pragma once

#include <stop_token>
#include <string_view>

namespace upsolve::sandbox {

// From now on SIGINT, SIGTERM and SIGHUP stop this token, unless they were being ignored.
std::stop_token catch_signals();

// Dies of the signal that was caught, as a shell expects. Returns if there was none.
void obey_signal();

// A closed pipe or a file size limit is then an error of write(), which can get a message.
void ignore_write_signals();

// For a mapped file that another program cuts short. `last_words` must last for ever.
void exit_on_shrunken_file(std::string_view last_words, int status);

}  // namespace upsolve::sandbox
