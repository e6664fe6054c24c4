#include "checker/program.hpp"

#include "checker/checker_run.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

using problem::Assessment;
using sandbox::kMegabyte;

// Called without the file for it, such a checker would reject everything.
bool writes_status(const Tool& tool) {
  return text::contains_any(tool.main_text(),
                            {"\"status: ", "'status: ", "\"cocolib.hpp\"", "upsolve.Cocolib."});
}

}  // namespace

// One run: the folder that holds its files, and its sandbox.
class Checker::Invocation {
 public:
  explicit Invocation(const Checker& checker)
      : checker_(checker), tool_(checker.tool()), sandbox_(tool_.view(folder_.path())) {
    create_directory(feedback_);
  }

  sandbox::Participant participant(const TestTexts& texts, std::string_view output) {
    return {sandbox_, tool_.job(sandbox_, arguments(texts, output), checker_.limits_)};
  }

  [[nodiscard]] Assessment assessment(const sandbox::Outcome& outcome) const {
    const CheckerRun run{checker_.source_, checker_.layout_, checker_.is_interactor_, outcome,
                         feedback_};
    return checker_.layout_ == Layout::google ? read_googles_verdict(run, writes_status(tool_))
                                              : read_kattis_verdict(run, checker_.gives_scores_);
  }

 private:
  [[nodiscard]] std::string file(const char* name, std::string_view content) const {
    sandbox::write_file(folder_.path() / name, content);
    return folder_.path() / name;
  }

  [[nodiscard]] Words arguments(const TestTexts& texts, std::string_view output) const {
    Words words;
    if (checker_.layout_ != Layout::google) {
      words = {file("test.in", texts.input), file("test.ans", texts.answer), feedback_ / ""};
    } else if (!checker_.is_interactor_) {
      words = {file("test.in", texts.input), file("test.out", output),
               file("test.ans", texts.answer)};
    }
    words.insert(words.end(), texts.flags.begin(), texts.flags.end());
    if (checker_.layout_ == Layout::google && writes_status(tool_)) {
      words.push_back(feedback_ / kStatusFile);
    }
    return words;
  }

  const Checker& checker_;
  const Tool& tool_;
  sandbox::TemporaryFolder folder_;
  Path feedback_ = folder_.path() / "feedback";
  sandbox::Sandbox sandbox_;
};

Checker::Checker(Path source, const Package& package)
    : source_(std::move(source)),
      layout_(package.layout),
      constants_(package.constants),
      is_interactor_(package.is_interactive),
      gives_scores_(package.checker_gives_scores),
      limits_{.cpu_seconds = package.checker_seconds,
              .memory_bytes = package.checker_memory_mb * kMegabyte,
              .stack_bytes = package.checker_memory_mb * kMegabyte / 4} {}

const Tool& Checker::tool() const {
  const std::scoped_lock lock(mutex_);
  if (!tool_) tool_ = std::make_unique<const Tool>(source_, layout_, constants_);
  return *tool_;
}

Assessment Checker::check(const TestTexts& texts, std::string_view output) const {
  Invocation invocation(*this);
  const sandbox::Participant participant = invocation.participant(texts, output);
  return invocation.assessment(
      participant.sandbox.run(participant.job, sandbox::MemoryFile(output)));
}

judge::Interaction Checker::interact(const TestTexts& texts,
                                     const sandbox::Participant& program) const {
  Invocation invocation(*this);
  judge::Interaction interaction;
  const auto accepts = [&](const sandbox::Outcome& outcome) {
    try {
      interaction.assessment = invocation.assessment(outcome);
    } catch (const problem::CheckerError& error) {
      interaction.failure = error.message();
    }
    return !interaction.failure && interaction.assessment.result.accepted();
  };
  interaction.dialogue = sandbox::converse(program, invocation.participant(texts, ""), accepts);
  // Google's interactors leave a program's early exit to the handler for their own failures.
  if (interaction.failure && layout_ == Layout::google && interaction.dialogue.interactor_saw_end &&
      text::contains(interaction.failure->english, "EOF")) {
    interaction.failure.reset();
    interaction.assessment.result.rejection.emplace().cause =
        text::say("the interactor found that an answer was missing",
                  "인터랙터가 기다리던 답이 오지 않았습니다");
  }
  return interaction;
}

}  // namespace upsolve::catalogue
