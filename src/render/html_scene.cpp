#include <algorithm>

#include "render/markup.hpp"
#include "render/pictures.hpp"

namespace upsolve::render {
namespace {

using text::format;
using text::say;

// These are drawn larger.
constexpr std::size_t kWidestSmallFigure = 7;

// "figure cell role text;" for each, where a change that keeps the text has none.
std::string changes_of(const std::vector<doc::Change>& changes, const doc::Scene& scene) {
  std::string list;
  for (const doc::Change& change : changes) {
    const std::optional<int> cell = scene.figures[change.figure].window.index_of(change.spot);
    if (!cell) continue;
    list += format("{} {} {}{};", change.figure, *cell, class_of(change.role),
                   change.text ? ' ' + as_text(*change.text) : "");
  }
  return list;
}

std::string steps_of(const doc::Scene& scene, Language language) {
  std::string items;
  for (const doc::Step& step : scene.steps) {
    items += format("<li data-lasting=\"{}\" data-passing=\"{}\">{}</li>\n",
                    changes_of(step.lasting, scene), changes_of(step.passing, scene),
                    as_text(step.caption, language));
  }
  return format("<details><summary>{}</summary><ol>\n{}</ol></details>",
                as_text(say("All the steps", "모든 단계 보기"), language), items);
}

std::string controls_of(const doc::Scene& scene, Language language) {
  const auto words = [&](const Message& message) { return as_text(message, language); };
  return format(
      R"(<div class="controls"><div class="buttons">
<button class="back" type="button">◀ {}</button>
<button class="play" type="button" data-other="{}">{}</button>
<button class="forward" type="button">{} ▶</button>
<input type="range" min="0" max="{}" value="0" autocomplete="off" aria-label="{}">
<output></output></div>
<p class="caption" aria-live="polite">{}</p></div>
)",
      words(say("Back", "이전")), words(say("Pause", "멈춤")), words(say("Play", "재생")),
      words(say("Next", "다음")), scene.steps.size(), words(say("Step", "단계")),
      words(say("Press Next or Play. Keys: ← and → step, Space plays, Home and End jump.",
                "다음이나 재생을 누르세요. 키보드: ←, → 이동, Space 재생, Home, End 처음과 끝.")));
}

std::string legend_of(const doc::Scene& scene, Language language) {
  std::string items;
  for (const doc::Key& key : scene.legend) {
    items += format("<li>{}{}</li>", svg_of(key.sample), as_text(key.meaning, language));
  }
  return items.empty() ? "" : format("<ul class=\"legend\">{}</ul>\n", items);
}

// `ui` puts a form in its place.
std::string way_elsewhere(doc::Spot last, Language language) {
  return format(R"(<p class="blank elsewhere" data-rows="{}" data-columns="{}">{}</p>)",
                last.row + 1, last.col + 1,
                as_text(say("`upsolve explain` with --at ROW,COLUMN draws another part, and works "
                            "that cell out.",
                            "`upsolve explain`에 --at 행,열 옵션을 주면 다른 부분을 그리고 그 칸을 "
                            "계산해 보여 줍니다."),
                        language));
}

}  // namespace

std::string html_of(const doc::Scene& scene, Language language) {
  std::string figures;
  for (int index = 0; index < std::ssize(scene.figures); ++index) {
    figures += captioned(scene.figures[index].title, svg_of(scene, index, language), language);
  }
  if (scene.overview && !scene.figures.front().window.is_whole()) {
    figures += captioned(scene.overview->title,
                         svg_of(*scene.overview, scene.figures.front().window), language);
  }
  const bool is_small = scene.figures.front().window.cols().size() <= kWidestSmallFigure;
  figures = format("<div class=\"row{}\">{}</div>\n{}", is_small ? " small" : "", figures,
                   legend_of(scene, language));
  if (scene.last_cell) figures += way_elsewhere(*scene.last_cell, language);
  if (scene.steps.empty()) return format("<section>{}</section>\n", figures);
  return format("<section class=\"player\">{}{}{}</section>\n", controls_of(scene, language),
                figures, steps_of(scene, language));
}

}  // namespace upsolve::render
