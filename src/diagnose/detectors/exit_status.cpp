// A right output, and then a status other than 0.
#include "diagnose/detectors/detectors.hpp"

namespace upsolve::diagnose {
namespace {

using text::say;

// Its line, if the program ends with 0 once that is `int main`.
std::optional<int> line_of_void_main(const Subject& subject, const std::string& input) {
  const language::SourceFile& source = subject.program.source();
  const std::size_t at = source.code.find("void main");
  if (source.syntax != language::Syntax::c || at == std::string::npos) return std::nullopt;
  const language::Builder builder(subject.program.builder(),
                                  source.with_text(std::string(source.text).replace(at, 4, "int")));
  const std::optional<sandbox::Path> folder = builder.build(subject.program.host()).folder;
  if (!folder) return std::nullopt;
  language::Program mended(builder, *folder, subject.program.host());
  if (!mended.run(sandbox::MemoryFile(input), subject.failure.limits).record.succeeded()) {
    return std::nullopt;
  }
  return 1 + static_cast<int>(std::ranges::count(source.code.substr(0, at), '\n'));
}

}  // namespace

bool detect_exit_status(const Inquiry& inquiry, Diagnosis& diagnosis) {
  const judge::Trial& trial = inquiry.subject.failure.trial;
  const std::optional<Example>& example = diagnosis.example;
  if (!example || !example->has_answered || trial.ruling.crash || diagnosis.has_cause() ||
      trial.outcome.record.ending != sandbox::Ending::exited) {
    return false;
  }
  diagnosis.line = line_of_void_main(inquiry.subject, example->input);
  const Message remedy =
      diagnosis.line ? say("`void main` leaves the status undefined; write `int main`.",
                           "`void main`은 종료 코드가 정해지지 않습니다. `int main`으로 쓰세요.")
                     : say("Look at what `main` returns, and at any call of exit.",
                           "`main`의 반환값과 exit 호출을 확인하세요.");
  return diagnosis.name(
      "exit-status",
      say("The output is right, but a judge takes any exit status other than 0 for a crash. {}",
          "출력은 맞지만, 종료 코드가 0이 아니면 채점기는 런타임 에러로 봅니다. {}", remedy));
}

}  // namespace upsolve::diagnose
