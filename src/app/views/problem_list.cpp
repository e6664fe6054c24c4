#include <algorithm>

#include "app/views/views.hpp"
#include "app/views/wording.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::app {
namespace {

using doc::untranslated;
using text::say;

Message title_and_origin(const ListedProblem& problem) {
  if (problem.origin.empty()) return problem.title;
  return say("{} ({})", "{} ({})", problem.title, problem.origin);
}

doc::Blocks menu_of(const std::vector<ListedProblem>& problems) {
  doc::Table table{.is_flush = true};
  for (const ListedProblem& problem : problems) {
    table.rows.push_back({{untranslated(problem.name)},
                          {problem.title},
                          {untranslated(problem.origin)},
                          {problem.is_solved ? kSolvedMark.message() : Message{}}});
  }
  return {without_empty_columns(table)};
}

doc::Blocks details_of(const ListedProblem& problem) {
  const ProblemInfo info = problem.info.value_or(ProblemInfo{});
  std::string names = problem.name;
  for (const std::string& alias : info.aliases) names += ", " + alias;
  problem::Facts facts = problem.limits;
  facts.insert(facts.begin(), {say("Names", "이름"), untranslated(names)});
  problem::Facts families;
  for (const FamilyInfo& family : info.families) {
    families.emplace_back(untranslated(family.name), family.about);
  }
  return {doc::Heading{title_and_origin(problem)}, table_of(facts),
          doc::Heading{say("Families for `upsolve gen {} --family F`:",
                           "`upsolve gen {} --family F`의 입력 유형:", problem.name)},
          table_of(families)};
}

std::string argument_for(const ListedProblem& problem) {
  return text::shell_word(problem.argument());
}

// One line each and never wrapped, for grep and for copying the path.
doc::Blocks lines_of(const std::vector<ListedProblem>& problems) {
  int width = 0;
  for (const ListedProblem& problem : problems) {
    width = std::max(width, text::display_width(argument_for(problem)));
  }
  doc::Blocks lines;
  for (const ListedProblem& problem : problems) {
    lines.emplace_back(doc::Line{{{untranslated(text::padded(argument_for(problem), width + 2))},
                                  {title_and_origin(problem)}}});
    auto& spans = std::get<doc::Line>(lines.back()).spans;
    if (!problem.level.empty()) {
      spans.push_back({untranslated("  " + text::escaped(problem.level)), doc::Role::blank});
    }
    if (problem.is_solved) spans.push_back({say("  {}", "  {}", kSolvedMark), doc::Role::chosen});
    if (problem.reference && problem.lacks_reference()) {
      spans.push_back({say("  [{}]", "  [{}]", problem.reference->mark()), doc::Role::blank});
    }
  }
  return lines;
}

Json fields_of(const ProblemInfo& info, Language language) {
  Json sets = Json::array();
  for (const TestSetInfo& set : info.test_sets) {
    Json& fields = sets.emplace_back(
        Json{{"number", set.number}, {"max_size", set.max_size}, {"seconds", set.seconds}});
    if (set.points > 0) fields["points"] = set.points;
    if (set.max_large_cases > 0) fields["max_large_cases"] = set.max_large_cases;
  }
  Json families = Json::array();
  for (const FamilyInfo& family : info.families) {
    families.push_back({{"name", family.name}, {"about", family.about.in(language)}});
  }
  return {{"aliases", info.aliases},
          {"min_size", info.min_size},
          {"max_cases", info.max_cases},
          {"memory_mb", info.memory_mb},
          {"test_sets", sets},
          {"families", families},
          {"max_solve_size", info.max_solve_size}};
}

}  // namespace

doc::Blocks blocks_of(const ProblemList& list) {
  if (list.form == ProblemList::Form::details && !list.problems.empty()) {
    return details_of(list.problems.front());
  }
  return list.form == ProblemList::Form::menu ? menu_of(list.problems) : lines_of(list.problems);
}

Json to_json(const ProblemList& list, Language language) {
  Json all = Json::array();
  for (const ListedProblem& problem : list.problems) {
    Json& fields = all.emplace_back(Json{{"id", problem.name}});
    if (!problem.folder.empty()) fields["folder"] = problem.folder;
    fields["title"] = problem.title.in(language);
    if (problem.year) fields["year"] = *problem.year;
    if (!problem.origin.empty()) fields["origin"] = problem.origin;
    if (!problem.round.empty()) fields["round"] = problem.round;
    if (!problem.collection.empty()) fields["collection"] = problem.collection;
    if (!problem.link.empty()) fields["link"] = problem.link;
    if (!problem.tags.empty()) fields["tags"] = problem.tags;
    if (!problem.level.empty()) fields["level"] = problem.level;
    if (problem.is_solved) fields["solved"] = true;
    if (const std::optional<ReferenceState>& reference = problem.reference) {
      fields["has_reference"] = reference->is_usable;
      if (!reference->needs.empty()) fields["reference_needs"] = reference->needs;
    }
    if (problem.info) fields.update(fields_of(*problem.info, language));
  }
  return {{"problems", all}};
}

}  // namespace upsolve::app
