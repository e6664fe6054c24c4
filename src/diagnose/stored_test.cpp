#include "diagnose/stored_test.hpp"

#include <algorithm>

#include "diagnose/examine.hpp"
#include "diagnose/fixed_cases.hpp"
#include "judge/fitness.hpp"
#include "text/strings.hpp"

namespace upsolve::diagnose {
namespace {

using judge::Verdict;
using text::say;

// The cases of one test. None is made from nothing: the test keeps promises that a description may
// leave out, and what is cut from it is likelier to keep them too.
problem::InputModel model_of_test(problem::InputModel model, const Cases& cases,
                                  bool needs_answers) {
  model.maker = nullptr;
  model.cases_alone = nullptr;
  model.cases_of = [&cases](text::Source& /*input*/) { return cases; };
  if (model.case_rules) {
    const auto has_room = [&cases](CaseSpan some, const std::string& /*next*/) {
      return some.size() < cases.size();
    };
    model.case_rules = problem::shared<problem::CaseRules>({has_room});
  }
  if (!needs_answers) return model;
  model.legal_by = problem::LegalBy::test;
  model.smaller = nullptr;
  model.scaling = nullptr;
  return model;
}

TestAnswers answers_of(const Subject& subject) {
  const problem::Test& test = *subject.failure.test;
  if (!test.answer && subject.reference != nullptr) {
    return {subject.reference->answer_to(subject.failure.input.source()), true, std::nullopt};
  }
  std::string whole = test.answer ? test.answer() : "";
  const bool is_right = !whole.empty() && !subject.problem.is_interactive() &&
                        judge::verdict_on_answer(test, subject.program.host()) == Verdict::accepted;
  return {std::move(whole), is_right, std::nullopt};
}

// One right output for the whole test; empty if none is known.
std::string right_output(const Subject& subject) {
  TestAnswers answers = answers_of(subject);
  return answers.is_right ? std::move(answers.whole) : "";
}

Subject uncut(const Subject& subject) {
  return {subject.problem, problem::InputModel::unknown(), subject.program, subject.failure,
          subject.on_step};
}

// Otherwise they were told from the tests, or from the name that a validator gives its first
// number.
bool are_cases_stated(const problem::InputModel& model) {
  return model.legal_by == problem::LegalBy::format || model.legal_by == problem::LegalBy::rules;
}

class Cutter {
 public:
  // Throws InputError if the test does not fit the input model.
  explicit Cutter(const Subject& subject)
      : subject_(subject),
        cases_(cases_in(subject.model, subject.failure)),
        model_(model_of_test(subject.model, cases_, needs_answers())),
        answers_(answers_of(subject)) {
    answers_.sheet = AnswerSheet::cut(answers_.whole, cases_);
  }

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
    if (!are_cases_stated(subject_.model) && !stand_alone()) {
      return say("The test is left whole, as its parts may depend on each other.",
                 "각 부분이 서로 영향을 줄 수 있어서 테스트를 나누지 않았습니다.");
    }
    if (answers_.sheet ? is_cut_rightly(*answers_.sheet) : !answers_.is_right) return std::nullopt;
    return say("The answer file cannot be cut into its cases, so the test is left whole.",
               "정답 파일을 케이스별로 나눌 수 없어서 테스트를 줄이지 못했습니다.");
  }

  Diagnosis run(double budget_seconds) {
    Diagnosis diagnosis = examine({subject_.problem, model_, subject_.program, subject_.failure,
                                   subject_.on_step, nullptr, &answers_},
                                  budget_seconds);
    const auto is_example = [&](const std::string& one_case) {
      return diagnosis.example && diagnosis.example->input == model_.input_of({&one_case, 1});
    };
    const auto found = std::ranges::find_if(cases_, is_example);
    if (found != cases_.end() && diagnosis.example) {
      diagnosis.example->legal_by = problem::LegalBy::test;
    }
    if (found != cases_.end() && cases_.size() > 1) {
      diagnosis.explanation.insert(
          diagnosis.explanation.begin(),
          say("This is case {0} of the test's {1}.", "테스트의 케이스 {1}개 중 {0}번입니다.",
              found - cases_.begin() + 1, cases_.size()));
    }
    return diagnosis;
  }

 private:
  static Cases cases_in(const problem::InputModel& model, const judge::Failure& failure) {
    const std::string bytes = failure.input.text();
    text::Source input = text::Source::from_bytes(failure.test->name, bytes);
    return model.cases_of(input);
  }

  [[nodiscard]] bool needs_answers() const { return subject_.verdict() == Verdict::wrong_answer; }

  // A line of answer for each line may also be a list in order, or running totals. So, without
  // labels, the program has to show it: a case by itself gets its answer, or else what the program
  // made of it among the others.
  [[nodiscard]] bool stand_alone() const {
    constexpr std::size_t kMostTried = 8;
    const std::optional<AnswerSheet>& sheet = answers_.sheet;
    if (!sheet || sheet->lines_for_each() == 0) return true;
    const std::optional<AnswerSheet> own =
        AnswerSheet::cut(subject_.failure.trial.outcome.output, cases_);
    const std::size_t tried = std::min(kMostTried, cases_.size());
    bool is_any_right = false;
    for (std::size_t at = 0; at < tried; ++at) {
      const CaseSpan one(&cases_[cases_.size() - 1 - at * cases_.size() / tried], 1);
      const std::string output =
          subject_.program.run(subject_.file_of(one), subject_.failure.limits).output;
      const auto is_in = [&](const std::optional<AnswerSheet>& some) {
        const std::string answer = some ? some->answer_to(one).value_or("") : "";
        return text::words_of(answer) == text::words_of(output);
      };
      if (!is_in(sheet) && !is_in(own)) return false;
      is_any_right |= is_in(sheet);
    }
    return is_any_right;
  }

  // A checker may insist on the whole test, and answers of unequal lengths may happen to add up.
  [[nodiscard]] bool is_cut_rightly(const AnswerSheet& sheet) const {
    const auto fits = [&](const std::string& one_case) {
      const sandbox::MemoryFile input(model_.input_of({&one_case, 1}));
      const std::string answer = sheet.answer_to({&one_case, 1}).value_or("");
      if (answers_.is_right && !subject_.checker()
                                    .check(subject_.program.host(), {input, answer}, answer)
                                    .result.accepted()) {
        return false;
      }
      if (sheet.lines_for_each() <= 1) return true;
      const std::string output = subject_.program.run(input, subject_.failure.limits).output;
      return text::lines_of(text::trimmed(output)).size() == sheet.lines_for_each();
    };
    try {
      return fits(cases_.front()) && fits(cases_.back());
    } catch (const problem::CheckerError&) {
      return false;
    }
  }

  const Subject& subject_;
  Cases cases_;
  problem::InputModel model_;
  TestAnswers answers_;
};

Diagnosis cut_or_examine(const Subject& subject, double budget_seconds) {
  std::optional<Message> obstacle;
  // Whoever has written a description without cases is told what it lacks.
  const bool may_cut = subject.model.can_shrink() &&
                       (subject.model.has_case_count() || are_cases_stated(subject.model) ||
                        subject.verdict() != Verdict::wrong_answer);
  if (may_cut) {
    try {
      Cutter cutter(subject);
      obstacle = cutter.obstacle();
      if (!obstacle) return cutter.run(budget_seconds);
    } catch (const InputError& error) {
      obstacle = text::and_then(say("The test was not cut down", "테스트를 줄이지 못했습니다"),
                                text::sentence(error.message()));
    }
  }
  Diagnosis diagnosis = examine_whole(uncut(subject), right_output(subject));
  if (subject.verdict() == Verdict::wrong_answer) {
    diagnosis.example = wrong_fixed_case(subject, right_output(subject));
  }
  if (obstacle && !diagnosis.example) diagnosis.explanation.push_back(*obstacle);
  return diagnosis;
}

}  // namespace

Diagnosis diagnose_stored_test(const Subject& subject, double budget_seconds) {
  Diagnosis diagnosis;
  until_cancelled([&] {
    diagnosis = cut_or_examine(subject, budget_seconds);
    if (!diagnosis.example) diagnosis.example = whole_test(subject);
  });
  return diagnosis;
}

std::optional<Example> whole_test(const Subject& subject) {
  if (subject.failure.input.size() > kLargestExample) return std::nullopt;
  const Subject whole = uncut(subject);
  Example example =
      example_of(whole, {whole.failing_cases(), subject.failure.trial}, right_output(subject));
  example.is_whole_test = true;
  return example;
}

}  // namespace upsolve::diagnose
