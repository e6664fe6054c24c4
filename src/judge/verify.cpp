#include "judge/verify.hpp"

#include <algorithm>
#include <functional>

#include "catalogue/problem_of.hpp"
#include "checker/spoil.hpp"
#include "judge/interaction.hpp"
#include "sandbox/interrupt.hpp"
#include "text/characters.hpp"

namespace upsolve::catalogue {
namespace {

using problem::Assessment;
using problem::CheckerError;
using text::say;
using Assess = std::function<Assessment(std::string_view output)>;

struct Spoiled {
  text::Phrase name;
  std::string output;
  // Otherwise some problems may allow it.
  bool is_surely_wrong = true;
};

class Verifier {
 public:
  Verifier(const Package& package, Verification& result) : package_(package), result_(result) {}

  void try_test(const problem::Test& test) {
    name_ = text::escaped(test.name);
    if (const std::optional<Message> reason = test.obstacle()) return note(*reason);
    if (test.interactor) {
      return try_spoiled(test.interactor->hear, {{{"nonsense", "엉터리 출력"}, nonsense_for("")},
                                                 {{"silence", "빈 출력"}, ""}});
    }
    if (!test.key) return;
    std::string input;
    test.write_input([&](std::string_view piece) { input += piece; });
    const std::string answer = test.key->answer();
    const Assess assess = [&](std::string_view output) {
      return test.key->check(input, answer, output);
    };
    const bool is_google = package_.layout == Layout::google;
    const bool has_one_answer = package_.checkers.empty();
    std::vector<Spoiled> spoiled{{{"nonsense", "엉터리 출력"}, nonsense_for(answer), is_google}};
    if (try_answer(assess, answer) && cut_short(answer) != answer) {
      spoiled.push_back({{"an answer cut short", "끝이 잘린 답"}, cut_short(answer), is_google});
    }
    // The Kattis format gives its tolerance to whole numbers too.
    if (has_one_answer) {
      spoiled.push_back({{"an altered answer", "살짝 바꾼 답"}, altered(answer), is_google});
    }
    try_spoiled(assess, spoiled);
  }

 private:
  void note(const Message& words) {
    result_.notes.push_back(say("{}: {}", "{}: {}", name_, words));
  }

  bool try_answer(const Assess& assess, std::string_view answer) {
    const std::optional<Finding> rejection = assess(answer).result.rejection;
    result_.accepts_answers = result_.accepts_answers.value_or(true) && !rejection;
    if (!rejection) return true;
    note(say("its answer file is rejected, as a placeholder would be: {}",
             "정답 파일이 오답으로 판정됩니다. 실제 답이 아닌 자리 표시용일 수 있습니다: {}",
             rejection->cause));
    return false;
  }

  void try_spoiled(const Assess& assess, const std::vector<Spoiled>& outputs) {
    std::optional<Message> failure;
    bool rejects_any = false;
    for (const Spoiled& spoiled : outputs) {
      try {
        const Assessment assessment = assess(spoiled.output);
        if (!assessment.result.accepted() || assessment.points == 0 || assessment.share == 0) {
          rejects_any = true;
          continue;
        }
        const Message words = say("it accepts {}", "{}을(를) 정답으로 판정합니다", spoiled.name);
        result_.rejects_spoiled = false;
        if (spoiled.is_surely_wrong) throw Error(say("{}: {}", "{}: {}", name_, words));
        note(words);
      } catch (const CheckerError& error) {
        failure = error.message();
        note(say("{} gets JE: {}", "{}에 JE가 나옵니다: {}", spoiled.name, error.message()));
      }
    }
    result_.rejects_spoiled = result_.rejects_spoiled.value_or(true) && !failure;
    if (failure && !rejects_any) throw CheckerError(*failure);
  }

  const Package& package_;
  Verification& result_;
  std::string name_;
};

void try_package(const Package& package, Verification& result) {
  const problem::Task task = task_of(package);
  if (task.prepare) task.prepare();
  Verifier verifier(package, result);
  for (const problem::Group& group : task.groups) {
    for (const problem::Test& test : group.tests) {
      sandbox::throw_if_interrupted();
      verifier.try_test(test);
    }
  }
  if (result.rejects_spoiled.has_value()) return;
  result.fault = say("none of the tests can be judged", "채점할 수 있는 테스트가 없습니다");
}

}  // namespace

Verification verify(const Path& folder) {
  Verification result;
  try {
    const Package package = load(folder);
    result = {.loads = true,
              .layout = package.layout,
              .is_interactive = package.is_interactive,
              .notes = package.warnings};
    for (const FileGroup& set : package.sets) {
      for (const TestFiles& test : set.tests) {
        if (test.fault()) result.missing.push_back(test.name);
      }
    }
    try_package(package, result);
  } catch (const sandbox::SystemError&) {
    throw;
  } catch (const Error& error) {
    result.fault = error.message();
  }
  return result;
}

}  // namespace upsolve::catalogue
