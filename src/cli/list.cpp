#include "cli/list.hpp"

#include <nlohmann/json.hpp>

#include "catalogue/find.hpp"
#include "cli/console.hpp"
#include "cli/folder.hpp"
#include "cli/terminal.hpp"
#include "upsolve/upsolve.hpp"

namespace upsolve::cli {
namespace {

using text::say;

Json to_json(const ProblemInfo& problem, Language language) {
  Json sets = Json::array();
  for (const TestSetInfo& set : problem.test_sets) {
    Json& fields = sets.emplace_back(
        Json{{"number", set.number}, {"max_size", set.max_size}, {"seconds", set.seconds}});
    if (set.points > 0) fields["points"] = set.points;
    if (set.max_large_cases > 0) fields["max_large_cases"] = set.max_large_cases;
  }
  Json families = Json::array();
  for (const FamilyInfo& family : problem.families) {
    families.push_back({{"name", family.name}, {"about", family.about.in(language)}});
  }
  return {{"id", problem.id},
          {"title", problem.title.in(language)},
          {"origin", problem.origin},
          {"aliases", problem.aliases},
          {"min_size", problem.min_size},
          {"max_cases", problem.max_cases},
          {"memory_mb", problem.memory_mb},
          {"test_sets", sets},
          {"families", families},
          {"max_solve_size", problem.max_solve_size}};
}

Message describe(const ProblemInfo& problem, const TestSetInfo& set) {
  Message line = say("size {} to {}", "크기 {}~{}", problem.min_size, set.max_size);
  if (set.max_large_cases > 0) {
    line = say("{} (above {} in at most {} cases)", "{} ({} 초과는 최대 {}개)", line,
               problem.test_sets.front().max_size, set.max_large_cases);
  }
  line = say("{}, {} s", "{}, {}초", line, set.seconds);
  return set.points > 0 ? say("{}, {} points", "{}, {}점", line, set.points) : line;
}

std::string details(const ProblemInfo& problem, Language language) {
  std::string names = problem.id;
  for (const std::string& alias : problem.aliases) names += ", " + alias;
  Rows facts = limits_of(problem, language);
  facts.insert(facts.begin(), {say("Names", "이름").in(language), names});
  Rows families;
  for (const FamilyInfo& family : problem.families) {
    families.push_back({family.name, family.about.in(language)});
  }
  return say("{} ({})\n{}\nFamilies for `upsolve gen {} --family F`:\n{}",
             "{} ({})\n{}\n`upsolve gen {} --family F`의 입력 유형:\n{}", problem.title,
             problem.origin, screen().table(facts, 2), problem.id, screen().table(families, 2))
      .in(language);
}

}  // namespace

Rows limits_of(const ProblemInfo& problem, Language language) {
  Rows facts;
  const auto add = [&](const Message& name, const Message& value) {
    facts.push_back({name.in(language), value.in(language)});
  };
  add({"Cases", "케이스"}, problem.max_cases == 1 ? say("one, with no T", "하나 (T 없음)")
                                                  : say("1 to {}", "1~{}개", problem.max_cases));
  add({"Memory", "메모리"}, say("{} MB", "{} MB", problem.memory_mb));
  for (const TestSetInfo& set : problem.test_sets) {
    add(say("Test set {}", "테스트 세트 {}", set.number), describe(problem, set));
  }
  return facts;
}

Status run_list(const Arguments& arguments, Console& console) {
  if (const auto folder = folder_of(arguments)) return list_folder(*folder, arguments, console);
  for (const std::string_view option : {"--name", "--year", "--round"}) {
    if (!arguments.has(option)) continue;
    throw UsageError(say("{} searches a folder, and none is given",
                         "{}은(는) 폴더 안을 찾는 옵션입니다. 폴더를 지정하세요", option));
  }
  const Language language = console.language();
  const bool just_one = arguments.has("PROBLEM");
  const std::vector<ProblemInfo> listed =
      just_one ? std::vector{find_problem(arguments.text("PROBLEM"))} : problems();
  if (console.wants_json()) {
    Json all = Json::array();
    for (const ProblemInfo& problem : listed) all.push_back(to_json(problem, language));
    print_json({{"problems", all}});
  } else if (just_one) {
    print(details(listed.front(), language));
  } else {
    Rows rows;
    for (const ProblemInfo& problem : listed) {
      rows.push_back({problem.id, problem.title.in(language), problem.origin});
    }
    print(screen().table(rows, 0));
  }
  return Status::done;
}

}  // namespace upsolve::cli
