// A built program, in its sandbox, ready to take one input after another.
#pragma once

#include <memory>

#include "language/builder.hpp"

namespace upsolve::language {

class Program {
 public:
  // `folder` came from `builder`, which must outlive this as `host` must. Use it on one thread
  // only. `server` is from build_server.
  Program(const Builder& builder, const Path& folder, const sandbox::Host& host,
          std::optional<Path> server = {});

  // The language's extra memory is added to the limit. If the program wrote its answers to a file,
  // they are the `output`.
  sandbox::Outcome run(const sandbox::MemoryFile& input, const sandbox::Limits& limits,
                       const Words& arguments = {}, const Words& environment = {});
  // With another command, or more variables. The `output` is standard output.
  sandbox::Outcome run_as(const Words& command, const Words& environment,
                          const sandbox::MemoryFile& input, const sandbox::Limits& limits);
  // Passes its streams on as they come. What it wrote to a file of answers comes last.
  sandbox::Outcome run_live(const sandbox::LiveStreams& streams, const sandbox::Limits& limits,
                            const Words& environment = {});
  // For one side of a dialogue.
  sandbox::Participant as_participant(const sandbox::Limits& limits);
  // Null if it has no server, or that cannot start it. It runs nothing else while that lasts.
  std::unique_ptr<sandbox::Server> serve(const sandbox::Limits& limits, const Words& arguments,
                                         const Words& environment);

  [[nodiscard]] const Path& folder() const { return folder_; }
  [[nodiscard]] const Builder& builder() const { return builder_; }
  [[nodiscard]] const sandbox::Host& host() const { return host_; }
  [[nodiscard]] const SourceFile& source() const { return builder_.source(); }
  [[nodiscard]] std::string in_users_terms(std::string_view words) const {
    return source().in_users_terms(words, sandbox_->program_folder());
  }
  // What the loader must reserve before a compiled program starts; 0 for other kinds.
  [[nodiscard]] std::int64_t static_bytes() const;

 private:
  [[nodiscard]] sandbox::Job job_of(const Words& command, const sandbox::Limits& limits,
                                    const Words& environment = {}) const;

  const Builder& builder_;
  Path folder_;
  const sandbox::Host& host_;
  std::optional<Path> server_;
  std::unique_ptr<sandbox::Sandbox> sandbox_;
};

}  // namespace upsolve::language
