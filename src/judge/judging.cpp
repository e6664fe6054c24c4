#include "judge/judging.hpp"

#include <algorithm>

#include "judge/fitness.hpp"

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

BuildFailure failure_of(Party party, const language::CompileError& error) {
  const bool is_programs_fault = party == Party::program && error.is_sources_fault;
  BuildFailure failure{party, is_programs_fault ? Verdict::compile_error : Verdict::judge_error,
                       error.message, error.compiler_output};
  if (party == Party::program || !error.is_sources_fault) return failure;
  failure.message = party == Party::reference
                        ? say("the reference {}", "기준 풀이 {}", error.message)
                        : say("the generator {}", "생성기 {}", error.message);
  return failure;
}

}  // namespace

Judging::Judging(const problem::Problem& problem, const Submission& submission,
                 const language::Cache& cache, const sandbox::Host& host, OnStep on_step)
    : problem_(problem),
      submission_(submission),
      host_(host),
      on_step_(on_step ? std::move(on_step) : [](const Message& /*step*/) {}),
      submitted_(submission.source, submission.language, cache, host) {
  if (problem.reference) {
    reference_ = std::make_unique<Reference>(*problem.reference, limits(), cache, host);
  }
  if (problem.generator) {
    generator_ = std::make_unique<Helper>(*problem.generator, limits(), cache, host);
  }
}

std::vector<std::pair<Party, language::Compilation*>> Judging::compilations() {
  std::vector<std::pair<Party, language::Compilation*>> all{{Party::program, &submitted_}};
  if (reference_ && reference_->helper() != nullptr) {
    all.emplace_back(Party::reference, reference_->helper());
  }
  if (generator_) all.emplace_back(Party::generator, generator_.get());
  return all;
}

void Judging::start_for_many_runs() {
  for (const auto& entry : compilations()) entry.second->start_for_many_runs();
}

std::optional<BuildFailure> Judging::build(const std::function<void()>& on_precompile) {
  on_step_(say("compiling", "컴파일 중"));
  for (const auto& entry : compilations()) {
    const std::optional<language::CompileError> error = entry.second->finish([&] {
      if (on_precompile) on_precompile();
      on_step_(say("precompiling {}, once", "{} 미리 컴파일 중 (한 번만)",
                   entry.second->builder().language().precompile));
    });
    if (error) return failure_of(entry.first, *error);
  }
  try {
    on_step_(say("building the checker", "체커 빌드 중"));
    prepare_checkers(problem_, host_);
  } catch (const problem::CheckerError& error) {
    return BuildFailure{Party::checker, Verdict::judge_error, error.message()};
  }
  return std::nullopt;
}

sandbox::Limits Judging::limits() const {
  const problem::Limits& stated = problem_.limits;
  const std::int64_t memory = submission_.memory_mb.value_or(stated.memory_mb) * sandbox::kMegabyte;
  return {.cpu_seconds = submission_.seconds.value_or(stated.seconds),
          .memory_bytes = memory,
          // A little less than all, so that a recursion without end is a crash and not MLE.
          .stack_bytes = stated.stack_bytes > 0 ? stated.stack_bytes : memory / 8 * 7,
          .output_bytes = stated.output_bytes.value_or(room_for_output(problem_))};
}

sandbox::Limits Judging::limits_of(const problem::Group& group) const {
  const bool is_python = submitted_.source().syntax == language::Syntax::python;
  sandbox::Limits own = limits();
  own.cpu_seconds = submission_.seconds.value_or(is_python ? group.python_seconds : group.seconds);
  return own;
}

void Judging::add_shortfall(std::vector<Message>& warnings) const {
  if (const std::optional<Message> shortfall = host_.shortfall()) {
    warnings.insert(warnings.begin(), *shortfall);
  }
}

}  // namespace upsolve::judge
