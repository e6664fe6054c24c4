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

std::string replay_command(const Arguments& arguments, const std::string& problem,
                           const std::string& input, const compile::Cache& cache) {
  const std::string source = arguments.text("SOURCE");
  std::string command =
      text::format("{} judge {} {}", own_name(), problem,
                   text::shell_word(source.starts_with('-') ? "./" + source : source));
  for (const std::string_view option : {"--language", "--time-limit", "--memory-limit"}) {
    if (arguments.has(option)) {
      command += text::format(" {} {}", option, text::shell_word(arguments.text(option)));
    }
  }
  if (input.size() <= kLongestInlineInput) {
    return text::format("printf '{}' | {} --input -", text::replaced(input, "\n", "\\n"), command);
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

}  // namespace upsolve::cli
