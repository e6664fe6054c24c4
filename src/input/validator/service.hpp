// upsolve as a job in a validator's sandbox. It is a server, whose inputs are requests.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "input/validator/messages.hpp"

namespace upsolve::validator {

// The command line is this word and the validator, built as a shared library.
inline constexpr std::string_view kServiceWord = "--serve-validator";

// What that validator is built with in place of testlib.h.
std::string stand_in_header();

Reply answer(const Request& request, const Validate& validate);

// Serves until it is stopped, if that is what the command line asks. Otherwise returns.
void serve_if_asked(std::span<char*> words);

}  // namespace upsolve::validator
