#include "judge/helpers.hpp"

#include <algorithm>

#include "judge/examples.hpp"
#include "judge/fitness.hpp"
#include "text/characters.hpp"

namespace upsolve::judge {
namespace {

using text::say;

constexpr std::size_t kGeneratedExamples = 24;
constexpr std::size_t kLargestGeneratedExample = 16 << 10;

Message naming(Party party, const Message& words) {
  if (party == Party::reference) return say("the reference {}", "기준 풀이 {}", words);
  return party == Party::generator ? say("the generator {}", "생성기 {}", words)
                                   : say("the validator {}", "검증기 {}", words);
}

std::vector<std::string> examples_from(const std::vector<std::unique_ptr<Helper>>& generators) {
  std::vector<std::string> examples;
  const sandbox::Stopwatch clock;
  for (std::size_t turn = 0;
       !generators.empty() && turn < kGeneratedExamples && clock.seconds() < 2; ++turn) {
    Trial trial = generate(generators, turn);
    if (trial.outcome.output.size() <= kLargestGeneratedExample) {
      examples.push_back(std::move(trial.outcome.output));
    }
  }
  return examples;
}

}  // namespace

BuildFailure failure_of(Party party, const language::CompileError& error) {
  const bool is_programs_fault = party == Party::program && error.is_sources_fault;
  const bool is_helpers_fault = party != Party::program && error.is_sources_fault;
  return {party, is_programs_fault ? Verdict::compile_error : Verdict::judge_error,
          is_helpers_fault ? naming(party, error.message) : error.message, error.compiler_output};
}

Helpers::Helpers(RunContext context, std::optional<int> max_size)
    : context_(std::move(context)),
      max_size_(max_size),
      later_references_(context_.problem.reference_sources()) {
  admit_programs(context_.problem, context_.host);
  if (context_.problem.has_users_program()) read_sources();
}

void Helpers::leave_out(Party party, const problem::Source& source,
                        const language::CompileError& error) {
  const BuildFailure failure = failure_of(party, error);
  if (!source.is_users()) {
    warnings_.push_back(say("{}; it is left out", "{}. 이 파일은 쓰지 않습니다", failure.message));
  } else if (!failure_) {
    failure_ = failure;
  }
}

std::unique_ptr<Helper> Helpers::helper_for(const problem::Source& source, Party party) {
  try {
    return std::make_unique<Helper>(source, context_);
  } catch (const Error& error) {
    if (source.is_users()) throw;
    leave_out(
        party, source,
        {say("{}: {}", "{}: {}", text::escaped(source.file.filename().string()), error.message()),
         ""});
    return nullptr;
  }
}

void Helpers::read_sources() {
  if (std::exchange(has_read_sources_, true)) return;
  const problem::Problem& problem = context_.problem;
  while (!candidate_ && !later_references_.empty()) {
    candidate_ = helper_for(later_references_.front(), Party::reference);
    later_references_.erase(later_references_.begin());
  }
  for (const problem::Source& source : problem.generators) {
    if (auto helper = helper_for(source, Party::generator)) {
      generators_.push_back(std::move(helper));
    }
  }
  try {
    if (!problem.validators.empty()) validation_ = std::make_unique<Validation>(context_);
  } catch (const Error& error) {
    const problem::Source& source = problem.validators.front().source;
    if (source.is_users()) throw;
    leave_out(Party::validator, source,
              {say("cannot be run: {}", "실행 불가: {}", error.message()), ""});
  }
}

void Helpers::start() {
  read_sources();
  if (candidate_) candidate_->start_for_many_runs();
  for (const std::unique_ptr<Helper>& generator : generators_) generator->start_for_many_runs();
}

void Helpers::finish_generators() {
  std::erase_if(generators_, [&](const std::unique_ptr<Helper>& generator) {
    const std::optional<language::CompileError> error = generator->finish();
    if (error) leave_out(Party::generator, generator->origin(), *error);
    return error.has_value();
  });
}

void Helpers::finish_validation() {
  if (!validation_) return;
  Validation::Examples examples{"", [this] { return examples_from(generators_); }};
  for (const std::unique_ptr<Helper>& generator : generators_) {
    examples.stamp += generator->source().text;
  }
  const std::optional<language::CompileError> error = validation_->finish(examples, max_size_);
  if (!error) return;
  leave_out(Party::validator, context_.problem.validators.front().source, *error);
  validation_.reset();
}

void Helpers::finish_reference() {
  const problem::Problem& problem = context_.problem;
  if (const auto* const solver =
          problem.reference ? std::get_if<problem::Solver>(&*problem.reference) : nullptr) {
    reference_ = std::make_unique<Reference>(*solver);
  }
  while (candidate_) {
    candidate_->start_for_many_runs();
    const std::optional<language::CompileError> error = candidate_->finish();
    if (error) {
      leave_out(Party::reference, candidate_->origin(), *error);
    } else if (const auto fault =
                   fault_on_small_tests(candidate_->program(), candidate_->patience(), problem)) {
      leave_out(Party::reference, candidate_->origin(), {*fault, ""});
    } else {
      break;
    }
    for (candidate_.reset(); !candidate_ && !failure_ && !later_references_.empty();
         later_references_.erase(later_references_.begin())) {
      candidate_ = helper_for(later_references_.front(), Party::reference);
    }
  }
  if (!candidate_) return;
  // With only the user's own two programs and no tests, a fault in either is theirs to see.
  const bool is_audited =
      validation_ || !problem.groups.empty() || !candidate_->origin().is_users();
  auto audit = is_audited ? std::make_unique<Audit>(context_, *candidate_, later_references_,
                                                    validation_.get())
                          : nullptr;
  reference_ = std::make_unique<Reference>(std::move(candidate_), std::move(audit));
}

const std::optional<BuildFailure>& Helpers::finish() {
  if (std::exchange(is_finished_, true)) return failure_;
  start();
  finish_generators();
  finish_validation();
  finish_reference();
  return failure_;
}

Reference* Helpers::reference() {
  finish();
  return reference_.get();
}

const std::vector<std::unique_ptr<Helper>>& Helpers::generators() {
  finish();
  return generators_;
}

Validation* Helpers::validation() {
  finish();
  return validation_.get();
}

const problem::InputModel& Helpers::inputs() {
  if (context_.problem.inputs) return *context_.problem.inputs;
  return validation() != nullptr ? validation_->model() : problem::InputModel::unknown();
}

DoubtFinder& Helpers::doubt_finder() {
  if (!doubt_finder_) {
    doubt_finder_ = std::make_unique<DoubtFinder>(context_, reference(), inputs(), generators(),
                                                  std::bind_front(&Helpers::input_from, this));
  }
  return *doubt_finder_;
}

sandbox::MemoryFile Helpers::input_from(const problem::Source& maker) {
  const auto start_to_build = [&](problem::Source source) {
    if (makers_.contains(source.file)) return;
    source.arguments.clear();
    std::unique_ptr<Helper>& helper = makers_[source.file] = helper_for(source, Party::generator);
    if (helper) helper->start_for_many_runs();
  };
  start_to_build(maker);
  // The next is built meanwhile.
  for (const problem::Group& group : context_.problem.groups) {
    const auto next = std::ranges::find_if(group.tests, [&](const problem::Test& test) {
      return test.maker && !makers_.contains(test.maker->file);
    });
    if (next != group.tests.end()) start_to_build(next->maker.value_or(maker));
  }
  Helper* const helper = makers_[maker.file].get();
  const std::string name = text::escaped(maker.file.filename().string());
  if (helper == nullptr || helper->finish()) {
    makers_[maker.file].reset();
    throw problem::CheckerError(
        say("its generator {} cannot be built", "생성기 {} 파일을 빌드할 수 없습니다", name));
  }
  const Trial trial = helper->run_at_leisure(sandbox::MemoryFile(""), maker.arguments);
  if (trial.ruling.verdict == Verdict::accepted) return sandbox::MemoryFile(trial.outcome.output);
  throw problem::CheckerError(
      say("its generator {} failed: {}", "생성기 {}의 오류: {}", name, trial.ruling.message));
}

}  // namespace upsolve::judge
