#include "language/serving.hpp"

#include <algorithm>

#include "embedded/UpsolveServer.java.hpp"
#include "embedded/server.c.hpp"
#include "embedded/server.js.hpp"
#include "embedded/server.py.hpp"

namespace upsolve::language {
namespace {

// Empty if there is none.
std::string_view server_for(Syntax syntax) {
  switch (syntax) {
    case Syntax::c:
      return embedded::kServerC;
    case Syntax::python:
      return embedded::kServerPy;
    case Syntax::java:
      return embedded::kUpsolveServerJava;
    case Syntax::javascript:
      return embedded::kServerJs;
    default:
      return {};
  }
}

// In no folder, so that none of the user's files is taken for a part of it.
SourceFile server_source(const Builder& builder) {
  const std::string text(server_for(builder.source().syntax));
  return {"/dev/null/server", text::plain_text(text), builder.language()};
}

}  // namespace

std::optional<Path> build_server(const Builder& builder, const sandbox::Host& host) {
  const Syntax syntax = builder.source().syntax;
  if (server_for(syntax).empty()) return std::nullopt;
  const Words flags = syntax == Syntax::c ? Words{"-shared", "-fPIC", "-Wl,--as-needed"} : Words{};
  return Builder(builder, server_source(builder)).build(host, {flags}).folder;
}

bool is_served_by_forking(Syntax syntax) { return syntax == Syntax::c || syntax == Syntax::python; }

sandbox::Job served(sandbox::Job job, const Builder& builder, const Path& own_folder,
                    const Path& server) {
  const SourceFile& source = builder.source();
  Words& words = job.arguments;
  if (source.syntax == Syntax::c) {
    // Binding every function before the first fork spares each child the search for it.
    job.environment.insert(job.environment.end(),
                           {"LD_PRELOAD=" + (server / "main").string(), "LD_BIND_NOW=1"});
  } else if (source.syntax == Syntax::java) {
    // The better compiler would take longer than the runs that it could speed up.
    words.insert(words.end() - 1,
                 {"-XX:TieredStopAtLevel=1", "-cp", server, "UpsolveServer", own_folder});
  } else {
    const auto is_source = [&](const std::string& word) {
      return word.ends_with(source.started_script().filename().string());
    };
    words.insert(std::ranges::find_if(words, is_source), server / server_source(builder).place());
  }
  return job;
}

}  // namespace upsolve::language
