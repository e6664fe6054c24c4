// A problem's statement, and its pictures of an answer.
#include "app/views/views.hpp"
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
  return {{"id", problem.id},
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
          {"warnings", app::to_json(shown.warnings, call.language)}};
}

Json explain_input(Call& call) {
  const problem::Problem problem = catalogue::open_problem(call.text("problem"));
  if (!problem.pictures) {
    throw UsageError(text::say("this problem has no pictures", "그림이 없는 문제입니다"));
  }
  doc::View view = render::kPageView;
  const auto from_zero = [&](const char* name) {
    return std::max(call.at(name).get<int>(), 0) - 1;
  };
  if (call.has("row")) view.centre = {from_zero("row"), from_zero("column")};
  return {{"html", call.html_of(problem.pictures(call.text("input"), call.at("case"),
                                                 call.text("got"), view, doc::Depth::steps))}};
}

}  // namespace upsolve::web
