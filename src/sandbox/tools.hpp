// The user's own compilers and runtimes, which upsolve trusts.
#pragma once

#include <functional>
#include <optional>
#include <stop_token>
#include <string>

#include "sandbox/files.hpp"
#include "sandbox/job.hpp"

namespace upsolve::sandbox {

// Looks along PATH, unless the name has a slash. The result is absolute.
std::optional<Path> find_program(const std::string& name);

// What a tool prints, or nothing if it fails or takes too long. It is not confined. Throws
// Cancelled.
std::optional<std::string> output_of(const Words& arguments, const std::stop_token& cancel);

struct ToolRun {
  bool has_succeeded;
  std::string words;
};
// Gets all that has been said so far.
using OnWords = std::function<void(std::string_view)>;

// For long work, of which the tool tells on standard error. Throws Cancelled.
ToolRun run_tool(const Words& arguments, const OnWords& on_words, const std::stop_token& cancel);

// Whether a program of that name is running in the folder or under it, as far as /proc tells.
bool is_running_in(const Path& folder, const std::string& name);

// Starts this program again with these words, which must make it call `move_to_background`. Does
// nothing if it cannot.
void start_in_background(const Words& words);
// Lets the starter go on, and gives way to all other work. Returns whether it could.
bool move_to_background();

// In the user's browser, which is not waited for. False if there is nothing to open it with.
bool open_in_browser(const Path& page);

}  // namespace upsolve::sandbox
