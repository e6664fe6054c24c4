#include "builtin/kit/explain.hpp"

#include <optional>

#include "builtin/kit/case_feed.hpp"

namespace upsolve::builtin {
namespace {

using doc::Depth;
using doc::Role;
using text::say;

// By its header alone, and so at once.
void require_explainable(const AnyDefinition& problem, text::Scanner input) {
  const Facts& facts = problem.facts();
  const char* const start = input.open_row();
  const std::int64_t values = problem.extent(input, facts.solve_limits()).count;
  if (values <= facts.max_explained_values) return;
  input.fail(InputError::Kind::out_of_range, start,
             say("expected at most {} values in a case to explain, found {}; `solve` takes it",
                 "설명할 케이스의 값은 {}개 이하여야 합니다. 실제: {}. `solve`로는 풀 수 있습니다",
                 facts.max_explained_values, values));
}

// Where the output is a list, another of another length may be as right.
bool has_rivals(const Explainer& explainer) { return explainer.overlay && explainer.answer > 0; }

Message answer_of(const Explainer& explainer) {
  return has_rivals(explainer)
             ? say("one right answer is {}", "정답 중 하나는 {}", explainer.answer)
             : say("the answer is {}", "답은 {}", explainer.answer);
}

// Marks the cell in each grid that has it, and gives the first one's reason and the last one's.
std::optional<Message> point_at(doc::Spot spot, doc::Scene& scene) {
  const doc::Spot last = scene.figures.back().window.last_cell();
  std::vector<Message> reasons;
  for (doc::Figure& figure : scene.figures) {
    const std::optional<int> index = figure.window.index_of(spot);
    if (!index || figure.window.last_cell() != last || figure.form != doc::Figure::Form::grid) {
      continue;
    }
    figure.cells[*index].is_pointed_at = true;
    reasons.push_back(figure.cells[*index].reason);
  }
  if (reasons.empty()) return std::nullopt;
  scene.legend.push_back({{.text = "n", .is_pointed_at = true},
                          say("the cell that you chose, {}", "고른 칸 {}", name_of(spot))});
  if (reasons.front().english == reasons.back().english) return reasons.front();
  return text::and_then(reasons.front(), reasons.back());
}

void add_scene(doc::Scene scene, const doc::View& view, doc::Blocks& blocks) {
  const std::optional<Message> reason = view.centre ? point_at(*view.centre, scene) : std::nullopt;
  const doc::Window window = scene.figures.front().window;
  if (!window.is_whole()) scene.last_cell = window.last_cell();
  blocks.emplace_back(std::move(scene));
  if (!window.is_whole()) blocks.emplace_back(doc::Paragraph{window.extent(), Role::blank});
  if (reason) blocks.emplace_back(doc::Paragraph{*reason, Role::focus});
}

doc::Blocks blocks_of(const Explainer& explainer, const doc::View& view, Depth depth) {
  const Drawing drawing = explainer.draw(view);
  doc::Blocks blocks{doc::Paragraph{explainer.summary, Role::chosen}};
  add_scene(drawing.result, view, blocks);
  if (depth == Depth::picture) return blocks;
  doc::append(blocks, drawing.notes);
  if (drawing.steps.steps.empty()) return blocks;
  const Message plan =
      drawing.steps.figures.front().window.is_whole()
          ? drawing.plan
          : text::and_then(drawing.plan,
                           say("Only the steps within the picture are shown one by one.",
                               "그림 안에서 일어나는 단계만 하나씩 보여 줍니다."));
  doc::append(blocks, {doc::Heading{say("Step by step", "단계별로 보기")}, doc::Paragraph{plan},
                       drawing.steps});
  return blocks;
}

}  // namespace

ExplainedCase explain_case(const AnyDefinition& problem, text::Source& input, int number) {
  const Bounds limits = problem.facts().solve_limits();
  CaseFeed feed(problem, input, limits, machine::fastest_isa());
  std::optional<Explainer> explainer;
  feed.read_rest([&](text::Scanner& scanner, int current) {
    if (current != number) return problem.read(scanner, limits);
    require_explainable(problem, scanner);
    explainer = problem.explain(scanner);
  });
  if (explainer) return {&problem.facts(), number, feed.case_count(), *explainer};
  throw UsageError(say("there is no case {}: the input has {}",
                       "{}번 케이스는 없습니다. 입력에는 {}가 있습니다", number,
                       text::counted(feed.case_count(), "case", "cases", "케이스")));
}

doc::Spot last_cell_of(const ExplainedCase& explained) {
  const Drawing least = explained.explainer.draw({.whole_side = 6, .part = 6});
  return least.result.figures.back().window.last_cell();
}

doc::Doc doc_of(const ExplainedCase& explained, const doc::View& view) {
  const text::Phrase& title = explained.facts->title;
  const Message answer = answer_of(explained.explainer);
  return {explained.count == 1 ? say("{}: {}", "{}: {}", title, answer)
                               : say("{}, case {} of {}: {}", "{}, 케이스 {}/{}: {}", title,
                                     explained.number, explained.count, answer),
          blocks_of(explained.explainer, view, Depth::steps)};
}

doc::Blocks beside_output(const ExplainedCase& explained, std::string_view output,
                          const doc::View& view, Depth depth) {
  if (view.centre) doc::require_within(*view.centre, last_cell_of(explained));
  const Explainer& explainer = explained.explainer;
  doc::Blocks blocks;
  if (const auto claims = explainer.overlay ? explainer.overlay(output, view) : std::nullopt) {
    blocks.emplace_back(doc::Heading{say("What the program printed", "내 출력을 그려 보면")});
    add_scene(*claims, view, blocks);
  }
  Message heading = has_rivals(explainer) ? say("A right answer", "정답 중 하나")
                                          : say("The right answer", "정답");
  if (explained.count > 1) {
    heading = say("{} to case {}", "케이스 {1}의 {0}", heading, explained.number);
  }
  blocks.emplace_back(doc::Heading{say("{}: {}", "{}: {}", heading, explainer.answer)});
  if (has_rivals(explainer)) {
    blocks.emplace_back(doc::Paragraph{
        say("Many outputs are right, and this need not be the one that was shown as expected.",
            "맞는 출력은 여러 가지입니다. 이 그림은 기대값으로 보여 준 것과 다른 정답일 수 "
            "있습니다."),
        Role::blank});
  }
  doc::append(blocks, blocks_of(explainer, view, depth));
  return blocks;
}

}  // namespace upsolve::builtin
