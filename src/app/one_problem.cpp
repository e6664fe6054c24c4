#include "app/one_problem.hpp"

#include "app/check.hpp"
#include "app/described.hpp"
#include "app/replay.hpp"
#include "library/input.hpp"
#include "text/characters.hpp"
#include "text/plain_text.hpp"

namespace upsolve::app {

using text::say;

ProblemTools::ProblemTools(problem::Problem problem, const sandbox::Host& host)
    : problem_(std::move(problem)),
      helpers_(judge::RunContext::without_program(problem_, cache_, host), std::nullopt) {}

void ProblemTools::fail_for_lack(const text::Phrase& part, const char* option) const {
  Message lack = say("{0} has no {1} that can be used; `{2}` gives it one",
                     "{0}에는 쓸 수 있는 {1} 없습니다. `{2}` 명령으로 추가할 수 있습니다",
                     text::escaped(problem_.name), part,
                     upsolve_command(text::format("problem set {} {} SOURCE",
                                                  path_word(problem_.argument), option)));
  for (const Message& warning : helpers_.warnings()) lack = say("{}; {}", "{}. {}", lack, warning);
  throw UsageError(lack);
}

// A generator's inputs are its author's own, but have no size that could be asked for.
std::string ProblemTools::input(std::uint64_t seed, std::optional<int> size,
                                std::optional<int> cases) {
  constexpr int kUsualSize = 10;
  if (inputs().maker) return input_from(inputs(), {problem_.name, seed, size, cases});
  const auto& generators = helpers_.generators();
  if (generators.empty()) fail_for_lack({"generator or validator", "생성기나 검증기가"}, "--gen");
  judge::Helper& generator = *generators[seed % generators.size()];
  if (cases || (size && !generator.origin().takes_size)) {
    throw UsageError(say("{} has only generators, which take no --size or --cases",
                         "{}에는 생성기만 있어서 --size와 --cases를 쓸 수 없습니다",
                         text::escaped(problem_.name)));
  }
  judge::Trial trial = generator.generate(seed, size.value_or(kUsualSize));
  if (trial.ruling.verdict == judge::Verdict::accepted) return std::move(trial.outcome.output);
  throw sandbox::SystemError(
      say("the generator failed: {}", "생성기가 실패했습니다: {}", trial.ruling.message));
}

std::string ProblemTools::input_of_test(const std::string& name) {
  const problem::Test& test = problem_.test_named(name);
  if (test.fault) throw UsageError(*test.fault);
  try {
    return (test.maker ? helpers_.input_from(*test.maker) : test.input()).text();
  } catch (const problem::CheckerError& error) {
    throw sandbox::SystemError(error.message());
  }
}

Validation ProblemTools::validation_of(const std::string& name, const std::string& input) {
  judge::Validation* const validation = helpers_.validation();
  if (validation == nullptr && !problem_.inputs) {
    fail_for_lack({"validator", "검증기가"}, "--validator");
  }
  if (validation == nullptr) return validation_by(inputs(), name, input);
  const std::optional<Message> objection = validation->objection_to(sandbox::MemoryFile(input));
  if (objection) return {Finding{{name}, *objection}};
  return sizes_in(inputs(), input);
}

std::string ProblemTools::answer_to(const std::string& input) {
  if (helpers_.reference() == nullptr && !helpers_.finish()) {
    fail_for_lack({"reference", "기준 풀이가"}, "--against");
  }
  try {
    return reference_answer(helpers_, sandbox::MemoryFile(input));
  } catch (const problem::CheckerError& error) {
    throw sandbox::SystemError(error.message());
  }
}

std::string text_of(const Input& input, std::string& name) {
  text::Source source = InputOpener::open(input);
  name = source.name();
  return text::typed_text(text::plain_text(source));
}

}  // namespace upsolve::app
