#include "checker/programs.hpp"

#include <atomic>

#include "checker/spoil.hpp"
#include "text/characters.hpp"
#include "text/message.hpp"

namespace upsolve::checker {
namespace {

using problem::Assessment;
using problem::CheckerError;
using problem::TestData;
using sandbox::Host;
using text::say;

problem::Checker::Traits traits_of(const ProgramSpec& spec) {
  return {.description = spec.is_interactor ? say("by an interactor", "인터랙티브")
                                            : say("by a checker", "스페셜 저지"),
          .is_strict = spec.protocol == Protocol::google};
}

class ProgramChecker final : public problem::Checker, public problem::Interactor {
 public:
  ProgramChecker(Programs programs, Words flags)
      : Checker(traits_of(programs.front()->spec())),
        programs_(std::move(programs)),
        flags_(std::move(flags)) {}

  [[nodiscard]] const Interactor* as_interactor() const override {
    return programs_.front()->spec().is_interactor ? this : nullptr;
  }

  void prepare(const Host& host) const override {
    for (const std::shared_ptr<const Program>& program : programs_) program->build(host);
  }

  [[nodiscard]] Assessment check(const Host& host, const TestData& test,
                                 std::string_view output) const override {
    Assessment assessment = ask(host, test, output);
    if (assessment.result.accepted()) require_discerning(host, test);
    return assessment;
  }

  [[nodiscard]] CheckResult check_answer(const Host& host, const TestData& test) const override {
    return ask(host, test, test.answer).result;
  }

  [[nodiscard]] problem::Interaction interact(const Host& host, const TestData& test,
                                              const sandbox::Participant& program) const override {
    problem::Interaction interaction = programs_.front()->interact(host, test, flags_, program);
    try {
      if (!interaction.failure && interaction.assessment.result.accepted()) {
        require_discerning(host, test);
      }
    } catch (const CheckerError& error) {
      interaction.failure = error.message();
    }
    return interaction;
  }

 private:
  [[nodiscard]] Assessment ask(const Host& host, const TestData& test,
                               std::string_view output) const {
    Assessment whole;
    for (const std::shared_ptr<const Program>& program : programs_) {
      Assessment one = program->check(host, test, flags_, output);
      if (!one.result.accepted()) return one;
      if (one.points || one.share) whole = std::move(one);
    }
    return whole;
  }

  [[nodiscard]] bool rewards(const Host& host, const TestData& test,
                             std::string_view output) const {
    try {
      const Assessment assessment = ask(host, test, output);
      return assessment.result.accepted() && assessment.points != 0 && assessment.share != 0;
    } catch (const CheckerError&) {
      return false;
    }
  }

  void require_discerning(const Host& host, const TestData& test) const {
    // A problem that is not strict may well be content with any word.
    if (is_discerning_ || !rewards(host, test, nonsense_for(test.answer)) ||
        (!traits().is_strict && !rewards(host, test, ""))) {
      is_discerning_ = true;
      return;
    }
    throw CheckerError(say("the checker {} accepts nonsense too, so its AC means nothing",
                           "체커 {}이(가) 엉터리 출력도 정답으로 판정하므로 믿을 수 없습니다",
                           text::escaped(programs_.front()->spec().source.string())));
  }

  Programs programs_;
  Words flags_;
  mutable std::atomic<bool> is_discerning_ = false;
};

}  // namespace

std::shared_ptr<const problem::Checker> by_programs(Programs programs, Words flags) {
  return std::make_shared<const ProgramChecker>(std::move(programs), std::move(flags));
}

}  // namespace upsolve::checker
