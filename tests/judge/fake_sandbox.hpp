// A host whose programs are functions, so that a judging needs no process and no compiler.
#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>
#include <utility>

#include "sandbox/sandbox.hpp"
#include "text/strings.hpp"

namespace upsolve::testing {

// Is given the input, and the arguments after the source's name.
using FakeProgram = std::function<sandbox::Outcome(const std::string&, const sandbox::Words&)>;

inline sandbox::Outcome printing(std::string output) {
  return {.record = {.cpu_seconds = 0.001, .wall_seconds = 0.001},
          .output = std::move(output),
          .errors = ""};
}

inline sandbox::Outcome ending_with(sandbox::Ending ending, int code = 0) {
  return {.record = {ending, code, 0.001, 0.001}, .output = "", .errors = ""};
}

class FakeHost final : public sandbox::Host {
 public:
  explicit FakeHost(std::stop_token cancel = {}) : Host(std::move(cancel)) {}

  // A Python source that stands for `program`. It holds its own number, and nothing else.
  std::string source_for(FakeProgram program) {
    const std::string number = std::to_string(programs_.size());
    programs_[number] = std::move(program);
    const sandbox::Path file = folder_.path() / (number + ".py");
    sandbox::write_file(file, number);
    return file;
  }

  [[nodiscard]] int runs() const { return runs_; }

  [[nodiscard]] std::unique_ptr<sandbox::Sandbox> open(const sandbox::View& view) const override {
    return std::make_unique<FakeSandbox>(*this, view);
  }
  [[nodiscard]] std::optional<Message> shortfall() const override { return std::nullopt; }

 private:
  class FakeSandbox final : public sandbox::Sandbox {
   public:
    FakeSandbox(const FakeHost& host, sandbox::View view) : host_(host), view_(std::move(view)) {}

    [[nodiscard]] const sandbox::Path& program_folder() const override {
      return view_.program_folder;
    }

    sandbox::Outcome run(const sandbox::Job& job, const sandbox::MemoryFile& input) override {
      host_.throw_if_cancelled();
      if (view_.program_is_writable) return printing("");  // It is the compiler.
      ++host_.runs_;
      const sandbox::Path copy = program_folder() / "main.py";
      const auto name = std::ranges::find(job.arguments, copy.string());
      const FakeProgram& program = host_.programs_.at(sandbox::read_file(copy, 16).value_or(""));
      return program(input.text(), {std::next(name), job.arguments.end()});
    }

    sandbox::Outcome run_live(sandbox::Job /*job*/,
                              const sandbox::LiveStreams& /*streams*/) override {
      throw std::logic_error("a function has no streams");
    }

    sandbox::Dialogue converse(sandbox::Job /*program*/, Sandbox& /*partner*/,
                               sandbox::Job /*interactor*/,
                               const sandbox::LetsFinish& /*lets_finish*/) override {
      throw std::logic_error("a function cannot hold a dialogue");
    }

   private:
    const FakeHost& host_;
    sandbox::View view_;
  };

  sandbox::TemporaryFolder folder_;
  std::map<std::string, FakeProgram> programs_;
  mutable std::atomic<int> runs_ = 0;
};

}  // namespace upsolve::testing
