#include "why/why.hpp"

#include "code/diff.hpp"
#include "diagnose/subject.hpp"
#include "why/condition.hpp"
#include "why/difference.hpp"
#include "why/mender.hpp"

namespace upsolve::why {
namespace {

using judge::Verdict;
using text::say;

constexpr std::size_t kLargestEndlessInput = 2 << 10;
// Of the time. The rest is for edits.
constexpr double kSurveyShare = 0.12;
constexpr double kConditionShare = 0.15;
constexpr std::size_t kFirstSamples = 320;

bool can_experiment(const judge::Judging& judging, Verdict verdict,
                    const diagnose::Diagnosis& diagnosis) {
  if (!diagnosis.example || diagnosis.example->case_of_test > 0 ||
      judging.problem().is_interactive()) {
    return false;
  }
  // No small edit makes a slow method quick, but one may end a loop that never does.
  const bool is_endless = verdict == Verdict::time_limit && diagnosis.names_cause &&
                          diagnosis.example->input.size() <= kLargestEndlessInput;
  const bool has_no_input = text::trimmed(diagnosis.example->input).empty();
  const bool is_wrong = verdict == Verdict::wrong_answer || verdict == Verdict::runtime_error ||
                        verdict == Verdict::output_limit;
  // Experiments on inputs that may be illegal would mislead.
  return (is_wrong || is_endless) && judging.problem().promises.unkept.empty() &&
         judging.reference() != nullptr &&
         (judging.input_model().maker || !judging.helpers().generators().empty() || has_no_input);
}

void experiment(const judge::Judging& judging, const Options& options,
                const diagnose::Example& example, diagnose::Diagnosis& diagnosis,
                const std::function<void()>& on_finding) {
  const sandbox::Stopwatch clock;
  judging.on_step()(say("finding out when it fails", "틀리는 조건을 찾는 중"));
  Survey survey(judging, example.input);
  if (!survey.start(kFirstSamples, kSurveyShare * options.seconds)) return;
  const Difference difference = difference_in(survey.samples());
  if (difference.words) diagnosis.symptoms.push_back(*difference.words);
  if (const std::optional<Message> often = frequency_in(survey.samples())) {
    diagnosis.symptoms.push_back(*often);
  }
  find_condition(survey, kConditionShare * options.seconds, diagnosis);
  diagnosis.passing = survey.nearest_passing();
  if (diagnosis.condition && diagnosis.without_cause) {
    diagnosis.without_cause =
        say("No line was found. Follow the program on the failing input, and see what it does in "
            "that case.",
            "틀린 줄은 찾지 못했습니다. 반례를 따라가며 이 조건에서 프로그램이 무엇을 하는지 "
            "살펴보세요.");
  }
  on_finding();

  judging.on_step()(say("trying small edits", "작은 수정을 시도하는 중"));
  mend(survey, hints_from(survey, difference, diagnosis), options.seconds - clock.seconds(),
       diagnosis);
  if (diagnosis.fix && options.shows_fix) {
    const language::SourceFile& source = judging.program().source();
    diagnosis.fix->diff = code::unified_diff(source.path, source.text, diagnosis.fix->source);
  }
}

}  // namespace

void explain(const judge::Judging& judging, Verdict verdict, const Options& options,
             diagnose::Diagnosis& diagnosis, const std::function<void()>& on_finding) {
  diagnose::until_cancelled([&] {
    if (options.seconds <= 0 || !can_experiment(judging, verdict, diagnosis) ||
        !diagnosis.example) {
      return;
    }
    on_finding();
    experiment(judging, options, *diagnosis.example, diagnosis, on_finding);
  });
}

}  // namespace upsolve::why
