// A built program, in its sandbox, ready to take one input after another.
#pragma once

#include "compile/builder.hpp"
#include "run/dialogue.hpp"
#include "run/memory_file.hpp"
#include "run/sandbox.hpp"

namespace upsolve::compile {

class Program {
 public:
  // `folder` came from `builder`, which must outlive this. Use it on one thread only.
  Program(const Builder& builder, const Path& folder);

  // The language's extra memory is added to the limit.
  run::Outcome run(const run::MemoryFile& input, const run::Limits& limits);
  // The same with another command, or more variables.
  run::Outcome run_as(const Words& command, const Words& environment, const run::MemoryFile& input,
                      const run::Limits& limits);
  // For one side of a dialogue.
  run::Speaker as_speaker(const run::Limits& limits);

  [[nodiscard]] const Builder& builder() const { return builder_; }
  [[nodiscard]] const SourceFile& source() const { return builder_.source(); }
  [[nodiscard]] std::string in_users_terms(std::string_view words) const {
    return builder_.in_users_terms(words, sandbox_.program_folder());
  }
  // What the loader must reserve before a compiled program starts; 0 for other kinds.
  [[nodiscard]] std::int64_t static_bytes() const;

 private:
  [[nodiscard]] run::Job job_of(const Words& command, const run::Limits& limits) const;

  const Builder& builder_;
  Path folder_;
  run::Sandbox sandbox_;
};

}  // namespace upsolve::compile
