// Shell commands that repeat a part of the judging.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "cli/arguments.hpp"
#include "diagnose/diagnosis.hpp"
#include "language/cache.hpp"
#include "problem/problem.hpp"

namespace upsolve::cli {

// upsolve, as the user called it.
std::string own_name();

// SOURCE, and those of the options that were given, each after a space.
std::string source_word(const Arguments& arguments);
std::string repeated_options(const Arguments& arguments,
                             std::initializer_list<std::string_view> options);

// Adds --input. The input is in the command if it is short and else in the cache. Empty if it is
// long and there is no cache.
std::string fed_with(const std::string& command, const std::string& input,
                     const language::Cache& cache);

// Judges the same source on the example. Empty if that cannot be done.
std::string replay_command(const Arguments& arguments, const problem::Task& task,
                           const diagnose::Example& example, const language::Cache& cache);

}  // namespace upsolve::cli
