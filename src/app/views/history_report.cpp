#include <algorithm>

#include "app/views/views.hpp"
#include "app/views/wording.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::app {
namespace {

using doc::Role;
using doc::untranslated;
using text::say;

// Of each list that follows the attempts.
constexpr std::size_t kLongestAside = 5;

doc::Table::Entry figure_of(std::int64_t number) { return {untranslated(std::to_string(number))}; }

Message short_title(const history::KnownProblem& problem) {
  constexpr std::size_t kLongestTitle = 40;
  if (problem.title.english == problem.name) return {};
  return {text::shortened(problem.title.english, kLongestTitle),
          text::shortened(problem.title.korean, kLongestTitle)};
}

Message remark_on(const history::Attempt& attempt) {
  const bool has_points = attempt.max_score > 0 && attempt.score > 0 && !attempt.solves;
  const std::string points = has_points ? out_of(attempt.score, attempt.max_score) + ' ' : "";
  if (attempt.verdict != "AC") return untranslated(points + attempt.mistake);
  return attempt.solves ? kSolvedMark.message() : say("{}in part", "{}일부만 채점", points);
}

doc::Blocks attempts_by_day(const std::vector<history::Attempt>& attempts) {
  const auto file_of = [](const history::Attempt& attempt) {
    return text::escaped(sandbox::Path(attempt.file).filename().string());
  };
  int name_width = 0;
  int file_width = 0;
  for (const history::Attempt& attempt : attempts) {
    name_width = std::max(name_width, text::display_width(text::escaped(attempt.problem.name)));
    file_width = std::max(file_width, text::display_width(file_of(attempt)));
  }
  const std::size_t number_width = std::to_string(attempts.front().number).size();
  doc::Blocks blocks;
  std::string day;
  for (const history::Attempt& attempt : attempts) {
    if (std::exchange(day, attempt.day) != day) {
      blocks.emplace_back(doc::Heading{untranslated(day)});
    }
    const Message remark = remark_on(attempt);
    const std::string names =
        text::format("  {}  {}", text::padded(text::escaped(attempt.problem.name), name_width),
                     text::padded(file_of(attempt), remark.english.empty() ? 0 : file_width + 2));
    const Role good = attempt.solves ? Role::chosen : Role::focus;
    blocks.emplace_back(doc::Line{
        {{untranslated(text::format("{:>{}}  {}  ", attempt.number, number_width, attempt.clock)),
          Role::blank},
         {untranslated(text::padded(attempt.verdict, 3)),
          attempt.verdict == "AC" ? good : Role::fault},
         {untranslated(names)},
         {remark, Role::blank}},
        2});
  }
  return blocks;
}

doc::Table table_of_days(const std::vector<history::DayTally>& days) {
  doc::Table table{{say("day", "날짜"), say("attempts", "시도"), say("problems", "문제"),
                    say("solved", "해결")}};
  for (const history::DayTally& day : days) {
    table.rows.push_back({{untranslated(day.day)},
                          figure_of(day.attempts),
                          figure_of(day.problems),
                          figure_of(day.solved)});
  }
  return table;
}

doc::Table table_of_problems(std::span<const history::ProblemTally> problems) {
  doc::Table table{{say("problem", "문제"), say("attempts", "시도"), say("last", "마지막"),
                    say("result", "결과"), say("title", "제목")}};
  for (const history::ProblemTally& one : problems) {
    Message result = one.is_solved ? kSolvedMark.message() : say("AC in part", "일부만 AC");
    if (one.is_unsolved) result = untranslated(one.last_verdict);
    table.rows.push_back({{untranslated(one.problem.name)},
                          figure_of(one.attempts),
                          {untranslated(one.last_day)},
                          {result},
                          {short_title(one.problem)}});
  }
  return without_empty_columns(std::move(table));
}

doc::Table table_of_mistakes(std::span<const history::MistakeTally> mistakes) {
  doc::Table table{{say("mistake", "실수"), say("problems", "문제"), say("attempts", "시도"),
                    say("last in", "마지막 문제")}};
  for (const history::MistakeTally& one : mistakes) {
    table.rows.push_back({{untranslated(one.mistake)},
                          figure_of(one.problems),
                          figure_of(one.attempts),
                          {untranslated(one.last_problem)}});
  }
  return table;
}

doc::Blocks overview_of(const HistoryReport& past) {
  doc::Blocks blocks = attempts_by_day(past.attempts);
  if (past.request.problem) {
    const history::Attempt& last = past.attempts.front();
    if (last.cause.english.empty()) return blocks;
    doc::append(blocks, {doc::Heading{say("Why {} failed", "{}번이 틀린 이유", last.number)},
                         doc::Paragraph{last.cause}});
    return blocks;
  }
  if (!past.unsolved.empty()) {
    const std::size_t count = std::min(past.unsolved.size(), kLongestAside);
    doc::append(blocks, {doc::Heading{say("Still unsolved", "아직 못 푼 문제")},
                         table_of_problems(std::span(past.unsolved).first(count))});
  }
  std::vector<history::MistakeTally> repeated = past.mistakes;
  std::erase_if(repeated, [](const history::MistakeTally& one) { return one.problems < 2; });
  if (!repeated.empty()) {
    const std::size_t count = std::min(repeated.size(), kLongestAside);
    doc::append(blocks, {doc::Heading{say("Mistakes that keep coming back", "반복되는 실수")},
                         table_of_mistakes(std::span(repeated).first(count))});
  }
  return blocks;
}

doc::Blocks lists_of(const HistoryReport& past) {
  using By = HistoryRequest::By;
  if (past.request.is_unsolved_only) {
    return past.unsolved.empty() ? doc::Blocks{} : doc::Blocks{table_of_problems(past.unsolved)};
  }
  if (past.request.by == By::day) return {table_of_days(past.days)};
  if (past.request.by == By::problem) return {table_of_problems(past.problems)};
  if (past.request.by == By::attempt) return overview_of(past);
  if (!past.mistakes.empty()) return {table_of_mistakes(past.mistakes)};
  return {doc::Line{{{say("No mistake has been named.", "이름이 붙은 실수가 없습니다.")}}}};
}

Json fields_of(const history::Attempt& attempt, Language language) {
  Json fields{{"number", attempt.number},
              {"problem", attempt.problem.name},
              {"title", attempt.problem.title.in(language)},
              {"verdict", attempt.verdict},
              {"time", attempt.time},
              {"source", attempt.file},
              {"language", attempt.language},
              {"solved", attempt.solves}};
  if (attempt.max_score > 0) fields["score"] = score_json(attempt.score);
  if (!attempt.mistake.empty()) fields["mistake"] = attempt.mistake;
  if (!attempt.cause.english.empty()) fields["cause"] = attempt.cause.in(language);
  return fields;
}

Json fields_of(const history::ProblemTally& one, Language language) {
  return {{"problem", one.problem.name},      {"title", one.problem.title.in(language)},
          {"attempts", one.attempts},         {"solved", one.is_solved},
          {"last_verdict", one.last_verdict}, {"last_day", one.last_day}};
}

Json fields_of(const history::MistakeTally& one, Language language) {
  return {{"mistake", one.mistake},
          {"problems", one.problems},
          {"attempts", one.attempts},
          {"last_problem", one.last_problem},
          {"cause", one.cause.in(language)}};
}

Json fields_of(const history::DayTally& day, Language /*language*/) {
  return {{"day", day.day},
          {"attempts", day.attempts},
          {"problems", day.problems},
          {"solved", day.solved}};
}

template <class Entry>
Json list_json(const std::vector<Entry>& entries, Language language) {
  Json all = Json::array();
  for (const Entry& entry : entries) all.push_back(fields_of(entry, language));
  return all;
}

}  // namespace

doc::Blocks blocks_of(const HistoryReport& past) {
  if (past.attempts.empty()) {
    return {doc::Line{{{say("There are no attempts yet; `judge` records each.",
                            "아직 기록이 없습니다. `judge`로 채점하면 기록됩니다.")}}}};
  }
  doc::Blocks blocks = lists_of(past);
  if (!blocks.empty()) blocks.emplace_back(doc::Line{});
  blocks.emplace_back(
      doc::Line{{{say("{} at {}: {} solved, {} unsolved", "{}, {}: 해결 {}개, 미해결 {}개",
                      text::counted(past.totals.attempts, "attempt", "attempts", "시도"),
                      text::counted(past.totals.problems, "problem", "problems", "문제"),
                      past.totals.solved, past.totals.unsolved),
                  Role::plain, true}}});
  return blocks;
}

Json to_json(const HistoryReport& past, Language language) {
  Json object{{"attempts", list_json(past.attempts, language)},
              {"problems", list_json(past.problems, language)},
              {"unsolved", list_json(past.unsolved, language)},
              {"mistakes", list_json(past.mistakes, language)}};
  if (past.request.by == HistoryRequest::By::day) object["days"] = list_json(past.days, language);
  object["total"] = {{"attempts", past.totals.attempts},
                     {"problems", past.totals.problems},
                     {"solved", past.totals.solved},
                     {"unsolved", past.totals.unsolved}};
  return object;
}

Json to_json(const OldSource& source, Language language) {
  Json object = fields_of(source.attempt, language);
  object["text"] = source.text;
  return object;
}

doc::Blocks blocks_of(const Forgotten& forgotten) {
  return {doc::Line{{{say("Forgot {}.", "{}를 지웠습니다.",
                          text::counted(forgotten.attempts, "attempt", "attempts", "기록"))}}}};
}

Json to_json(const Forgotten& forgotten, Language /*language*/) {
  return {{"forgotten", forgotten.attempts}};
}

}  // namespace upsolve::app
