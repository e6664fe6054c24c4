#include "judge/cautions.hpp"

#include <algorithm>

#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::judge {
namespace {

using text::say;

void warn_of_names(const language::SourceFile& source, const std::string& java_class,
                   std::vector<Message>& warnings) {
  const std::string file = text::escaped(source.path);
  if (source.caller) return;
  if (!source.java.package.empty()) {
    warnings.push_back(say(
        "{}: remove the line `package {}` for a contest's judge, which would not find the class",
        "{}: 대회 채점기에 낼 때는 `package {}` 줄을 지우세요. 그대로는 클래스를 찾지 못합니다",
        file, text::escaped(source.java.package)));
  }
  if (source.syntax == language::Syntax::java && !java_class.empty() &&
      source.java.main_class != java_class) {
    warnings.push_back(
        say("{}: the class is named {}, and the contest's judge ran only a class named {}",
            "{}: 클래스 이름이 {}입니다. 대회 채점기는 {} 클래스만 실행했습니다", file,
            text::escaped(source.java.main_class), java_class));
  }
}

void warn_of_files(const sandbox::Outcome& outcome, const problem::Limits& rules,
                   std::vector<Message>& warnings) {
  const sandbox::FileUse& files = outcome.files;
  if (outcome.output.empty()) return;
  for (const auto& [wanted, used] :
       {std::pair(rules.input_file, files.input), std::pair(rules.output_file, files.output)}) {
    if (wanted.empty() || sandbox::Path(used).lexically_normal() == wanted) continue;
    warn_once(say("the contest's judge has the file {} in place of a standard stream, and the "
                  "program does not open it",
                  "대회 채점기는 표준 입출력 대신 {} 파일을 쓰는데, 프로그램이 이 파일을 열지 "
                  "않습니다",
                  text::quoted(wanted)),
              warnings);
  }
  if (!files.output.empty() && rules.output_file.empty()) {
    warn_once(say("the program writes its answers to {}, which upsolve read; most judges read only "
                  "standard output",
                  "프로그램이 답을 {} 파일에 써서 그 내용을 채점했습니다. 대부분의 채점기는 표준 "
                  "출력만 읽습니다",
                  text::quoted(files.output)),
              warnings);
  }
  if (files.input.empty() || !rules.input_file.empty()) return;
  warn_once(say("the program reads {}, so upsolve supplied each test under that name; most judges "
                "have no such file, and give the input on standard input",
                "프로그램이 {} 파일을 읽어서 테스트를 그 이름으로 제공했습니다. 대부분의 "
                "채점기에는 그런 파일이 없고, 입력은 표준 입력으로 주어집니다",
                text::quoted(files.input)),
            warnings);
}

// Its words without the numbers and quotations, which differ from test to test.
std::string kind_of(const Message& warning) {
  std::string kind = language::outline_of(warning.english, language::Syntax::c).code;
  std::erase_if(kind, [](char byte) { return byte == ' ' || text::is_digit(byte); });
  return kind;
}

}  // namespace

std::vector<Message> cautions_before_running(const Judging& judging) {
  const problem::Problem& problem = judging.problem();
  const language::SourceFile& source = judging.submitted().source();
  std::vector<Message> warnings = source.warnings;
  warnings.insert(warnings.end(), problem.warnings.begin(), problem.warnings.end());
  warn_of_names(source, problem.limits.java_class, warnings);
  return warnings;
}

void add_cautions(const Trial& trial, const problem::Limits& rules, std::vector<Message>& warnings,
                  std::string_view test) {
  for (const Message& warning : trial.ruling.warnings) {
    const auto is_alike = [kind = kind_of(warning)](const Message& known) {
      return kind_of(known).ends_with(kind);
    };
    if (std::ranges::any_of(warnings, is_alike)) continue;
    warnings.push_back(test.empty() ? warning
                                    : say("{}: {}", "{}: {}", text::escaped(test), warning));
  }
  warn_of_files(trial.outcome, rules, warnings);
}

void warn_once(const Message& warning, std::vector<Message>& warnings) {
  if (std::ranges::count(warnings, warning.english, &Message::english) == 0) {
    warnings.push_back(warning);
  }
}

}  // namespace upsolve::judge
