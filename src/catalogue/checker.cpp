#include "catalogue/checker.hpp"

#include "catalogue/testimony.hpp"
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
class Checker::Sitting {
 public:
  explicit Sitting(const Checker& checker)
      : checker_(checker), tool_(checker.tool()), sandbox_(tool_.view(desk_.path())) {
    create_directory(feedback_);
  }

  sandbox::Speaker speaker(const Scene& scene, std::string_view output) {
    return {sandbox_, tool_.job(sandbox_, arguments(scene, output), checker_.limits_)};
  }

  [[nodiscard]] Assessment assessment(const sandbox::Outcome& outcome) const {
    const Testimony testimony{checker_.source_, checker_.layout_, checker_.is_interactor_, outcome,
                              feedback_};
    return checker_.layout_ == Layout::google
               ? read_googles_testimony(testimony, writes_status(tool_))
               : read_kattis_testimony(testimony, checker_.gives_scores_);
  }

 private:
  [[nodiscard]] std::string file(const char* name, std::string_view content) const {
    sandbox::write_file(desk_.path() / name, content);
    return desk_.path() / name;
  }

  [[nodiscard]] Words arguments(const Scene& scene, std::string_view output) const {
    Words words;
    if (checker_.layout_ != Layout::google) {
      words = {file("test.in", scene.input), file("test.ans", scene.answer), feedback_ / ""};
    } else if (!checker_.is_interactor_) {
      words = {file("test.in", scene.input), file("test.out", output),
               file("test.ans", scene.answer)};
    }
    words.insert(words.end(), scene.flags.begin(), scene.flags.end());
    if (checker_.layout_ == Layout::google && writes_status(tool_)) {
      words.push_back(feedback_ / kStatusFile);
    }
    return words;
  }

  const Checker& checker_;
  const Tool& tool_;
  sandbox::TemporaryFolder desk_;
  Path feedback_ = desk_.path() / "feedback";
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

Assessment Checker::check(const Scene& scene, std::string_view output) const {
  Sitting sitting(*this);
  const sandbox::Speaker speaker = sitting.speaker(scene, output);
  return sitting.assessment(speaker.sandbox.run(speaker.job, sandbox::MemoryFile(output)));
}

judge::Meeting Checker::meet(const Scene& scene, const sandbox::Speaker& program) const {
  Sitting sitting(*this);
  judge::Meeting meeting;
  const auto accepts = [&](const sandbox::Outcome& outcome) {
    try {
      meeting.assessment = sitting.assessment(outcome);
    } catch (const problem::CheckerError& error) {
      meeting.failure = error.message();
    }
    return !meeting.failure && meeting.assessment.result.accepted();
  };
  meeting.dialogue = sandbox::converse(program, sitting.speaker(scene, ""), accepts);
  // Google's interactors leave a program's early exit to the handler for their own failures.
  if (meeting.failure && layout_ == Layout::google && meeting.dialogue.interactor_saw_end &&
      text::contains(meeting.failure->english, "EOF")) {
    meeting.failure.reset();
    meeting.assessment.result.rejection.emplace().cause =
        text::say("the interactor found that an answer was missing",
                  "인터랙터가 기다리던 답이 오지 않았습니다");
  }
  return meeting;
}

}  // namespace upsolve::catalogue
