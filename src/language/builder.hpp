// Compiles a source in a sandbox, or finds it in the cache.
#pragma once

#include <atomic>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "language/cache.hpp"
#include "language/languages.hpp"
#include "language/source_file.hpp"
#include "language/toolchain.hpp"
#include "sandbox/sandbox.hpp"

namespace upsolve::language {

// A build that differs from the judged one, to find out more about a failure.
struct Variant {
  // Added to the compiler's command.
  Words flags{};
  // Names and texts, put in the build folder.
  std::vector<std::pair<std::string, std::string_view>> files{};
  // Whether it is made often enough to deserve a precompiled header of its own.
  bool is_frequent = false;
  // For C++: what comes before the source's first line. It is precompiled, in place of that header.
  std::string_view prelude{};
  // A build of much the same source. Only the command that made it is tried.
  std::optional<Path> like{};
};

struct Build {
  // Nothing if it failed.
  std::optional<Path> folder;
  // What the compiler said, if it ran, and where the source seemed to it to be.
  std::string messages{};
  Path seen_as{};
  sandbox::Record record{};
};

class Builder {
 public:
  using Files = std::vector<std::pair<std::string, std::string>>;

  // Throws UsageError if the language is not installed.
  Builder(SourceFile source, LanguageEntry language, const Cache& cache,
          const std::stop_token& cancel);
  // For another source in the same language.
  Builder(const Builder& like, SourceFile source);

  // Safe on many threads. Throws SystemError and Cancelled.
  [[nodiscard]] Build build(const sandbox::Host& host, const Variant& variant = {}) const;

  // What the compiler says of the source with these extra flags, such as -Wall -fsyntax-only,
  // whether or not it succeeds. It is in the user's terms, and nothing is kept. Safe on many
  // threads.
  [[nodiscard]] std::string remarks(const sandbox::Host& host, const Words& flags) const;

  // Makes the language's header for builds with these extra flags. That takes longer than several
  // compilations, so no build does it.
  void precompile(const sandbox::Host& host, const Words& flags) const;
  // Whether a build would have been quicker after that.
  [[nodiscard]] bool has_missed_header() const { return has_missed_header_; }

  // Those that the program in `built` cannot do without, by the user's names.
  [[nodiscard]] Paths local_files_used(const Path& built) const;

  [[nodiscard]] const SourceFile& source() const { return source_; }
  [[nodiscard]] const LanguageEntry& language() const { return language_; }
  [[nodiscard]] const Toolchain& toolchain() const { return toolchain_; }
  [[nodiscard]] const Cache& cache() const { return cache_; }

  // A job for one of the language's commands, where the build is at `folder`.
  [[nodiscard]] sandbox::Job job(const Words& command, const Path& folder,
                                 const sandbox::Limits& limits, Values more = {}) const;

 private:
  [[nodiscard]] std::string key_of(const Words& command) const;
  // All that goes into a build folder.
  [[nodiscard]] Files files_with(const Variant& variant) const;
  // What precompiles `header.h` as `name`.
  [[nodiscard]] Words header_command(const Words& flags, const std::string& name) const;
  // A folder with the header `name`, which is `text` precompiled, or else `fallback`.
  [[nodiscard]] std::optional<Path> make_header(const sandbox::Host& host, const Words& flags,
                                                const std::string& name, std::string_view text,
                                                std::string_view fallback) const;
  // The language's header, if the source can use it and it has been made.
  [[nodiscard]] std::optional<Path> ready_header(const Words& flags) const;
  // For the source's options and local files.
  [[nodiscard]] Words own_flags() const;

  [[nodiscard]] Build compile(const sandbox::Host& host, const Words& command, const Path& folder,
                              const std::optional<Path>& header) const;
  // With the language's command, and then with its further attempts.
  [[nodiscard]] Build compile_somehow(const sandbox::Host& host, const Words& flags,
                                      const Path& folder, const std::optional<Path>& header,
                                      const std::optional<Path>& like = {}) const;

  LanguageEntry language_;
  SourceFile source_;
  Toolchain toolchain_;
  const Cache& cache_;
  mutable std::atomic<bool> has_missed_header_ = false;
};

}  // namespace upsolve::language
