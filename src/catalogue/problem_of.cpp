#include "catalogue/problem_of.hpp"

#include <span>

#include "algo/hash.hpp"
#include "catalogue/checkers.hpp"
#include "catalogue/given_input.hpp"
#include "catalogue/statements/stated_judging.hpp"
#include "catalogue/statements/statement.hpp"
#include "text/characters.hpp"

namespace upsolve::catalogue {
namespace {

using text::say;

// NOLINTNEXTLINE(misc-no-recursion): as deep as the package's folders.
double points_of(const std::string& group, const problem::Grading& node) {
  if (node.rule == problem::Grading::Rule::test || node.is_ignored) return 0;
  if (node.name == group) return node.best_score();
  double points = 0;
  for (const problem::Grading& part : node.parts) points += points_of(group, part);
  return points;
}

std::optional<Message> refusal_of(const Package& package) {
  if (package.unsupported.empty()) return std::nullopt;
  Message features = package.unsupported.front();
  for (const Message& feature : std::span(package.unsupported).subspan(1)) {
    features = say("{}; {}", "{}, {}", features, feature);
  }
  return say("{} needs what upsolve does not support: {}",
             "{}에 upsolve가 지원하지 않는 기능이 있습니다: {}",
             text::escaped(package.entry.folder.string()), features);
}

problem::Test test_of(const TestFiles& files, const Checkers& checkers) {
  problem::Test test{
      .name = files.name,
      .write_input = [input = files.input](const text::Sink& sink) { input.write_to(sink); },
      .maker = files.maker,
      .input_bytes = files.input.bytes(),
      .answer_bytes = files.answer.bytes(),
      .checker = checkers.for_test(files),
      .fault = files.fault(),
      .is_example = files.is_example};
  if (files.has_answer) test.answer = [answer = files.answer] { return answer.read(); };
  // An interactor's input is not the program's.
  if (test.checker->as_interactor() != nullptr) return test;
  test.input_hint.files.assign(files.input.parts().begin(), files.input.parts().end());
  return test;
}

// Of all that decides how long a right program takes, and that it is right.
std::string stamp_of(const Package& package) {
  std::uint64_t hash = algo::hash_of(std::to_string(package.memory_mb));
  const auto add = [&](const std::vector<Path>& files) {
    for (const Path& file : files) {
      std::error_code ignored;
      const auto saved = last_write_time(file, ignored).time_since_epoch().count();
      hash = algo::hash_of(
          text::format("{} {} {}", file.filename().string(), file_size(file, ignored), saved),
          hash);
    }
  };
  for (const Path& checker : package.checkers) {
    add(is_folder(checker) ? entries_of(checker) : std::vector{checker});
  }
  for (const FileGroup& set : package.sets) {
    for (const TestFiles& test : set.tests) {
      add(test.input.parts());
      add(test.answer.parts());
      hash = algo::hash_of(text::joined(test.flags, " "), hash);
    }
  }
  return std::to_string(hash);
}

problem::Group empty_group(const FileGroup& set, const Package& package) {
  return {.name = set.name,
          .title = {text::escaped(set.title.english), text::escaped(set.title.korean)},
          .points = points_of(set.name, package.grading),
          .seconds = set.seconds.value_or(package.seconds),
          .is_sample = set.is_sample};
}

}  // namespace

problem::Problem problem_of(Package loaded) {
  const auto package = std::make_shared<const Package>(std::move(loaded));
  const Entry& entry = package->entry;
  const Checkers checkers(package);
  problem::Problem problem{
      .id = id_of(entry),
      .name = entry.name.empty() ? folder_name(entry.folder) : entry.name,
      .argument = entry.folder,
      .title = doc::untranslated(entry.title),
      .origin = entry.source,
      .location = problem::Location{entry.folder, std::string(name_of(package->layout))},
      .link = entry.link,
      .tags = entry.tags,
      .level = entry.level,
      .limits = {.seconds = package->seconds,
                 .memory_mb = package->memory_mb,
                 .java_class = package->java_class,
                 .input_file = package->input_file,
                 .output_file = package->output_file,
                 .allowances = package->allowances,
                 .site = package->site},
      .grading = package->grading,
      .checker = checkers.for_other_inputs(),
      .solved_programs = package->solved_programs,
      .generators = package->generators,
      .validators = package->validators,
      .wrong_programs = package->wrong_programs,
      .statement = [package](Language language) { return statement_of(*package, language); },
      .editorial = [package](Language language) { return editorial_of(*package, language); },
      .warnings = package->warnings,
      .refusal = refusal_of(*package)};
  problem.set_references(package->references);
  if (package->output_mb) problem.limits.output_bytes = *package->output_mb * sandbox::kMegabyte;
  for (const FileGroup& set : package->sets) {
    problem::Group& group = problem.groups.emplace_back(empty_group(set, *package));
    for (const TestFiles& test : set.tests) group.tests.push_back(test_of(test, checkers));
  }
  problem.leaves_out_tests = package->leaves_out_tests;
  if (package->lacks_checker) problem.many_answers = "";
  problem.time_rule = package->time_rule;
  if (problem.time_rule) problem.time_rule->tests_stamp = stamp_of(*package);
  problem.group_for = [package, checkers](text::Source& input) {
    const MatchedTest match = match_for(*package, input);
    return problem::Group::of_users_input(test_of(match.test, checkers),
                                          empty_group(match.set, *package));
  };
  if (package->layout == Layout::plain || package->layout == Layout::archive) {
    judge_as_stated(*package, problem);
  }
  if (entry.has_function() && !problem.limits.call && !problem.refusal) {
    problem.refusal =
        say("{}: its statement has no example that upsolve can read as a call of a function",
            "{}: 지문에 함수 호출로 읽을 수 있는 예제가 없습니다", text::escaped(problem.name));
  }
  return problem;
}

void change_groups(problem::Problem& problem, const std::function<void(problem::Group&)>& change) {
  for (problem::Group& group : problem.groups) change(group);
  if (!problem.group_for) return;
  problem.group_for = [change, unchanged = std::move(problem.group_for)](text::Source& input) {
    problem::Group group = unchanged(input);
    change(group);
    return group;
  };
}

void check_with(const std::shared_ptr<const problem::Checker>& checker, problem::Problem& problem) {
  problem.checker = checker;
  problem.many_answers.reset();
  change_groups(problem, [checker](problem::Group& group) {
    for (problem::Test& test : group.tests) test.checker = checker;
  });
}

void set_time_limit(problem::Problem& problem, double seconds) {
  problem.limits.seconds = seconds;
  change_groups(problem, [seconds](problem::Group& group) {
    group.seconds = group.python_seconds = seconds;
  });
  drop_time_rule(problem);
}

void drop_time_rule(problem::Problem& problem) {
  if (!problem.time_rule) return;
  const std::string outdated = problem.time_rule->warning.english;
  std::erase_if(problem.warnings, [&](const Message& one) { return one.english == outdated; });
  problem.time_rule.reset();
}

}  // namespace upsolve::catalogue
