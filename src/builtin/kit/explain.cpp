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

void add_scene(const doc::Scene& scene, doc::Blocks& blocks) {
  blocks.emplace_back(scene);
  const doc::Window& window = scene.figures.front().window;
  if (!window.is_whole()) blocks.emplace_back(doc::Paragraph{window.extent(), Role::blank});
}

doc::Blocks blocks_of(const Explainer& explainer, const doc::View& view, Depth depth) {
  const Drawing drawing = explainer.draw(view);
  doc::Blocks blocks{doc::Paragraph{explainer.summary, Role::chosen}};
  add_scene(drawing.result, blocks);
  if (depth == Depth::picture) return blocks;
  doc::append(blocks, drawing.notes);
  if (drawing.steps.steps.empty()) return blocks;
  doc::append(blocks, {doc::Heading{say("Step by step", "단계별로 보기")},
                       doc::Paragraph{drawing.plan}, drawing.steps});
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
  const Explainer& explainer = explained.explainer;
  doc::Blocks blocks;
  if (const auto claims = explainer.overlay ? explainer.overlay(output, view) : std::nullopt) {
    blocks.emplace_back(doc::Heading{say("What the program printed", "내 출력을 그려 보면")});
    add_scene(*claims, blocks);
  }
  Message heading = has_rivals(explainer) ? say("A right answer", "정답 중 하나")
                                          : say("The right answer", "정답");
  if (explained.count > 1) {
    heading = say("{} to case {}", "케이스 {1}의 {0}", heading, explained.number);
  }
  blocks.emplace_back(doc::Heading{say("{}: {}", "{}: {}", heading, explainer.answer)});
  doc::append(blocks, blocks_of(explainer, view, depth));
  return blocks;
}

}  // namespace upsolve::builtin
