// A problem's statement, and its pictures of an answer.
#include "app/pasted.hpp"
#include "app/views/views.hpp"
#include "app/views/wording.hpp"
#include "catalogue/find.hpp"
#include "render/html.hpp"
#include "render/html_prose.hpp"
#include "web/calls/calls.hpp"

namespace upsolve::web {
namespace {

bool is_pdf(const problem::Section& section) { return section.file.ends_with(".pdf"); }

std::string html_of_sections(const std::vector<problem::Section>& sections, Call& call) {
  const render::AddressOf address_of = std::bind_front(&SharedState::publish, &call.shared);
  std::string html;
  for (const problem::Section& section : sections) {
    if (is_pdf(section)) continue;
    html += section.prose ? render::html_of(section.prose(), address_of, call.language)
                          : call.html_of(app::blocks_of(section));
  }
  return html;
}

}  // namespace

Json read_problem(Call& call) {
  const app::ShowResult shown =
      app::show_problem({.problem = call.text("problem"), .language = call.language});
  const problem::Problem& problem = shown.problem;
  const std::vector<problem::Section>& sections = shown.statement.sections;
  Json samples = Json::array();
  for (const problem::Example& example : shown.statement.examples) {
    if (example.dialogue.empty()) {
      samples.push_back({{"input", example.input}, {"output", example.output}});
    }
  }
  const auto pdf = std::ranges::find_if(sections, is_pdf);
  return {
      {"id", problem.id},
      {"name", problem.name},
      {"title", problem.title.in(call.language)},
      {"origin", problem.origin},
      {"link", problem.link},
      {"pdf", pdf == sections.end() ? "" : call.shared.publish(pdf->file)},
      {"statement", html_of_sections(sections, call)},
      {"particulars", call.html_of(app::particulars_of(shown))},
      {"samples", samples},
      {"hints", app::to_json(problem.hints, call.language)},
      {"editorial", html_of_sections(problem.editorial(call.language), call)},
      {"can_explain", static_cast<bool>(problem.pictures)},
      {"warnings", call.words_of(shown.warnings)},
      {"parameters", problem.limits.call ? problem.limits.call->names : std::vector<std::string>()},
      {"labels", app::labels_of(problem.level, problem.tags)},
      {"takes_programs", problem.location && !problem.is_interactive()},
      {"lacks_reference", app::misses_reference(shown)},
      {"has_outline",
       sections.empty() && (!problem.validators.empty() || !problem.generators.empty())},
      {"is_pasted", app::pasted_at(problem.argument, call.shared.importer().folder()).has_value()}};
}

// It takes builds, so the page asks for it apart.
Json outline_problem(Call& call) {
  const app::ShowResult shown =
      app::show_problem({.problem = call.text("problem"), .language = call.language},
                        sandbox::native_host(call.cancel).get());
  return {{"particulars", call.html_of(app::particulars_of(shown))}};
}

Json explain_input(Call& call) {
  const problem::Problem problem = catalogue::open_problem(call.text("problem"));
  if (!problem.pictures) {
    throw UsageError(text::say("this problem has no pictures", "그림이 없는 문제입니다"));
  }
  doc::View view = render::kPageView;
  const auto number = [&](const char* name) {
    const double given = call.at(name);
    if (given >= 1 && given <= std::numeric_limits<int>::max()) return static_cast<int>(given);
    throw UsageError(text::say("the input has no case, row or column {:.0f}",
                               "입력에 {:.0f}번 케이스나 행, 열이 없습니다", given));
  };
  if (call.has("row")) view.centre = {number("row") - 1, number("column") - 1};
  return {{"html", call.html_of(problem.pictures(call.text("input"), number("case"),
                                                 call.text("got"), view, doc::Depth::steps))}};
}

}  // namespace upsolve::web
