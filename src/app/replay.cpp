#include "app/replay.hpp"

#include "algo/hash.hpp"

namespace upsolve::app {

std::string upsolve_command(std::string_view arguments) {
  return text::format("{} {}", text::shell_word(sandbox::own_name()), arguments);
}

std::string path_word(const std::string& path) {
  return text::shell_word(path.starts_with('-') ? "./" + path : path);
}

std::string options_of(const judge::Submission& submission) {
  std::string options = option("--language", submission.language) +
                        option("--time-limit", submission.seconds) +
                        option("--memory-limit", submission.memory_mb);
  for (const sandbox::Path& folder : submission.options.folders) {
    options += option("-I", std::optional(folder.string()));
  }
  for (const std::string& macro : submission.options.macros) {
    options += option("-D", std::optional(macro));
  }
  return options;
}

std::string fed_with(const std::string& command, const std::string& input,
                     const language::Cache& cache) {
  constexpr std::size_t kLongestInlineInput = 160;
  if (input.size() > kLongestInlineInput) return with_saved(command, input, "", cache);
  std::string pattern = text::replaced(text::replaced(input, "\\", "\\\\"), "%", "%%");
  pattern = text::shell_word(text::replaced(pattern, "\n", "\\n"));
  return text::format("printf {}{} | {} --input -", input.starts_with('-') ? "-- " : "", pattern,
                      command);
}

std::string with_saved(const std::string& command, const std::string& input,
                       const std::string& answer, const language::Cache& cache) {
  constexpr language::CacheArea kInputs{"inputs", 50};
  if (cache.is_temporary()) return "";
  const std::string key =
      text::format("{} {} {}", input.size(), algo::hash_of(input), algo::hash_of(answer));
  const std::optional<sandbox::Path> folder =
      cache.folder(kInputs, key, [&](const sandbox::Path& empty) {
        sandbox::write_file(empty / "case.in", input);
        if (!answer.empty()) sandbox::write_file(empty / "case.ans", answer);
        return true;
      });
  if (!folder || cache.is_temporary()) return "";  // It may have proved to be full.
  return text::format("{} --input {}", command, path_word(*folder / "case.in"));
}

}  // namespace upsolve::app
