// A source file on its way to being a program in its sandbox.
#pragma once

#include <future>
#include <optional>
#include <string>

#include "language/program.hpp"

namespace upsolve::language {

struct CompileError {
  Message message;
  // With the user's name for the source.
  std::string compiler_output;
  // Otherwise it is the machine's.
  bool is_sources_fault = true;
};

class Compilation {
 public:
  // Reads the source. Without an `id`, its name and first line tell the language. Throws InputError
  // and UsageError.
  Compilation(const std::string& source, const std::optional<std::string>& id,
              const SourceOptions& options, const Cache& cache, const sandbox::Host& host);
  // For an edited copy.
  Compilation(const Compilation& like, std::string text)
      : host_(like.host_), builder_(like.builder_, like.source().with_text(std::move(text))) {}
  Compilation(const Compilation&) = delete;
  Compilation& operator=(const Compilation&) = delete;
  // Has any header made that was missed, now that doing so slows no measured run.
  ~Compilation();

  // Builds on another thread, in the way that suits a program that is started thousands of times.
  void start_for_many_runs();
  // Waits for that build, or else makes the usual one, or a variant.
  std::optional<CompileError> finish(const Variant& variant = {});

  [[nodiscard]] const Builder& builder() const { return builder_; }
  [[nodiscard]] const SourceFile& source() const { return builder_.source(); }
  // Once it has been built.
  [[nodiscard]] Program& program() const { return *program_; }
  [[nodiscard]] const Paths& local_files_used() const { return local_files_used_; }

 private:
  const sandbox::Host& host_;
  Builder builder_;
  std::future<Build> started_;
  std::unique_ptr<Program> program_;
  Paths local_files_used_;
};

// The source, and the local files that it names as it is now.
Paths files_behind(const std::string& source, const std::optional<std::string>& id,
                   const SourceOptions& options);

}  // namespace upsolve::language
