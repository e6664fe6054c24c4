#include "cli/console.hpp"

#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <nlohmann/json.hpp>
#include <utility>

#include "text/writer.hpp"

namespace upsolve::cli {
namespace {

// The first of these variables that is set decides, as in POSIX.
Language language_of_locale() {
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* const value = std::getenv(variable);
    const std::string_view locale = value != nullptr ? value : "";
    if (locale.empty()) continue;
    return locale.substr(0, locale.find_first_of("_.@")) == "ko" ? Language::korean
                                                                 : Language::english;
  }
  return Language::english;
}

Language language_of(const Arguments& arguments) {
  if (!arguments.has("--lang")) return language_of_locale();
  return arguments.text("--lang") == "ko" ? Language::korean : Language::english;
}

}  // namespace

void print(std::string_view text) { text::write_to_descriptor(STDOUT_FILENO, text); }

std::string json_text(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Console::Console(const Arguments& arguments)
    : language_(language_of(arguments)), wants_json_(arguments.has("--json")) {}

Input Console::input_named(const std::string& path) const {
  if (path != kStandardInput) return Input::file(path);
  if (isatty(STDIN_FILENO) == 1) {
    tell(text::say("reading from the terminal; end with Ctrl-D on a new line",
                   "터미널에서 읽습니다. 새 줄에서 Ctrl-D를 누르면 끝납니다"));
  }
  return Input::standard_input();
}

void Console::print_line(const Message& message) const { print(message.in(language_) + '\n'); }

void print_json(const Json& object) { print(json_text(object) + '\n'); }

void Console::open_json(const Json& object, std::string_view last_field) {
  std::string start = json_text(object);
  start.back() = ',';
  print(text::format("{}\"{}\":", start, last_field));
  json_is_open_ = true;
}

void Console::close_json() {
  json_is_open_ = false;
  print("}\n");
}

void Console::tell(const Message& remark) const {
  // If this fails there is nowhere left to say so.
  static_cast<void>(
      std::fputs(text::format("upsolve: {}\n", remark.in(language_)).c_str(), stderr));
}

void Console::warn(const Finding& finding) const {
  tell(text::say("warning: {}", "경고: {}", finding.message()));
}

void Console::report(std::string_view kind, const Error& error) {
  tell(error.message());
  if (!wants_json_) return;
  Json details{{"kind", kind}, {"message", error.message().in(language_)}};
  if (const auto* input_error = dynamic_cast<const InputError*>(&error)) {
    details.update(to_json(input_error->finding()));
  }
  try {
    print(text::format("{}\"error\":{}}}\n", std::exchange(json_is_open_, false) ? ',' : '{',
                       json_text(details)));
  } catch (const OutputError& failure) {
    tell(failure.message());
  }
}

Json Console::to_json(const Finding& finding) const {
  const Place& place = finding.place;
  Json fields{{"message", finding.cause.in(language_)}, {"file", place.source}};
  if (place.line > 0) fields.update({{"line", place.line}, {"column", place.column}});
  if (place.case_number > 0) fields["case"] = place.case_number;
  return fields;
}

}  // namespace upsolve::cli
