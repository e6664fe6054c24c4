#include "cli/options.hpp"

#include <cerrno>

#include "sandbox/folders.hpp"

namespace upsolve::cli {
namespace {

using text::say;

language::SourceOptions source_options_of(const Arguments& arguments) {
  language::SourceOptions options{.macros = arguments.all("-D")};
  for (const std::string& name : arguments.all("-I")) {
    // A shell leaves the "~" in -I~/library as it is.
    if (sandbox::is_folder(options.folders.emplace_back(sandbox::with_home(name)))) continue;
    throw UsageError(say("-I takes a folder, and there is none named {}",
                         "-I에는 폴더가 와야 합니다. 없는 폴더: {}", text::quoted(name)));
  }
  for (const std::string& macro : options.macros) {
    if (text::is_word_character(macro[0]) && !text::is_digit(macro[0])) continue;
    throw UsageError(say("-D takes NAME or NAME=VALUE, not {}",
                         "-D에는 NAME이나 NAME=VALUE가 와야 합니다. 실제: {}",
                         text::quoted(macro)));
  }
  return options;
}

}  // namespace

judge::Submission submission_of(const Arguments& arguments) {
  return {arguments.text("SOURCE"), arguments.given("--language"),
          arguments.seconds("--time-limit"), arguments.number("--memory-limit", 1),
          source_options_of(arguments)};
}

bool wants_quickfix(const Arguments& arguments) {
  if (!arguments.has("--quickfix") || !arguments.has("--json")) return arguments.has("--quickfix");
  throw UsageError(
      say("give --quickfix or --json, and not both", "--quickfix와 --json은 함께 쓸 수 없습니다"));
}

std::optional<sandbox::Path> report_file(const Arguments& arguments, std::string_view option,
                                         std::string_view usual_extension) {
  if (!arguments.has(option)) return std::nullopt;
  sandbox::Path file = arguments.text(option);
  std::error_code ignored;
  const std::string name = text::escaped(file.string());
  const std::string start =
      is_regular_file(file, ignored) ? sandbox::read_file(file, 8).value_or("") : "";
  if (!start.empty() && !start.starts_with('<') && file.extension() != usual_extension) {
    throw UsageError(say("{} exists and is not a report, so it is left alone",
                         "{}: 이미 있고 보고서 파일이 아니어서 덮어쓰지 않습니다", name));
  }
  const sandbox::Path target = exists(file, ignored) ? file : absolute(file, ignored).parent_path();
  errno = EISDIR;
  if (!is_directory(file, ignored) && sandbox::is_writable(target)) return file;
  throw UsageError(
      say("{} cannot be written: {}", "{}에 쓸 수 없습니다: {}", name, text::system_reason(errno)));
}

}  // namespace upsolve::cli
