// Shell commands that repeat a part of a judging.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge/judging.hpp"
#include "text/strings.hpp"

namespace upsolve::app {

// With upsolve's name as the user called it.
std::string upsolve_command(std::string_view arguments);

// It cannot be taken for an option.
std::string path_word(const std::string& path);

// After a space, if it has a value.
template <class Value>
std::string option(std::string_view name, const std::optional<Value>& value) {
  return value ? text::format(" {} {}", name, text::shell_word(text::format("{}", *value))) : "";
}
std::string options_of(const judge::Submission& submission);

// These add --input, and give nothing if they need the cache and there is none.
//
// The input is in the command if it is short, and else in the cache.
std::string fed_with(const std::string& command, const std::string& input,
                     const language::Cache& cache);
// The input is in the cache, with any `answer` beside it.
std::string with_saved(const std::string& command, const std::string& input,
                       const std::string& answer, const language::Cache& cache);

}  // namespace upsolve::app
