#include "cli/manuals.hpp"
#include "cli/terminal.hpp"

namespace upsolve::cli {
namespace {

using render::Rows;

constexpr int kIndent = 2;
constexpr text::Phrase kUsage{"Usage", "사용법"};
constexpr text::Phrase kExamples{"Examples", "예시"};

std::string section(const text::Phrase& title, const Rows& rows, Language language) {
  return text::format("\n{}:\n{}", title.in(language), screen().table(rows, kIndent));
}

Rows rows_of(const std::vector<Parameter>& parameters, Language language) {
  Rows rows;
  for (const Parameter& parameter : parameters) {
    rows.push_back({parameter.spelling(), std::string(parameter.about.in(language))});
  }
  return rows;
}

}  // namespace

std::string general_help(Language language) {
  Rows summaries;
  Rows examples;
  for (const Command& command : commands()) {
    summaries.push_back({std::string(command.name), std::string(command.summary.in(language))});
    examples.push_back({spelled_out(command.examples.front())});
  }
  return screen().paragraph(text::format("upsolve: {}", kPurpose.in(language))) +
         section(kUsage, {{"upsolve COMMAND ..."}, {"upsolve COMMAND --help"}}, language) +
         section({"Commands", "명령"}, summaries, language) +
         section({"Options", "옵션"}, rows_of(common_options(), language), language) +
         section(kExamples, examples, language) +
         section({"Exit status", "종료 코드"}, {{std::string(kExitStatuses.in(language))}},
                 language) +
         section({"Environment", "환경 변수"}, {{std::string(kVariables.in(language))}}, language);
}

std::string command_help(const Command& command, Language language) {
  Rows examples;
  for (const std::string_view example : command.examples) {
    examples.push_back({spelled_out(example)});
  }
  return screen().paragraph(
             text::format("{}. {}", command.summary.in(language), command.details.in(language))) +
         section(kUsage, {{command.synopsis()}}, language) +
         section({"Arguments", "인자"}, rows_of(command.all_parameters(), language), language) +
         section(kExamples, examples, language);
}

}  // namespace upsolve::cli
