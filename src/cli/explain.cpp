#include "cli/explain.hpp"

#include <nlohmann/json.hpp>

#include "catalogue/find.hpp"
#include "cli/console.hpp"
#include "cli/report_file.hpp"
#include "cli/terminal.hpp"
#include "library/problem_info.hpp"
#include "text/strings.hpp"

namespace upsolve::cli {
namespace {

using text::say;

std::optional<GridCell> centre_of(const Arguments& arguments) {
  if (!arguments.has("--at")) return std::nullopt;
  const std::string typed = arguments.text("--at");
  const std::string plain = text::replaced(typed, " ", "");
  const GridCell cell{text::leading_number(plain).value_or(0),
                      text::leading_number(text::after(plain, ",")).value_or(0)};
  if (cell.row > 0 && cell.column > 0 && plain == text::format("{},{}", cell.row, cell.column)) {
    return cell;
  }
  throw UsageError(say("--at takes a row and a column from 1, such as 12,40, not {}",
                       "--at에는 12,40처럼 1부터 세는 행과 열이 와야 합니다. 실제: {}",
                       text::quoted(typed)));
}

Input input_of(const Arguments& arguments, const std::string& problem, const Console& console) {
  const std::optional<int> number = arguments.number("--example", 1);
  if (!number) return console.input_named(arguments.text("INPUT", kStandardInput));
  if (arguments.has("INPUT")) {
    throw UsageError(
        say("--example cannot be combined with INPUT", "--example은 INPUT과 함께 쓸 수 없습니다"));
  }
  const std::span<const std::string_view> examples =
      library::problem_named(problem).facts().samples;
  if (*number <= std::ssize(examples)) return Input::text(examples[*number - 1], "example");
  throw UsageError(say("{} has {}; --case picks a case in one",
                       "{}에는 {}가 있습니다. 그 안의 케이스는 --case로 고릅니다", problem,
                       text::counted(std::ssize(examples), "example", "examples", "예제")));
}

void print_as_json(const std::string& problem, const Explanation& explanation,
                   const DrawOptions& options, Console& console) {
  Json object{{"problem", problem},
              {"case", explanation.case_number()},
              {"case_count", explanation.case_count()},
              {"answer", explanation.answer()},
              {"summary", explanation.summary().in(options.language)},
              {"steps", Json::array()}};
  for (const Message& step : explanation.steps(options)) {
    object["steps"].push_back(step.in(options.language));
  }
  const Witness witness = explanation.witness();
  console.open_json(object, "witness");
  witness.write_json(print);
  console.close_json();
}

render::Rows ways_on(const Arguments& arguments, const Explanation& explanation,
                     Language language) {
  render::Rows rows;
  const auto offer = [&](std::string_view option, const Message& gain) {
    if (!arguments.has(text::before(option, " "))) {
      rows.push_back({styled(Style::faint, option), gain.in(language)});
    }
  };
  if (explanation.case_count() > 1) offer("--case K", say("another case", "다른 케이스"));
  offer("--html FILE", say("a page that plays the steps", "단계를 재생하는 페이지"));
  offer("--steps N", say("more steps, or fewer", "단계를 더 많이, 또는 적게"));
  offer("--at R,C", say("another part of a large case", "큰 케이스의 다른 부분"));
  return rows;
}

}  // namespace

Status run_explain(const Arguments& arguments, Console& console) {
  const std::string& problem = problem_of(arguments);
  DrawOptions options{.language = console.language(),
                      .centre = centre_of(arguments),
                      .width = screen().width,
                      .colour = screen().has_colour};
  options.most_steps = arguments.number("--steps", 0).value_or(options.most_steps);
  const std::optional<int> case_number = arguments.number("--case", 1);
  const std::optional<ReportFile> page = ReportFile::named_by(arguments, "--html", ".html");

  const Explanation explanation = explain(problem, input_of(arguments, problem, console),
                                          {.case_number = case_number.value_or(1)});
  if (page) page->write(explanation.html(options));
  if (console.wants_json()) {
    print_as_json(problem, explanation, options, console);
    return Status::done;
  }
  print(explanation.text(options));
  print('\n' + screen().table(ways_on(arguments, explanation, console.language()), 0));
  return Status::done;
}

}  // namespace upsolve::cli
