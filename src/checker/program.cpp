#include "checker/program.hpp"

#include "language/serving.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::checker {
namespace {

using problem::Assessment;
using problem::TestData;

// One run: the folder that holds its files, and its sandbox.
class Invocation {
 public:
  Invocation(const ProgramSpec& spec, const Tool& tool, const sandbox::Host& host,
             std::optional<Path> server = {})
      : spec_(spec),
        tool_(tool),
        server_folder_(std::move(server)),
        writes_status_(spec.protocol == Protocol::google && writes_status(tool.main_text())),
        sandbox_(host.open(tool.view(folder_.path(), server_folder_))) {
    create_directory(feedback_);
  }

  [[nodiscard]] sandbox::Participant participant(const TestData& test, const Words& flags,
                                                 std::string_view output) const {
    const std::int64_t memory = spec_.memory_mb * sandbox::kMegabyte;
    const sandbox::Limits limits{
        .cpu_seconds = spec_.seconds, .memory_bytes = memory, .stack_bytes = memory / 4};
    return {*sandbox_, tool_.job(*sandbox_, arguments(test, flags, output), limits)};
  }

  [[nodiscard]] Assessment assessment(const sandbox::Outcome& outcome) const {
    return read_verdict({spec_, outcome, feedback_, writes_status_});
  }

  // The files keep their names from one check to the next.
  bool accepts_quickly(const TestData& test, const Words& flags, std::string_view output) {
    const Words words = arguments(test, flags, output);
    if (server_folder_ && !server_) {
      server_ = sandbox_->start_server(language::served(participant(test, flags, output).job,
                                                        tool_.builder(), sandbox_->program_folder(),
                                                        *server_folder_));
      if (!server_) server_folder_.reset();
    }
    const auto served = server_ ? server_->serve(output, words, spec_.seconds) : std::nullopt;
    if (!served) server_.reset();
    return served && served->status == 0;
  }

 private:
  [[nodiscard]] std::string file(const char* name, std::string_view content) const {
    sandbox::write_file(folder_.path() / name, content);
    return folder_.path() / name;
  }

  [[nodiscard]] std::string output_file(const char* name, std::string_view output) const {
    if (!spec_.takes_trimmed_outputs) return file(name, output);
    const std::string tidy = text::tidied(output);
    return file(name, std::string_view(tidy).substr(0, tidy.rfind('\n')));
  }

  [[nodiscard]] Words arguments(const TestData& test, const Words& flags,
                                std::string_view output) const {
    Words words;
    if (spec_.is_kattis()) {
      words = {file("test.in", test.input.text()), file("test.ans", test.answer), feedback_ / ""};
    } else if (spec_.protocol == Protocol::testlib || !spec_.is_interactor) {
      // To testlib's interactors the second is a file to write to.
      words = {file("test.in", test.input.text()), output_file("test.out", output),
               output_file("test.ans", test.answer)};
    }
    words.insert(words.end(), flags.begin(), flags.end());
    if (writes_status_) words.push_back(feedback_ / kStatusFile);
    return words;
  }

  const ProgramSpec& spec_;
  const Tool& tool_;
  std::optional<Path> server_folder_;
  // Called without the file for it, such a checker would reject everything.
  bool writes_status_;
  sandbox::TemporaryFolder folder_;
  Path feedback_ = folder_.path() / "feedback";
  std::unique_ptr<sandbox::Sandbox> sandbox_;
  std::unique_ptr<sandbox::Server> server_;
};

}  // namespace

const Tool& Program::build(const sandbox::Host& host) const {
  const std::scoped_lock lock(mutex_);
  if (!tool_) tool_ = std::make_unique<const Tool>(spec_, host);
  return *tool_;
}

Assessment Program::check(const sandbox::Host& host, const TestData& test, const Words& flags,
                          std::string_view output) const {
  const Invocation invocation(spec_, build(host), host);
  const sandbox::Participant checker = invocation.participant(test, flags, output);
  return invocation.assessment(checker.sandbox.run(checker.job, sandbox::MemoryFile(output)));
}

problem::Checker::QuickCheck Program::served(const sandbox::Host& host, const Words& flags) const {
  const Tool& tool = build(host);
  const bool can_serve = spec_.protocol == Protocol::testlib && !spec_.is_interactor &&
                         language::is_served_by_forking(tool.builder().source().syntax);
  std::optional<Path> server =
      can_serve ? language::build_server(tool.builder(), host) : std::nullopt;
  if (!server) return nullptr;
  return [flags, invocation = std::make_shared<Invocation>(spec_, tool, host, std::move(server))](
             const TestData& test, std::string_view output) {
    return invocation->accepts_quickly(test, flags, output);
  };
}

problem::Interaction Program::interact(const sandbox::Host& host, const TestData& test,
                                       const Words& flags,
                                       const sandbox::Participant& program) const {
  const Invocation invocation(spec_, build(host), host);
  problem::Interaction interaction;
  const auto accepts = [&](const sandbox::Outcome& outcome) {
    try {
      interaction.assessment = invocation.assessment(outcome);
    } catch (const problem::CheckerError& error) {
      interaction.failure = error.message();
    }
    return !interaction.failure && interaction.assessment.result.accepted();
  };
  const sandbox::Participant interactor = invocation.participant(test, flags, "");
  interaction.dialogue =
      program.sandbox.converse(program.job, interactor.sandbox, interactor.job, accepts);
  // Google's interactors leave a program's early exit to the handler for their own failures.
  if (interaction.failure && spec_.protocol == Protocol::google &&
      interaction.dialogue.interactor_saw_end &&
      text::contains(interaction.failure->english, "EOF")) {
    interaction.failure.reset();
    interaction.assessment.result.rejection.emplace().cause =
        text::say("the interactor found that an answer was missing",
                  "인터랙터가 기다리던 답이 오지 않았습니다");
  }
  return interaction;
}

}  // namespace upsolve::checker
