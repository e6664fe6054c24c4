#include "catalogue/problem_of.hpp"

#include <algorithm>
#include <functional>
#include <span>

#include "catalogue/layouts.hpp"
#include "catalogue/test_files.hpp"
#include "checker/programs.hpp"
#include "checker/tokens.hpp"
#include "judge/grading.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

using judge::Verdict;
using sandbox::kMegabyte;
using text::say;
using SharedReferee = std::shared_ptr<const Referee>;

// A test whose answer is not a mere example; null if there is none.
SharedReferee model_in(const Package& package, const Checkers& checkers) {
  for (const FileGroup& set : package.sets) {
    for (const TestFiles& test : set.tests) {
      if (test.is_example || test.fault()) continue;
      return std::make_shared<const Referee>(test, checkers, package.layout);
    }
  }
  return nullptr;
}

// An example serves if the checker accepts its output, or if that is a placeholder like the
// model's.
std::optional<Message> obstacle_to(const Referee& referee, const SharedReferee& model) {
  if (referee.test().fault() || !referee.test().is_example) return referee.test().fault();
  const Verdict verdict = referee.verdict_on_answer();
  if (verdict == Verdict::accepted ||
      (verdict == Verdict::wrong_answer && model && model->verdict_on_answer() == verdict)) {
    return std::nullopt;
  }
  return say("the checker cannot work from this sample's output",
             "체커가 이 예제의 출력을 정답 파일로 쓸 수 없습니다");
}

problem::Key key_of(const SharedReferee& referee) {
  const auto answer = [referee] { return referee->test().answer.read(); };
  const auto expected = [referee, answer] {
    return referee->verdict_on_answer() == Verdict::accepted ? answer() : "";
  };
  return {answer, expected, std::bind_front(&Referee::check, referee),
          referee->test().answer.bytes()};
}

problem::Interactor interactor_of(const SharedReferee& referee) {
  const auto hear = [referee](std::string_view words) {
    return referee->check(referee->test().input.read(), referee->test().answer.read(), words);
  };
  return {std::bind_front(&Referee::interact, referee), hear};
}

problem::Test test_of(const SharedReferee& referee, const SharedReferee& model,
                      bool is_interactive) {
  const TestFiles& files = referee->test();
  problem::Test test{.name = files.name,
                     .write_input = [](const text::Sink&) {},
                     .obstacle = [referee, model] { return obstacle_to(*referee, model); },
                     .is_spare = files.is_example && !files.fault()};
  if (is_interactive) {
    test.interactor = std::make_shared<const problem::Interactor>(interactor_of(referee));
    return test;
  }
  test.write_input = [referee](const text::Sink& sink) { sink(referee->test().input.read()); };
  test.key = key_of(referee);
  test.input_files.assign(files.input.parts().begin(), files.input.parts().end());
  return test;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the package's folders.
double points_of(const std::string& group, const problem::Grading& node) {
  if (node.rule == problem::Grading::Rule::test || node.is_ignored) return 0;
  if (node.name == group) return judge::best_score(node);
  double points = 0;
  for (const problem::Grading& part : node.parts) points += points_of(group, part);
  return points;
}

// Copies of an input often differ in their spacing.
bool has_input(const TestFiles& test, std::string_view input) {
  const std::size_t bytes = test.input.bytes();
  const bool is_near = bytes <= 4 * input.size() + 64 && input.size() <= 4 * bytes + 64;
  if (test.input.fault() || !is_near) return false;
  const TokenRules exact{.case_sensitive = true};
  return compare_tokens(test.input.read(), input, exact).accepted();
}

struct Match {
  const FileGroup* set;
  TestFiles test;
};

Match match_for(const Package& package, text::Source& source) {
  if (package.is_interactive) {
    throw UsageError(say("{} is interactive, so it has no input or output to give; judge a program",
                         "{}은(는) 인터랙티브 문제여서 입력과 출력을 따로 줄 수 없습니다. "
                         "프로그램을 채점하세요",
                         text::escaped(package.entry.folder.string())));
  }
  std::string input = read_all(source);
  std::optional<Match> found;
  for (const FileGroup& set : package.sets) {
    for (const TestFiles& test : set.tests) {
      std::error_code ignored;
      const std::vector<Path>& parts = test.input.parts();
      // Two tests may have one input, and differ in their flags.
      const bool is_its_file = parts.size() == 1 && equivalent(parts[0], source.name(), ignored);
      if (is_its_file || (!found && has_input(test, input))) found = {&set, test};
    }
  }
  if (found) return *found;
  const Path answer = answer_beside(source.name());
  if (answer.empty() || !is_file(answer)) {
    throw InputError(InputError::Kind::malformed, {.source = source.name()},
                     say("its answer is not known: it is none of the problem's tests, and is not "
                         "a NAME.in with NAME.ans beside it",
                         "정답을 알 수 없습니다. 이 문제의 테스트가 아니고, NAME.in 옆에 "
                         "NAME.ans가 있는 것도 아닙니다"));
  }
  const TestFiles& last = package.sets.back().tests.back();
  return {&package.sets.back(),
          {"input", DataFile::of_text(std::move(input)), DataFile::at(answer), last.flags,
           last.checker}};
}

void require_supported(const Package& package) {
  if (package.unsupported.empty()) return;
  Message features = package.unsupported.front();
  for (const Message& feature : std::span(package.unsupported).subspan(1)) {
    features = say("{}; {}", "{}, {}", features, feature);
  }
  throw UsageError(say("{} needs what upsolve does not support: {}",
                       "{}에 upsolve가 지원하지 않는 기능이 있습니다: {}",
                       text::escaped(package.entry.folder.string()), features));
}

CheckResult check_by(const Package& package, const Checkers& checkers, text::Source& input,
                     text::Source& output) {
  const Referee referee(match_for(package, input).test, checkers, package.layout);
  for (const std::shared_ptr<const Checker>& checker : checkers) checker->build();
  if (const std::optional<Message> reason = obstacle_to(referee, model_in(package, checkers))) {
    throw InputError(InputError::Kind::unreadable, {.source = input.name()}, *reason);
  }
  const TestFiles& test = referee.test();
  CheckResult result =
      referee.check(test.input.read(), test.answer.read(), read_all(output)).result;
  if (result.rejection) result.rejection->place.source = output.name();
  return result;
}

}  // namespace

problem::Task task_of(const Package& package) {
  require_supported(package);
  Checkers checkers;
  for (const Path& source : package.checkers) {
    checkers.push_back(std::make_shared<const Checker>(source, package));
  }
  problem::Task task{.id = folder_name(package.entry.folder),
                     .memory_mb = package.memory_mb,
                     .folder = package.entry.folder,
                     .is_interactive = package.is_interactive,
                     .grading = package.grading,
                     .warnings = package.warnings};
  const SharedReferee model = model_in(package, checkers);
  std::int64_t output_bytes = sandbox::Limits().output_bytes;
  for (const FileGroup& set : package.sets) {
    problem::Group& group = task.groups.emplace_back(
        problem::Group{.name = set.name,
                       .title = {text::escaped(set.title.english), text::escaped(set.title.korean)},
                       .points = points_of(set.name, package.grading),
                       .seconds = set.seconds.value_or(package.seconds),
                       .is_sample = set.is_sample});
    for (const TestFiles& test : set.tests) {
      group.tests.push_back(test_of(std::make_shared<const Referee>(test, checkers, package.layout),
                                    model, package.is_interactive));
      output_bytes = std::max(output_bytes, 2 * static_cast<std::int64_t>(test.answer.bytes()));
    }
  }
  task.output_bytes = package.output_mb ? *package.output_mb * kMegabyte : output_bytes;
  task.check = [package, checkers](text::Source& input, text::Source& output) {
    return check_by(package, checkers, input, output);
  };
  if (checkers.empty()) return task;
  task.prepare = [checkers] {
    for (const std::shared_ptr<const Checker>& checker : checkers) checker->build();
  };
  return task;
}

Package with_only(const Package& package, text::Source& input) {
  require_supported(package);
  Match match = match_for(package, input);
  match.test.name = "input";
  Package narrow = package;
  narrow.sets = {{.name = "input",
                  .title = {"Input", "입력"},
                  .tests = {match.test},
                  .is_sample = true,
                  .seconds = match.set->seconds}};
  narrow.grading = grading_of(narrow.sets.front(), problem::Grading::Rule::all_or_nothing);
  return narrow;
}

}  // namespace upsolve::catalogue
