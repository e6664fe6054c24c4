#include "judge/judging.hpp"

#include <algorithm>

#include "judge/fitness.hpp"
#include "text/characters.hpp"

namespace upsolve::judge {
namespace {

using text::say;

std::int64_t room_for_output(const problem::Problem& problem) {
  std::int64_t bytes = sandbox::Limits().output_bytes;
  for (const problem::Group& group : problem.groups) {
    for (const problem::Test& test : group.tests) {
      bytes = std::max(bytes, 2 * static_cast<std::int64_t>(test.answer_bytes));
    }
  }
  return bytes;
}

sandbox::Limits limits_for(const Submission& submission, const problem::Problem& problem,
                           const problem::Allowance& allowance) {
  const problem::Limits& stated = problem.limits;
  const std::int64_t memory =
      submission.memory_mb.value_or(allowance.memory_mb(stated.memory_mb)) * sandbox::kMegabyte;
  return {.cpu_seconds = submission.seconds.value_or(allowance.seconds(stated.seconds)),
          .memory_bytes = memory,
          .stack_bytes = stated.stack_bytes > 0 ? stated.stack_bytes : usual_stack(memory),
          .output_bytes = stated.output_bytes.value_or(room_for_output(problem)),
          .thread_stack_bytes = allowance.thread_stack_mb * sandbox::kMegabyte};
}

Message one_file_warning(const std::string& source, const sandbox::Paths& used) {
  const std::string first = text::escaped(used.front().string());
  return say(
      "{} uses {}{}, which upsolve copied with it; a contest's judge takes only one file",
      "{}에서 쓰는 {}{} 파일도 함께 복사했습니다. 대회 채점기에는 파일 하나만 낼 수 있습니다",
      text::escaped(source), first,
      used.size() == 1 ? Message{} : say(" and {} more", " 외 {}개", used.size() - 1));
}

}  // namespace

Judging::Judging(const problem::Problem& problem, const Submission& submission,
                 const language::Cache& cache, const sandbox::Host& host, OnStep on_step,
                 std::optional<int> max_size)
    : problem_(problem),
      submission_(submission),
      cache_(cache),
      host_(host),
      on_step_(on_step ? std::move(on_step) : [](const Message& /*step*/) {}),
      submitted_(submission.source, submission.language,
                 as_on_site(submission.options, problem.limits), cache, host),
      allowance_(allowance_for(submitted_.builder().language(), problem.limits.allowances)),
      limits_(limits_for(submission, problem, allowance_)),
      helpers_(std::make_shared<Helpers>(RunContext{problem, cache, host, submission.options,
                                                    limits_, submitted_.source().returns_int()},
                                         max_size)) {}

Judging::Judging(const Judging& other, std::string edited)
    : problem_(other.problem_),
      submission_(other.submission_),
      cache_(other.cache_),
      host_(other.host_),
      on_step_([](const Message& /*step*/) {}),
      submitted_(other.submitted_, std::move(edited)),
      allowance_(other.allowance_),
      limits_(other.limits_),
      workers_(other.workers_),
      helpers_(other.helpers_) {}

void Judging::start_for_many_runs() {
  submitted_.start_for_many_runs();
  helpers_->start();
}

std::optional<BuildFailure> Judging::build() {
  on_step_(say("compiling", "컴파일 중"));
  const std::optional<language::CompileError> fault = submitted_.finish();
  if (fault) return failure_of(Party::program, *fault);
  try {
    on_step_(say("building the checker", "체커 빌드 중"));
    prepare_checkers(problem_, host_);
  } catch (const problem::CheckerError& error) {
    return BuildFailure{Party::checker, Verdict::judge_error, error.message()};
  }
  return problem_.has_users_program() ? helpers_->finish() : std::nullopt;
}

Screen& Judging::screen() const {
  if (!screen_) {
    screen_ = std::make_unique<Screen>(program(), limits_, reference(), *problem_.checker);
  }
  return *screen_;
}

Workers& Judging::workers() const {
  // Each has its own copy of every program, which for Java is not small.
  constexpr int kMostWorkers = 8;
  if (!workers_) workers_ = std::make_shared<Workers>(std::min(host_.processors(), kMostWorkers));
  return *workers_;
}

sandbox::Limits Judging::limits_of(const problem::Group& group) const {
  const bool is_python = submitted_.source().syntax == language::Syntax::python;
  sandbox::Limits own = limits_;
  own.cpu_seconds = submission_.seconds.value_or(
      allowance_.seconds(is_python ? group.python_seconds : group.seconds));
  return own;
}

void Judging::add_shortfall(std::vector<Message>& warnings) const {
  if (const std::optional<Message> shortfall = host_.shortfall()) {
    warnings.insert(warnings.begin(), *shortfall);
  }
  if (const std::optional<Message> shortfall = cache_.shortfall()) warnings.push_back(*shortfall);
  warnings.insert(warnings.end(), helpers_->warnings().begin(), helpers_->warnings().end());
  if (const sandbox::Paths& used = submitted_.local_files_used(); !used.empty()) {
    warnings.push_back(one_file_warning(submission_.source, used));
  }
}

}  // namespace upsolve::judge
