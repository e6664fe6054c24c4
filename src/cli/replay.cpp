#include "cli/replay.hpp"

#include <cerrno>

#include "algo/hash.hpp"
#include "text/strings.hpp"

namespace upsolve::cli {
namespace {

constexpr std::size_t kLongestInlineInput = 160;
constexpr compile::Shelf kInputs{"inputs", 50};

}  // namespace

std::string own_name() { return text::shell_word(program_invocation_name); }

std::string source_word(const Arguments& arguments) {
  const std::string source = arguments.text("SOURCE");
  return text::shell_word(source.starts_with('-') ? "./" + source : source);
}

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
                     const compile::Cache& cache) {
  if (input.size() <= kLongestInlineInput) {
    std::string pattern = text::replaced(text::replaced(input, "\\", "\\\\"), "%", "%%");
    pattern = text::shell_word(text::replaced(pattern, "\n", "\\n"));
    return text::format("printf {}{} | {} --input -", input.starts_with('-') ? "-- " : "", pattern,
                        command);
  }
  if (cache.is_temporary()) return "";
  const std::string key = text::format("{} {}", input.size(), algo::hash_of(input));
  const std::optional<run::Path> folder = cache.folder(kInputs, key, [&](const run::Path& empty) {
    run::write_file(empty / "input.txt", input);
    return true;
  });
  return folder ? text::format("{} --input {}", command,
                               text::shell_word((*folder / "input.txt").string()))
                : "";
}

std::string replay_command(const Arguments& arguments, const std::string& problem,
                           const std::string& input, const compile::Cache& cache) {
  const std::string options =
      repeated_options(arguments, {"--language", "--time-limit", "--memory-limit"});
  return fed_with(
      text::format("{} judge {} {}{}", own_name(), problem, source_word(arguments), options), input,
      cache);
}

}  // namespace upsolve::cli
