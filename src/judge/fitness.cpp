#include "judge/fitness.hpp"

#include "judge/examples.hpp"
#include "text/characters.hpp"

namespace upsolve::judge {
namespace {

// One whose answer is not a mere example; null if there is none.
const problem::Test* first_real_test(const problem::Problem& problem) {
  for (const problem::Group& group : problem.groups) {
    for (const problem::Test& test : group.tests) {
      if (!test.is_example && !test.fault && test.answer && !test.maker) return &test;
    }
  }
  return nullptr;
}

}  // namespace

void admit_programs(const problem::Problem& problem, const sandbox::Host& host) {
  if (problem.programs_from.empty()) return;
  host.admit(text::say("the programs that come with the collection {}",
                       "컬렉션 {}에 딸린 프로그램이", text::quoted(problem.programs_from)));
}

void prepare_checkers(const problem::Problem& problem, const sandbox::Host& host) {
  admit_programs(problem, host);
  for (const problem::Group& group : problem.groups) {
    for (const problem::Test& test : group.tests) test.checker->prepare(host);
  }
  problem.checker->prepare(host);
}

Verdict verdict_on_answer(const problem::Test& test, const sandbox::Host& host) {
  if (test.checker->traits().has_one_answer || test.maker) return Verdict::accepted;
  try {
    const bool is_right =
        test.checker->check_answer(host, {test.input(), test.answer()}).accepted();
    return is_right ? Verdict::accepted : Verdict::wrong_answer;
  } catch (const problem::CheckerError&) {
    return Verdict::judge_error;
  }
}

// An example serves if the checker accepts its output, or if that is a placeholder like those of
// the real tests.
std::optional<Message> obstacle_to(const problem::Test& test, const problem::Problem& problem,
                                   const sandbox::Host& host) {
  if (test.fault || !test.is_example) return test.fault;
  const Verdict verdict = verdict_on_answer(test, host);
  const problem::Test* const real = first_real_test(problem);
  if (verdict == Verdict::accepted || (verdict == Verdict::wrong_answer && real != nullptr &&
                                       verdict_on_answer(*real, host) == verdict)) {
    return std::nullopt;
  }
  return text::say("the checker cannot work from this sample's output",
                   "체커가 이 예제의 출력을 정답 파일로 쓸 수 없습니다");
}

std::optional<Message> fault_on_small_tests(language::Program& program,
                                            const sandbox::Limits& limits,
                                            const problem::Problem& problem) {
  for (const problem::Test* const test : small_tests_of(problem)) {
    if (!test->answer || obstacle_to(*test, problem, program.host())) continue;
    const Ruling ruling =
        try_program(program, test->input(), limits, {*test->checker, test->answer}).ruling;
    const bool is_wrong = ruling.verdict == Verdict::wrong_answer && !problem.many_answers;
    if (!is_wrong && ruling.verdict != Verdict::runtime_error) continue;
    return text::say("{} fails {}: {}", "{} 파일이 {} 테스트를 통과하지 못합니다: {}",
                     text::escaped(program.source().path), text::escaped(test->name),
                     ruling.message);
  }
  return std::nullopt;
}

std::unique_ptr<Helper> usable_helper(const problem::Source& source, const RunContext& context) {
  try {
    return std::make_unique<Helper>(source, context);
  } catch (const UsageError&) {
    return nullptr;
  } catch (const InputError&) {
    return nullptr;
  }
}

std::vector<std::unique_ptr<Helper>> sound_helpers(const std::vector<problem::Source>& sources,
                                                   const RunContext& context) {
  constexpr std::size_t kMostHelpers = 2;
  std::vector<std::unique_ptr<Helper>> helpers;
  for (const problem::Source& source : sources) {
    if (helpers.size() == kMostHelpers) break;
    if (std::unique_ptr<Helper> helper = usable_helper(source, context)) {
      helpers.emplace_back(std::move(helper))->start_for_many_runs();
    }
  }
  std::erase_if(helpers, [&](const std::unique_ptr<Helper>& one) {
    return one->finish() || fault_on_small_tests(one->program(), one->patience(), context.problem);
  });
  return helpers;
}

}  // namespace upsolve::judge
