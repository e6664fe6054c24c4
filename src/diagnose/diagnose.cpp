#include "diagnose/diagnose.hpp"

#include "diagnose/examine.hpp"
#include "diagnose/stored_test.hpp"

namespace upsolve::diagnose {
namespace {

class BuiltIn final : public problem::InputModel {
 public:
  explicit BuiltIn(const builtin::AnyDefinition& problem)
      : problem_(problem), facts_(problem.facts()) {}

  [[nodiscard]] bool has_case_count() const override { return facts_.has_case_count(); }
  [[nodiscard]] Cases cases_of(text::Source& input) const override {
    return builtin::cases_of(problem_, input);
  }

  [[nodiscard]] bool has_room(CaseSpan cases, const std::string& next) const override {
    const int most_large = facts_.test_sets.back().max_large_cases;
    return std::ssize(cases) < facts_.max_cases &&
           (most_large == 0 || std::ssize(cases) < most_large ||
            size_of(problem_, next) <= facts_.test_sets.front().max_size);
  }

  [[nodiscard]] std::size_t family_count() const override { return problem_.families().size(); }
  [[nodiscard]] int min_size() const override { return facts_.min_size; }
  [[nodiscard]] int max_size() const override { return facts_.test_sets.back().max_size; }
  [[nodiscard]] std::string make_case(std::size_t family, algo::Random& random,
                                      int size) const override {
    return builtin::make_case(problem_, family, random, size);
  }

  [[nodiscard]] std::int64_t value_count(const std::string& one_case) const override {
    return builtin::value_count(problem_, one_case);
  }
  [[nodiscard]] algo::Neighbours<std::string> smaller(const std::string& one_case) const override {
    return smaller_cases(problem_, one_case);
  }

 private:
  const builtin::AnyDefinition& problem_;
  const builtin::Facts& facts_;
};

}  // namespace

Diagnosis diagnose(const problem::Task& task, const problem::InputModel* format,
                   language::Program& program, const judge::Failure& failure,
                   std::optional<double> budget_seconds, const judge::OnStep& on_step) {
  if (failure.trial.ruling.verdict == judge::Verdict::judge_error) return {};
  if (task.problem == nullptr) {
    return diagnose_folder(task, format, program, failure, budget_seconds, on_step);
  }
  const BuiltIn model(*task.problem);
  const auto file_of = [&](CaseSpan cases) { return sandbox::MemoryFile(model.input_of(cases)); };
  const Oracle oracle{[&](CaseSpan cases, const sandbox::Limits& limits) {
                        return judge::try_program(task, program, file_of(cases), limits);
                      },
                      [&](CaseSpan cases) { return judge::answer(task, file_of(cases)); }};
  return examine({model, oracle, program, failure, on_step, &task}, budget_seconds);
}

}  // namespace upsolve::diagnose
