#include <gmock/gmock.h>

#include "builtin/kit/explain.hpp"
#include "library/problem_info.hpp"
#include "render/html.hpp"
#include "render/screen.hpp"
#include "support/each_problem.hpp"
#include "text/strings.hpp"

namespace upsolve::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

builtin::ExplainedCase explained(const std::string& id, const std::string& input) {
  text::Source source = text::Source::from_bytes("input", input);
  return explain_case(library::problem_named(id), source, 1);
}

bool has_hangul(std::string_view words) {
  return std::ranges::any_of(words, [](char byte) { return byte >= '\xEA' && byte <= '\xED'; });
}

bool is_bilingual(const Message& message) {
  return !message.english.empty() && !has_hangul(message.english) && has_hangul(message.korean);
}

bool is_bilingual(const doc::Scene& scene) {
  const auto is_explained = [](const doc::Figure& figure) {
    return is_bilingual(figure.title) &&
           std::ranges::all_of(figure.cells,
                               [](const doc::Cell& cell) { return is_bilingual(cell.reason); });
  };
  return std::ranges::all_of(scene.figures, is_explained) &&
         std::ranges::all_of(scene.legend,
                             [](const doc::Key& key) { return is_bilingual(key.meaning); }) &&
         std::ranges::all_of(scene.steps,
                             [](const doc::Step& step) { return is_bilingual(step.caption); });
}

std::vector<std::string> texts_of(const doc::Figure& figure) {
  std::vector<std::string> texts;
  texts.reserve(figure.cells.size());
  for (const doc::Cell& cell : figure.cells) texts.push_back(cell.text);
  return texts;
}

class Explanations : public EachProblem {};
UPSOLVE_FOR_EACH_PROBLEM(Explanations);

TEST_P(Explanations, AgreeWithTheSolverOnEachCase) {
  EXPECT_TRUE(rc::check([] {
    const std::string input = any_input(30);
    const std::string answers = solve(id(), Input::text(input), {.method = Method::readable});
    const int count = explain(id(), Input::text(input)).case_count();
    for (int number = 1; number <= count; ++number) {
      const std::string_view answer = text::words_of(text::lines_of(answers)[number - 1]).back();
      RC_ASSERT(std::to_string(explain(id(), Input::text(input), {number}).answer()) == answer);
    }
    RC_ASSERT_THROWS_AS(explain(id(), Input::text(input), {count + 1}), UsageError);
  }));
}

TEST_P(Explanations, FitAnyTerminalInEitherLanguage) {
  EXPECT_TRUE(rc::check([] {
    const std::string input = any_input(40);
    DrawOptions options{.language = *rc::gen::element(Language::english, Language::korean),
                        .width = *rc::gen::resize(100, rc::gen::inRange(40, 130)),
                        .colour = *rc::gen::arbitrary<bool>()};
    const Explanation explanation = explain(id(), Input::text(input));
    const GridCell last = explanation.last_cell();
    if (*rc::gen::arbitrary<bool>()) {
      options.centre = {*rc::gen::inRange(1, last.row + 1), *rc::gen::inRange(1, last.column + 1)};
    }
    const std::string text = explanation.text(options);
    for (const std::string_view line : text::lines_of(text)) {
      RC_LOG() << line << '\n';
      RC_ASSERT(render::width_of(line) <= options.width);
    }
  }));
}

TEST(AnExplanation, RefusesACentreOutsideItsGrid) {
  const Explanation explanation = explain("rabbit-house", Input::text("1\n1 3\n5 0 0\n"));
  EXPECT_FALSE(explanation.steps({.centre = GridCell{1, 3}}).empty());
  for (const GridCell cell : {GridCell{2, 1}, GridCell{1, 4}, GridCell{0, 1}, GridCell{1, -1}}) {
    EXPECT_THROW(static_cast<void>(explanation.text({.centre = cell})), UsageError);
    EXPECT_THROW(static_cast<void>(explanation.html({.centre = cell})), UsageError);
    EXPECT_THROW(static_cast<void>(explanation.steps({.centre = cell})), UsageError);
  }
}

TEST_P(Explanations, GiveEveryCellAndStepWordsInBothLanguages) {
  EXPECT_TRUE(rc::check([] {
    const builtin::Explainer explainer = explained(id(), any_input(14)).explainer;
    const builtin::Drawing drawing = explainer.draw({.whole_side = 8, .part = 6});
    RC_ASSERT(is_bilingual(explainer.summary) && is_bilingual(drawing.plan));
    RC_ASSERT(is_bilingual(drawing.result) && is_bilingual(drawing.steps));
  }));
}

TEST_P(Explanations, HaveStoriesFamiliesAndMistakesInBothLanguages) {
  const builtin::AnyDefinition& problem = library::problem_named(id());
  const builtin::Story story = problem.story();
  std::vector<Message> messages = story.hints;
  messages.insert(messages.end(), {story.statement, story.input, story.output, story.sample_note,
                                   story.method, story.proof, GetParam().title});
  for (const FamilyInfo& family : GetParam().families) messages.push_back(family.about);
  for (const builtin::MistakeFacts& mistake : problem.mistakes()) {
    messages.push_back(mistake.explanation.message());
  }
  for (const Message& message : messages) EXPECT_TRUE(is_bilingual(message)) << message.english;
}

struct Finish {
  std::string id;
  int step_figure;
  int result_figure;
};

TEST(Steps, EndAtTheResult) {
  for (const Finish& ending : std::vector<Finish>{{"crosses", 1, 2},
                                                  {"l-shaped-plots", 1, 5},
                                                  {"rabbit-house", 0, 1},
                                                  {"rabbit-house", 1, 2}}) {
    int compared = 0;
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
      const std::string input =
          generate(ending.id, {.seed = seed, .size = 4 + static_cast<int>(seed), .cases = 1});
      const builtin::Explainer explainer = explained(ending.id, input).explainer;
      if (explainer.answer <= 0) continue;
      builtin::Drawing drawing = explainer.draw(render::kPageView);
      for (const doc::Step& step : drawing.steps.steps) {
        doc::apply(step.lasting, drawing.steps.figures);
      }
      EXPECT_EQ(texts_of(drawing.steps.figures[ending.step_figure]),
                texts_of(drawing.result.figures[ending.result_figure]))
          << input;
      ++compared;
    }
    EXPECT_GT(compared, 3) << ending.id;
  }
}

TEST(Steps, LeaveEachCornerWithItsWholeCount) {
  std::string input = "1 12 12";
  for (int cell = 0; cell < 12 * 12; ++cell) input += " 1";
  builtin::Drawing drawing =
      explained("l-shaped-plots", input).explainer.draw({.whole_side = 4, .part = 4});
  const std::vector<std::string> counts = texts_of(drawing.result.figures.back());
  drawing.steps.steps.pop_back();  // It fills in whatever is left.
  for (const doc::Step& step : drawing.steps.steps) doc::apply(step.lasting, drawing.steps.figures);
  EXPECT_EQ(texts_of(drawing.steps.figures[1]), counts);
}

TEST(Steps, NameTheCycleThatAPurchaseBreaks) {
  const std::string input = "1 3\n-1 -1 0\n0 -1 -1\n-1 0 -1\n9 8 0\n0 7 6\n1 0 5\n0 0 0\n0 0 0\n";
  const std::string caption = explain("checksum", Input::text(input)).steps().at(5).english;
  EXPECT_THAT(caption, ::testing::StartsWith("(3, 1) would close a cycle"));
  for (const char* const cell : {"(1, 1)", "(1, 2)", "(2, 2)", "(2, 3)", "(3, 3)"}) {
    EXPECT_THAT(caption, HasSubstr(cell));
  }
}

std::string drawn(const std::string& input, std::string_view output) {
  const std::optional<doc::Scene> scene =
      explained("crosses", input).explainer.overlay(output, render::kPageView);
  if (!scene) return "nothing";
  std::string picture;
  for (const doc::Cell& cell : scene->figures[0].cells) {
    picture += cell.role == doc::Role::fault ? "!" : cell.text;
  }
  return picture + ' ' + text::joined(texts_of(scene->figures[1]), "");
}

TEST(Overlay, ShowsWhatAnOutputCoversAndMisses) {
  const std::string input = "3 4\n.*..\n****\n.*..\n";
  EXPECT_EQ(drawn(input, "1\n2 2 1\n"), ".*..***!.*.. .....1......");
  EXPECT_EQ(drawn(input, "1\n2 3 1\n"), ".!!.!***.!!. ......1.....");
  EXPECT_EQ(drawn(input, "1\n2 2 2\n2 2 1\n"), ".*..****.*.. .....2+1......");
  EXPECT_EQ(drawn(input, "2\n2 2 2147483647\n-2147483648 9 1\n"), ".*..****.*.. .....214........");
  EXPECT_EQ(drawn(input, "-1\n"), "nothing");
  EXPECT_EQ(drawn(input, "debug: x y z"), "nothing");
}

TEST(Page, KeepsEveryKindOfTextAsText) {
  const std::string hostile = "<x a=\"1\">&lt;\x1B\xFF";
  const Message words{hostile, hostile};
  const doc::Figure figure(words, doc::Window({0}, {0}, 1, 1), [&](doc::Spot) {
    return doc::Cell{hostile, doc::Role::plain, words};
  });
  const doc::Step step{words, {{0, {0, 0}, doc::Role::focus, hostile}}};
  const doc::Table table{{words}, {{{words}}}};
  const std::string page = render::html_of(
      {words,
       {doc::Heading{words}, doc::Paragraph{words}, table, doc::Texts{{{words, words}}},
        doc::Command{hostile}, doc::Texts{{{words, words, {{hostile, hostile, hostile, hostile}}}}},
        doc::Network{words, {hostile}, {{0, 0, hostile, words}}},
        doc::Listing{hostile, hostile, {{1}}},
        doc::Plot{words, words, {{1, 1, words}}, 1, {{2, words, doc::Role::fault}}},
        doc::Scene{{figure}, {{{hostile}, words}}, {}, {step}}}},
      Language::english);
  EXPECT_THAT(page, HasSubstr("&lt;x a=&quot;1&quot;&gt;&amp;lt;\\x1B\\xFF"));
  for (const char* const raw : {"<x", "a=\"1\"", "\x1B", "\xFF"}) {
    EXPECT_THAT(page, Not(HasSubstr(raw)));
  }
}

TEST(Screen, AlignsHangulAndColour) {
  const render::Screen screen{.has_colour = true};
  EXPECT_EQ(screen.table({{"행", "a"}, {screen.styled(render::Style::bad, "r"), "b"}}, 0),
            "행  a\n\x1B[31mr\x1B[0m   b\n");
  EXPECT_EQ(render::width_of("\u1112\u1161\u11AB漢"), 4);
  EXPECT_EQ(render::wrapped("at (12, 5) and on", 8), (render::Lines{"at", "(12, 5)", "and on"}));
}

}  // namespace
}  // namespace upsolve::testing
