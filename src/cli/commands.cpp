#include "cli/commands.hpp"

#include "cli/table/entries.hpp"
#include "text/strings.hpp"
#include "upsolve/upsolve.hpp"

namespace upsolve::cli {

const std::vector<Command>& commands() {
  static const std::vector<Command> kCommands{
      ui_command(),         list_command(),    show_command(),    explain_command(),
      run_command(),        judge_command(),   stress_command(),  listen_command(),
      test_command(),       history_command(), problem_command(), solve_command(),
      validate_command(),   infer_command(),   check_command(),   gen_command(),
      collection_command(), verify_command(),  doctor_command()};
  return kCommands;
}

const std::vector<Parameter>& common_options() {
  static const std::vector<Parameter> kOptions{
      {.name = "--json", .about = {"Print one JSON object", "JSON 객체 하나를 출력합니다"}},
      {.name = "--lang",
       .value = "en|ko",
       .about = {"The language of messages (default: from the locale)",
                 "메시지의 언어 (기본값: 로캘을 따름)"},
       .choices = {"en", "ko"}},
      {.name = "--help", .about = {"Show help, with examples", "도움말과 예시를 봅니다"}},
      {.name = "--version", .about = {"Show the version", "버전을 봅니다"}}};
  return kOptions;
}

std::string Parameter::spelling() const {
  return value.empty() ? std::string(name) : text::format("{} {}", name, value);
}

std::string Command::synopsis() const {
  std::string line = text::format("upsolve {}", name);
  for (const Parameter& parameter : parameters) {
    const std::string word = parameter.spelling();
    line += parameter.required ? text::format(" {}", word) : text::format(" [{}]", word);
  }
  return line;
}

std::vector<Parameter> Command::all_parameters() const {
  std::vector<Parameter> all = parameters;
  all.insert(all.end(), common_options().begin(), common_options().end());
  return all;
}

std::string spelled_out(std::string_view example) {
  return text::replaced(example, "{}", problems().front().id);
}

}  // namespace upsolve::cli
