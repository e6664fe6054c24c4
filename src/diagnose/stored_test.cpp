#include "diagnose/stored_test.hpp"

#include <algorithm>

#include "diagnose/answer_sheet.hpp"
#include "diagnose/examine.hpp"
#include "text/strings.hpp"

namespace upsolve::diagnose {
namespace {

using judge::Verdict;
using text::say;

// The cases of one test. None is made from nothing: the test keeps promises that a description may
// leave out, and what is cut from it is likelier to keep them too.
class TestCases final : public problem::InputModel {
 public:
  TestCases(const InputModel& format, const Cases& cases, bool needs_answers)
      : format_(format), cases_(cases), needs_answers_(needs_answers) {}

  [[nodiscard]] bool has_case_count() const override { return format_.has_case_count(); }
  [[nodiscard]] Cases cases_of(text::Source& /*input*/) const override { return cases_; }
  [[nodiscard]] bool has_room(CaseSpan cases, const std::string& /*next*/) const override {
    return cases.size() < cases_.size();
  }
  [[nodiscard]] std::int64_t value_count(const std::string& one_case) const override {
    return needs_answers_ ? 0 : format_.value_count(one_case);
  }
  [[nodiscard]] algo::Neighbours<std::string> smaller(const std::string& one_case) const override {
    return needs_answers_ ? algo::Neighbours<std::string>() : format_.smaller(one_case);
  }

 private:
  const InputModel& format_;
  const Cases& cases_;
  bool needs_answers_;
};

class Cutter {
 public:
  // Throws InputError if the test does not fit the description.
  Cutter(const problem::Task& task, const problem::InputModel& format, const Subject& whole)
      : task_(task),
        whole_(whole),
        key_(whole.failure.test->key.value_or(problem::Key{})),
        cases_(cases_in(format, whole.failure)),
        model_(format, cases_, needs_answers()),
        answer_(key_.answer()),
        is_answer_right_(!key_.expected().empty()),
        sheet_(AnswerSheet::cut(answer_, cases_)) {}

  // Why the test cannot be cut.
  std::optional<Message> obstacle() {
    if (!needs_answers()) return std::nullopt;
    if (!model_.has_case_count()) {
      return say(
          "A wrong answer is cut only between cases, and the description has none: that needs "
          "`cases T:`, with T from 1.",
          "틀린 답은 케이스 단위로만 줄일 수 있습니다. 형식 설명에 1부터 시작하는 T와 `cases T:`가 "
          "있어야 합니다.");
    }
    if (sheet_ ? is_cut_rightly(*sheet_) : !is_answer_right_) return std::nullopt;
    return say("The answer file cannot be cut into its cases, so the test is left whole.",
               "정답 파일을 케이스별로 나눌 수 없어서 테스트를 줄이지 못했습니다.");
  }

  Diagnosis run(std::optional<double> budget_seconds) {
    const Oracle oracle{
        [&](CaseSpan cases, const sandbox::Limits& limits) { return try_cases(cases, limits); },
        [&](CaseSpan cases) {
          return sheet_ && is_answer_right_ ? sheet_->answer_to(cases).value_or("") : "";
        }};
    Diagnosis diagnosis =
        examine({model_, oracle, whole_.program, whole_.failure, whole_.on_step}, budget_seconds);
    const auto is_example = [&](const std::string& one_case) {
      return diagnosis.example && diagnosis.example->input == model_.input_of({&one_case, 1});
    };
    const auto found = std::ranges::find_if(cases_, is_example);
    if (found != cases_.end() && cases_.size() > 1) {
      diagnosis.explanation.insert(
          diagnosis.explanation.begin(),
          say("This is case {0} of the test's {1}.", "테스트의 케이스 {1}개 중 {0}번입니다.",
              found - cases_.begin() + 1, cases_.size()));
    }
    return diagnosis;
  }

 private:
  static Cases cases_in(const problem::InputModel& format, const judge::Failure& failure) {
    const std::string bytes = failure.input.text();
    text::Source input = text::Source::from_bytes(failure.test->name, bytes);
    return format.cases_of(input);
  }

  [[nodiscard]] bool needs_answers() const { return whole_.verdict() == Verdict::wrong_answer; }

  // A checker may insist on the whole test, and answers of unequal lengths may happen to add up.
  [[nodiscard]] bool is_cut_rightly(const AnswerSheet& sheet) const {
    const auto fits = [&](const std::string& one_case) {
      const std::string input = model_.input_of({&one_case, 1});
      const std::string answer = sheet.answer_to({&one_case, 1}).value_or("");
      if (is_answer_right_ && !key_.check(input, answer, answer).result.accepted()) return false;
      if (sheet.lines_for_each() <= 1) return true;
      const std::string output =
          whole_.program.run(sandbox::MemoryFile(input), whole_.failure.limits).output;
      return text::lines_of(text::trimmed(output)).size() == sheet.lines_for_each();
    };
    try {
      return fits(cases_.front()) && fits(cases_.back());
    } catch (const problem::CheckerError&) {
      return false;
    }
  }

  [[nodiscard]] judge::Trial try_cases(CaseSpan cases, const sandbox::Limits& limits) const {
    problem::Key key = key_;
    // A checker that needs no answers has a placeholder for them, which serves for any cases.
    key.answer = [&] { return sheet_ ? sheet_->answer_to(cases).value_or("") : answer_; };
    if (!needs_answers()) key.check = [](auto... /*texts*/) { return problem::Assessment{}; };
    return judge::try_test(task_, {.name = "", .write_input = {}, .key = key}, whole_.program,
                           sandbox::MemoryFile(model_.input_of(cases)), limits);
  }

  const problem::Task& task_;
  const Subject& whole_;
  problem::Key key_;
  Cases cases_;
  TestCases model_;
  std::string answer_;
  bool is_answer_right_;
  std::optional<AnswerSheet> sheet_;
};

}  // namespace

Diagnosis diagnose_folder(const problem::Task& task, const problem::InputModel* format,
                          language::Program& program, const judge::Failure& failure,
                          std::optional<double> budget_seconds, const judge::OnStep& on_step) {
  // Without its other side, an interactive program cannot be run again.
  if (!failure.test->key)
    return {.line = failure.trial.ruling.crash.value_or(language::Crash{}).line};
  const problem::InputModel unknown;
  const Subject whole{unknown, {}, program, failure, on_step};
  std::optional<Message> obstacle;
  if (format != nullptr) {
    try {
      Cutter cutter(task, *format, whole);
      obstacle = cutter.obstacle();
      if (!obstacle) return cutter.run(budget_seconds);
    } catch (const InputError& error) {
      obstacle =
          say("The test was not cut down. {}.", "테스트를 줄이지 못했습니다. {}.", error.message());
    }
  }
  Diagnosis diagnosis = examine_whole(whole);
  if (obstacle) diagnosis.explanation.push_back(*obstacle);
  return diagnosis;
}

}  // namespace upsolve::diagnose
