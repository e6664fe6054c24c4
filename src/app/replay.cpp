#include "app/replay.hpp"

#include <cerrno>

#include "algo/hash.hpp"
#include "text/strings.hpp"

namespace upsolve::cli {
namespace {

constexpr std::size_t kLongestInlineInput = 160;
constexpr language::Shelf kInputs{"inputs", 50};

std::string path_word(const std::string& path) {
  return text::shell_word(path.starts_with('-') ? "./" + path : path);
}

// Adds --input with a file in the cache, which has any `answer` beside it.
std::string with_saved(const std::string& command, const std::string& input,
                       const std::string& answer, const language::Cache& cache) {
  if (cache.is_temporary()) return "";
  const std::string key =
      text::format("{} {} {}", input.size(), algo::hash_of(input), algo::hash_of(answer));
  const std::optional<sandbox::Path> folder =
      cache.folder(kInputs, key, [&](const sandbox::Path& empty) {
        sandbox::write_file(empty / "case.in", input);
        if (!answer.empty()) sandbox::write_file(empty / "case.ans", answer);
        return true;
      });
  return folder ? text::format("{} --input {}", command, path_word(*folder / "case.in")) : "";
}

}  // namespace

std::string own_name() { return text::shell_word(program_invocation_name); }

std::string source_word(const Arguments& arguments) { return path_word(arguments.text("SOURCE")); }

std::string repeated_options(const Arguments& arguments,
                             std::initializer_list<std::string_view> options) {
  std::string words;
  for (const std::string_view option : options) {
    if (arguments.has(option)) {
      words += text::format(" {} {}", option, text::shell_word(arguments.text(option)));
    }
  }
  return words;
}

std::string fed_with(const std::string& command, const std::string& input,
                     const language::Cache& cache) {
  if (input.size() <= kLongestInlineInput) {
    std::string pattern = text::replaced(text::replaced(input, "\\", "\\\\"), "%", "%%");
    pattern = text::shell_word(text::replaced(pattern, "\n", "\\n"));
    return text::format("printf {}{} | {} --input -", input.starts_with('-') ? "-- " : "", pattern,
                        command);
  }
  return with_saved(command, input, "", cache);
}

std::string replay_command(const Arguments& arguments, const problem::Task& task,
                           const diagnose::Example& example, const language::Cache& cache) {
  const std::string command =
      text::format("{} judge {} {}{}", own_name(),
                   task.folder.empty() ? task.id : path_word(task.folder), source_word(arguments),
                   repeated_options(arguments, {"--language", "--time-limit", "--memory-limit"}));
  if (task.folder.empty()) return fed_with(command, example.input, cache);
  // A folder has no solver, so an input of ours must bring its answer.
  return example.expected.empty() ? ""
                                  : with_saved(command, example.input, example.expected, cache);
}

}  // namespace upsolve::cli
