// The public Explanation: a problem's findings, joined to the renderers.
#include <algorithm>
#include <utility>

#include "builtin/kit/explain.hpp"
#include "library/input.hpp"
#include "library/problem_info.hpp"
#include "render/html.hpp"
#include "render/terminal.hpp"
#include "upsolve/upsolve.hpp"

namespace upsolve {
namespace {

constexpr int kNarrowest = 24;

doc::View centred(doc::View view, const DrawOptions& options,
                  const builtin::ExplainedCase& explained) {
  if (!options.centre) return view;
  const doc::Spot centre{std::max(options.centre->row, 0) - 1,
                         std::max(options.centre->column, 0) - 1};
  doc::require_within(centre, last_cell_of(explained));
  view.centre = centre;
  return view;
}

}  // namespace

struct Explanation::State : builtin::ExplainedCase {};

Explanation::Explanation(std::shared_ptr<const State> state) : state_(std::move(state)) {}

int Explanation::case_number() const { return state_->number; }
int Explanation::case_count() const { return state_->count; }
std::int64_t Explanation::answer() const { return state_->explainer.answer; }
const Message& Explanation::summary() const { return state_->explainer.summary; }
Witness Explanation::witness() const { return state_->explainer.witness(); }

GridCell Explanation::last_cell() const {
  const doc::Spot last = last_cell_of(*state_);
  return {last.row + 1, last.col + 1};
}

std::vector<Message> Explanation::steps(const DrawOptions& options) const {
  const builtin::Drawing drawing =
      state_->explainer.draw(centred(render::kPageView, options, *state_));
  std::vector<Message> captions;
  captions.reserve(drawing.steps.steps.size());
  for (const doc::Step& step : drawing.steps.steps) captions.push_back(step.caption);
  return captions;
}

std::string Explanation::text(const DrawOptions& options) const {
  const render::Terminal terminal{{std::max(options.width, kNarrowest), options.colour},
                                  options.language,
                                  std::max(options.most_steps, 0)};
  return terminal.text_of(doc_of(*state_, centred(terminal.view(), options, *state_)));
}

std::string Explanation::html(const DrawOptions& options) const {
  return render::html_of(doc_of(*state_, centred(render::kPageView, options, *state_)),
                         options.language);
}

Explanation explain(std::string_view problem, const Input& input, const ExplainOptions& options) {
  const builtin::AnyDefinition& found = library::problem_named(problem);
  text::Source source = InputOpener::open(input);
  return Explanation(std::make_shared<const Explanation::State>(
      Explanation::State{explain_case(found, source, options.case_number)}));
}

}  // namespace upsolve
