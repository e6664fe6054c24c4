// One of the user's programs that take part in a stress test.
#pragma once

#include <future>
#include <memory>
#include <optional>
#include <string>

#include "judge/verdict.hpp"

namespace upsolve::stress {

class Helper {
 public:
  // Starts to build it, on another thread. Throws InputError and UsageError.
  Helper(const std::string& source, const language::LanguageEntry& language,
         const language::Cache& cache);

  // Waits for the build. If that failed, gives the compiler's words, and nothing else may be used.
  std::optional<std::string> finish_build();

  [[nodiscard]] const language::SourceFile& source() const { return builder_.source(); }
  language::Program& program() { return *program_; }

  // Any output is accepted.
  judge::Trial run(const sandbox::MemoryFile& input, const sandbox::Limits& limits,
                   const sandbox::Words& arguments = {});
  // For a reference or a generator, which has no limit but our patience: well over the program's
  // `limits` until it has ended once, and from then on less, so that little time goes in waiting.
  [[nodiscard]] sandbox::Limits within_patience(sandbox::Limits limits) const;
  [[nodiscard]] bool has_ever_finished() const { return quickest_.has_value(); }

 private:
  language::Builder builder_;
  std::future<language::Build> build_;
  std::unique_ptr<language::Program> program_;
  std::optional<double> quickest_;
};

// Whether the input was too much for it, which is no fault in a brute force.
bool is_overwhelmed(const judge::Ruling& ruling);

}  // namespace upsolve::stress
