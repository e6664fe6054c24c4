#include "judge/doubt_finder.hpp"

#include <algorithm>
#include <cmath>

#include "judge/examples.hpp"
#include "judge/fitness.hpp"
#include "text/characters.hpp"

namespace upsolve::judge {
namespace {

using text::say;

constexpr std::size_t kMostTestsAsPrecedents = 60;
constexpr std::size_t kMostSeeds = 100;
constexpr std::size_t kFewestSeeds = 20;
constexpr double kMostSecondsGenerating = 2;

std::vector<const problem::Test*> tests_by_size(const problem::Problem& problem) {
  std::vector<const problem::Test*> tests;
  for (const problem::Group& group : problem.groups) {
    for (const problem::Test& test : group.tests) {
      if (!group.is_users_input && !test.fault) tests.push_back(&test);
    }
  }
  std::ranges::sort(tests, {}, [](const problem::Test* test) {
    return std::tuple(test->maker.has_value(), test->input_bytes, std::string_view(test->name));
  });
  if (tests.size() > kMostTestsAsPrecedents) {
    tests.erase(tests.begin() + kMostTestsAsPrecedents / 2,
                tests.end() - kMostTestsAsPrecedents / 2);
  }
  return tests;
}

// What the user has written down themselves needs no second-guessing.
bool has_users_rules(const problem::Problem& problem) {
  return problem.inputs ? !problem.inputs->is_inferred()
                        : std::ranges::any_of(problem.validators, &problem::Source::is_users,
                                              &problem::Validator::source);
}

// 0.125 may be printed as 0.12 or as 0.13, by the order of the sums that led to it.
bool is_rounded_otherwise(std::string_view expected, std::string_view got) {
  const std::string_view decimals = text::after(expected, ".");
  const std::size_t digits = std::min(decimals.size(), decimals.find_first_not_of("0123456789"));
  const auto value_of = [&](std::string_view word) {
    return text::number_in(word.substr(0, word.size() - (decimals.size() - digits)));
  };
  if (digits == 0 || text::after(got, ".").size() != decimals.size() ||
      !got.ends_with(decimals.substr(digits))) {
    return false;
  }
  const std::optional<long double> one = value_of(expected);
  const std::optional<long double> other = value_of(got);
  constexpr long double kErrorOfDoubles = 1e-13;
  return one && other &&
         std::fabs(*one - *other) <= std::max(1.5L * std::pow(0.1L, static_cast<int>(digits)),
                                              kErrorOfDoubles * std::fabs(*one));
}

bool differs_by_rounding(std::string_view expected, std::string_view got) {
  const std::vector<std::string_view> words = text::words_of(expected);
  const std::vector<std::string_view> others = text::words_of(got);
  return words != others &&
         std::ranges::equal(words, others, [](std::string_view one, std::string_view other) {
           return one == other || is_rounded_otherwise(one, other);
         });
}

// -2114667155 for 2180300141.
bool is_wrapped(std::string_view expected, std::string_view got) {
  const std::optional<long double> narrow = text::number_in(text::trimmed(expected));
  const std::optional<long double> wide = text::number_in(text::trimmed(got));
  return narrow && wide && std::fabs(*narrow) <= 0x1p31L && std::fabs(*wide) < 0x1p63L &&
         *narrow != *wide && std::fmod(*wide - *narrow, 0x1p32L) == 0;
}

}  // namespace

std::optional<Oddity> other_answer_in(const Trial& trial, const problem::Problem& problem) {
  if (!problem.many_answers || trial.ruling.verdict != Verdict::wrong_answer ||
      text::trimmed(trial.outcome.output).empty()) {
    return std::nullopt;
  }
  const std::string& words = *problem.many_answers;
  return Oddity{Oddity::Kind::many_answers,
                say("many answers are right{}, and without a checker an output can only be "
                    "compared with one of them",
                    "정답이 여러 가지인데{}, 체커가 없으면 그중 하나와만 비교할 수 있습니다",
                    words.empty() ? "" : text::format(" (\"{}\")", text::escaped(words)))};
}

std::optional<Oddity> shared_failure_in(const Trial& trial, language::Syntax syntax,
                                        const problem::Test& test, const RunContext& context) {
  const Verdict verdict = trial.ruling.verdict;
  if (verdict != Verdict::wrong_answer && verdict != Verdict::runtime_error) return std::nullopt;
  for (const problem::Source& source : context.problem.reference_sources()) {
    const std::unique_ptr<Helper> accepted =
        source.is_merely_accepted ? usable_helper(source, context) : nullptr;
    if (!accepted || accepted->source().syntax != syntax) continue;
    accepted->start_for_many_runs();
    if (accepted->finish()) continue;
    const Trial own = try_program(accepted->program(), test.input(), accepted->patience(),
                                  {*test.checker, test.answer});
    if (own.ruling.verdict != verdict || own.outcome.output != trial.outcome.output) break;
    return Oddity{
        Oddity::Kind::solved_program_agrees,
        say("{} does the same, and the site accepted it. The site may call the function or "
            "compare its result in another way",
            "사이트에서 맞은 풀이({})도 결과가 같습니다. 사이트에서는 함수를 호출하거나 결과를 "
            "비교하는 방식이 다를 수 있습니다",
            text::escaped(source.file.filename().string()))};
  }
  return std::nullopt;
}

Doubt doubt_of(Oddity oddity, std::string input, std::string expected, const Trial& trial) {
  return {std::move(oddity), trial.ruling.verdict, trial.ruling.message,
          std::move(input),  std::move(expected),  trial.outcome.output};
}

DoubtFinder::DoubtFinder(const RunContext& context, Reference* reference,
                         const problem::InputModel& model,
                         const std::vector<std::unique_ptr<Helper>>& generators, MakeInput make)
    : context_(context),
      reference_(reference),
      generators_(generators),
      make_(std::move(make)),
      tests_(tests_by_size(context.problem)),
      precedents_(model, std::bind_front(&DoubtFinder::next_precedent, this)) {}

Precedent DoubtFinder::answered(std::string input, const problem::Test* test) const {
  if (test != nullptr && test->answer) return {std::move(input), test->answer};
  Helper* const helper = reference_ != nullptr ? reference_->helper() : nullptr;
  return {input, [helper, input]() -> std::optional<std::string> {
            if (helper == nullptr) return std::nullopt;
            Trial trial = helper->run(sandbox::MemoryFile(input));
            if (trial.ruling.verdict != Verdict::accepted) return std::nullopt;
            return std::move(trial.outcome.output);
          }};
}

std::optional<Precedent> DoubtFinder::next_precedent() {
  while (tests_used_ < tests_.size()) {
    const problem::Test* const test = tests_[tests_used_++];
    try {
      return answered((test->maker ? make_(*test->maker) : test->input()).text(), test);
    } catch (const problem::CheckerError&) {  // NOLINT(bugprone-empty-catch): judging it says so.
    }
  }
  while (!generators_.empty() && seeds_used_ < kMostSeeds &&
         (seeds_used_ < kFewestSeeds || seconds_generating_ < kMostSecondsGenerating)) {
    Trial trial = generate(generators_, seeds_used_++);
    seconds_generating_ += trial.outcome.record.cpu_seconds;
    if (trial.ruling.verdict == Verdict::accepted) {
      return answered(std::move(trial.outcome.output), nullptr);
    }
  }
  return std::nullopt;
}

void DoubtFinder::add_guessed_rule(const std::string& input, Oddities& oddities) const {
  const problem::Problem& problem = context_.problem;
  if (!problem.loose_inputs) return;
  std::optional<Finding> violation;
  try {
    violation = problem.inputs->violation_in("", input);
  } catch (const InputError& error) {
    violation = error.finding();
  }
  if (!violation) return;
  oddities.push_back({Oddity::Kind::guessed_rule,
                      say("this input breaks a rule that all the tests keep, and that the "
                          "statement may or may not have: {}",
                          "이 입력은 모든 테스트가 지키는 규칙을 어깁니다. 지문에 있는 규칙인지는 "
                          "알 수 없습니다: {}",
                          violation->cause)});
}

void DoubtFinder::add_broken_promises(std::string_view answer, std::string_view output,
                                      Oddities& oddities) const {
  const problem::Promises& promises = context_.problem.promises;
  if (!promises.unkept.empty()) {
    oddities.push_back(
        {Oddity::Kind::unkept_promise,
         say("the statement has a rule that upsolve cannot check, and this input may break it: {}",
             "지문에 upsolve가 확인할 수 없는 조건이 있고, 이 입력이 그 조건을 어길 수도 있습니다: "
             "{}",
             text::escaped(text::shortened(text::joined(promises.unkept, " / "), 600)))});
  }
  if (promises.seem_broken_by(answer)) {
    oddities.push_back({Oddity::Kind::unlike_answer, kNoAnswer.message()});
  }
  const auto is_large = [](std::string_view word) {
    return std::fabs(text::number_in(word).value_or(0) + 0.5L) > 0x1p31L;
  };
  const Helper* const helper = reference_ != nullptr ? reference_->helper() : nullptr;
  const bool has_wrapped =
      helper != nullptr && helper->source().returns_int() && is_wrapped(answer, output);
  if (has_wrapped || ((promises.has_small_result || context_.returns_int) &&
                      std::ranges::any_of(text::values_of(answer), is_large))) {
    oddities.push_back(
        {Oddity::Kind::unlike_answer, say("the reference's answer does not fit in 32 bits, as the "
                                          "statement or the signature says that it will",
                                          "기준 풀이의 답이 32비트를 넘는데, 지문이나 함수의 "
                                          "반환형으로는 그런 답이 나올 수 없습니다")});
  }
}

// One that fails here too may share the fault, so it makes a doubt and does not drop the input.
void DoubtFinder::ask_solved_programs(const sandbox::MemoryFile& input,
                                      const Comparison& comparison, Oddities& oddities) {
  const problem::Problem& problem = context_.problem;
  if (!solved_) solved_ = sound_helpers(problem.solved_programs, context_);
  for (const std::unique_ptr<Helper>& solved : *solved_) {
    const Trial trial =
        try_program(solved->program(), input, solved->patience(),
                    {*problem.checker, [&] { return comparison.reference.outcome.output; }});
    if (trial.ruling.verdict != Verdict::wrong_answer ||
        text::words_of(trial.outcome.output) != text::words_of(comparison.program.outcome.output)) {
      continue;
    }
    return oddities.push_back(
        {Oddity::Kind::solved_program_agrees,
         say("a program that has solved this problem prints the same as this one, so the reference "
             "may be the one that is wrong",
             "이 문제를 맞힌 프로그램도 같은 답을 냅니다. 기준 풀이가 틀렸을 수도 있습니다")});
  }
}

Oddities DoubtFinder::find(const sandbox::MemoryFile& input, const Comparison& comparison,
                           bool is_trusted, bool is_brief) {
  const problem::Problem& problem = context_.problem;
  const Verdict verdict = comparison.program.ruling.verdict;
  Oddities oddities;
  if (auto other = other_answer_in(comparison.program, problem)) oddities.push_back(*other);
  // A built-in problem's solver and inputs are proved.
  if (reference_ != nullptr && reference_->helper() == nullptr) return oddities;
  const std::string& answer = comparison.reference.outcome.output;
  const bool is_answered = comparison.is_answered;
  if (is_answered && verdict == Verdict::wrong_answer) {
    if (!has_users_rules(problem) && !problem.checker->traits().is_program &&
        differs_by_rounding(answer, comparison.program.outcome.output)) {
      oddities.push_back(
          {Oddity::Kind::last_digit,
           say("the answers differ only in a last decimal, where two right programs may round "
               "differently",
               "소수의 마지막 자리만 다릅니다. 맞는 풀이끼리도 반올림 결과가 다를 수 있습니다")});
    }
    if (!is_trusted && !is_brief) ask_solved_programs(input, comparison, oddities);
  }
  if (is_trusted || has_users_rules(problem)) return oddities;
  const std::string whole = input.text();
  add_guessed_rule(whole, oddities);
  if (problem.limits.call) add_broken_promises(answer, comparison.program.outcome.output, oddities);
  if (reference_ == nullptr && is_over_limit(verdict) && !problem.inputs) {
    oddities.push_back(
        {Oddity::Kind::no_reference,
         say("the validator allows this input, but no reference shows that a right program can "
             "keep to the limits on it",
             "검증기는 이 입력을 허용하지만, 맞는 풀이가 이 입력에서 제한을 지킨다는 것을 보여 줄 "
             "기준 풀이가 없습니다")});
  }
  // An inferred format has those of the precedents' traits that were worth guessing.
  if (!problem.inputs) precedents_.add_oddities_of_input(whole, verdict, is_brief, oddities);
  if (is_answered) precedents_.add_oddities_of_answer(answer, oddities);
  std::ranges::sort(oddities, {}, &Oddity::kind);
  return oddities;
}

}  // namespace upsolve::judge
