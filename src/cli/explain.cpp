#include "app/built_in.hpp"
#include "app/files.hpp"
#include "app/views/views.hpp"
#include "cli/console.hpp"
#include "cli/handlers.hpp"
#include "cli/options.hpp"
#include "cli/terminal.hpp"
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
  if (!number) return console.input_named(arguments.text("INPUT", app::kStandardInput));
  if (arguments.has("INPUT")) {
    throw UsageError(
        say("--example cannot be combined with INPUT", "--example은 INPUT과 함께 쓸 수 없습니다"));
  }
  return app::example_of(problem, *number);
}

render::Rows ways_on(const Arguments& arguments, const Explanation& explanation,
                     Language language) {
  render::Rows rows;
  const auto offer = [&](std::string_view option, const Message& gain) {
    if (!arguments.has(text::before(option, " "))) {
      rows.push_back({screen().styled(render::Style::faint, option), gain.in(language)});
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
  const std::string& problem = app::built_in_named(arguments.text("PROBLEM"), "explain");
  DrawOptions options{.language = console.language(),
                      .centre = centre_of(arguments),
                      .width = screen().width,
                      .colour = screen().has_colour};
  options.most_steps = arguments.number("--steps", 0).value_or(options.most_steps);
  const std::optional<int> case_number = arguments.number("--case", 1);
  const std::optional<sandbox::Path> page = report_file(arguments, "--html", ".html");

  const Explanation explanation = explain(problem, input_of(arguments, problem, console),
                                          {.case_number = case_number.value_or(1)});
  if (page) sandbox::write_file(*page, explanation.html(options));
  if (console.wants_json()) {
    const Witness witness = explanation.witness();
    console.open_json(app::to_json(problem, explanation, options), "witness");
    witness.write_json(print);
    console.close_json();
    return Status::done;
  }
  print(explanation.text(options));
  print('\n' + screen().table(ways_on(arguments, explanation, console.language()), 0));
  return Status::done;
}

}  // namespace upsolve::cli
