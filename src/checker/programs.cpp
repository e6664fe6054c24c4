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
          .is_strict = spec.protocol == Protocol::google,
          .is_program = true};
}

class ProgramChecker final : public problem::Checker, public problem::Interactor {
 public:
  ProgramChecker(Programs programs, Words flags)
      : Checker(traits_of(programs.front()->spec())),
        programs_(std::move(programs)),
        flags_(std::move(flags)) {}

  [[nodiscard]] const Interactor* as_interactor() const override {
    return spec().is_interactor ? this : nullptr;
  }

  void prepare(const Host& host) const override {
    for (const std::shared_ptr<const Program>& program : programs_) program->build(host);
  }

  [[nodiscard]] Assessment check(const Host& host, const TestData& test,
                                 std::string_view output) const override {
    Assessment assessment = weigh(host, test, output);
    if (assessment.result.accepted()) {
      require_discerning(host, test);
    } else {
      require_rightly_called(host, test);
    }
    return assessment;
  }

  [[nodiscard]] QuickCheck quick_check(const Host& host) const override {
    const QuickCheck served =
        programs_.size() == 1 ? programs_.front()->served(host, flags_) : nullptr;
    return served ? served : Checker::quick_check(host);
  }

  [[nodiscard]] CheckResult check_answer(const Host& host, const TestData& test) const override {
    return ask(host, test, test.answer).result;
  }

  [[nodiscard]] problem::Interaction interact(const Host& host, const TestData& test,
                                              const sandbox::Participant& program) const override {
    problem::Interaction interaction = programs_.front()->interact(host, test, flags_, program);
    try {
      if (!interaction.failure && has_unweighed_points(interaction.assessment)) {
        throw CheckerError(say("the interactor gives points, and the problem has no scores",
                               "인터랙터가 점수를 주는데, 이 문제에는 점수가 없습니다"));
      }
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

  [[nodiscard]] const ProgramSpec& spec() const { return programs_.front()->spec(); }

  [[nodiscard]] bool has_unweighed_points(const Assessment& assessment) const {
    return assessment.points && !spec().gives_scores;
  }

  // testlib's points have no maximum. Where there are no scores, an output needs the answer's.
  [[nodiscard]] Assessment weigh(const Host& host, const TestData& test,
                                 std::string_view output) const {
    Assessment assessment = ask(host, test, output);
    if (!has_unweighed_points(assessment)) return assessment;
    const double points = assessment.points.value_or(0);
    const Assessment full = ask(host, test, test.answer);
    if (!full.result.accepted()) {
      throw CheckerError(
          say("the checker gives {:g} points, and rejects the answer, so it is not known how many "
              "are full marks",
              "체커가 {:g}점을 주지만 정답을 오답으로 판정하므로 만점을 알 수 없습니다", points));
    }
    if (full.points && points >= *full.points) return {};
    const Message answers =
        full.points ? say("{:g}", "{:g}점", *full.points) : say("full marks", "만점");
    return {{Finding{{.source = "output"},
                     say("the checker gives {:g} points, where the answer gets {}",
                         "체커의 점수: {:g}점. 정답은 {}입니다", points, answers)}}};
  }

  // A checker that is given its files in the wrong order may well reject everything.
  void require_rightly_called(const Host& host, const TestData& test) const {
    const std::optional<Guess>& guess = spec().guess;
    if (!guess || guess->is_sure || has_accepted_ || spec().is_interactor) return;
    if (const std::optional<Finding> fault = check_answer(host, test).rejection) {
      throw CheckerError(
          spec().with_guess(say("the checker rejects {} too, so one of those two is wrong ({})",
                                "체커가 {}도 오답으로 판정합니다. 둘 중 하나가 틀렸습니다({})",
                                guess->answer, fault->cause)));
    }
    has_accepted_ = true;
  }

  [[nodiscard]] bool rewards(const Host& host, const TestData& test,
                             std::string_view output) const {
    try {
      const Assessment assessment = weigh(host, test, output);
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
      has_accepted_ = true;
      return;
    }
    throw CheckerError(
        spec().with_guess(say("the checker {} accepts nonsense too, so its AC means nothing",
                              "체커({})가 엉터리 출력도 정답으로 판정하므로 믿을 수 없습니다",
                              text::escaped(spec().source.string()))));
  }

  Programs programs_;
  Words flags_;
  mutable std::atomic<bool> is_discerning_ = false;
  mutable std::atomic<bool> has_accepted_ = false;
};

}  // namespace

std::shared_ptr<const problem::Checker> by_programs(Programs programs, Words flags) {
  return std::make_shared<const ProgramChecker>(std::move(programs), std::move(flags));
}

}  // namespace upsolve::checker
