// Makes a program into a sandbox::Server, with a small program of our own in the same language.
#pragma once

#include "language/builder.hpp"

namespace upsolve::language {

// Nothing for a language that has none. Safe on any thread.
std::optional<Path> build_server(const Builder& builder, const sandbox::Host& host);

// Whether each input then gets a process of its own, and so behaves just as in an ordinary run.
bool is_served_by_forking(Syntax syntax);

// The program's own job, changed to start it by way of the `server`, which the sandbox must show.
// `own_folder` is where the job finds the program.
sandbox::Job served(sandbox::Job job, const Builder& builder, const Path& own_folder,
                    const Path& server);

}  // namespace upsolve::language
