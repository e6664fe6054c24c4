// The cover as it grows, or the search for a cross that reaches a bare star.
#include <algorithm>
#include <map>
#include <utility>

#include "builtin/crosses/cover.hpp"
#include "builtin/crosses/witness.hpp"

namespace upsolve::crosses {
namespace {

using builtin::at;
using doc::Role;
using doc::Spot;
using text::say;

Message crosses_in_words(std::int64_t count) {
  return text::counted(count, "cross", "crosses", "십자가");
}

Message what_blocks(const algo::Flags& stars, Spot blocker) {
  if (!stars.contains(blocker.row, blocker.col)) return say("the edge of the grid", "격자의 끝");
  return say("the empty cell {}", "빈칸 {}", name_of(blocker));
}

Role role_of_depth(int depth) { return depth > 1 ? Role::changed : Role::plain; }

class Painter {
 public:
  Painter(const Findings& findings, const doc::View& view)
      : findings_(findings),
        stars_(findings.stars),
        sizes_(findings.sizes),
        largest_(at(sizes_, builtin::highest_in(sizes_))),

        window_(doc::Window::around(findings.unreached.value_or(builtin::highest_in(sizes_)),
                                    stars_.rows(), stars_.cols(), view,
                                    builtin::digits_of(4 * largest_ + 1))),
        cover_(cover_figure(say("The grid", "격자"), stars_, sizes_, window_)),
        depths_(depth_figure()) {}

  [[nodiscard]] doc::Scene result() const {
    doc::Scene scene{{cover_, size_figure()}, legend_of(cover_)};
    if (!findings_.unreached) {
      scene.figures.push_back(depths_);
      if (std::ranges::count(depths_.cells, Role::changed, &doc::Cell::role) > 0) {
        scene.legend.push_back(
            {{"2", Role::changed}, say("crosses overlap here", "십자가가 겹치는 칸")});
      }
    }
    scene.overview.emplace(say("All the stars", "별 전체"), window_,
                           [&](Spot spot) { return at(stars_, spot); });
    return scene;
  }

  [[nodiscard]] doc::Scene growing_cover() const {
    doc::Scene scene{{bare_figure(), depths_},
                     {{{"*", Role::focus}, say("this step's cross", "이번 단계의 십자가")},
                      {{"*", Role::chosen}, say("covered before", "앞에서 덮은 별")}}};
    for (doc::Cell& cell : scene.figures[1].cells) cell = {".", Role::blank, cell.reason};
    std::map<std::pair<int, int>, int> depths;
    for (const Spot centre : window_.spots()) {
      if (at(sizes_, centre) == 0 || scene.steps.size() == builtin::kMostSteps) continue;
      scene.steps.push_back(step_of({centre.row, centre.col, at(sizes_, centre)}, depths));
    }
    if (findings_.answer == 0) return scene;
    const std::int64_t rest = findings_.answer - std::ssize(scene.steps);
    doc::Step last{
        rest == 0 ? say("Every star is covered, and nothing else is.",
                        "모든 별이 덮였고, 빈칸은 하나도 덮이지 않았습니다.")
                  : say("With the other {}, every star is covered, and nothing else is.",
                        "나머지 {}까지 놓으면 모든 별이 덮이고, 빈칸은 하나도 덮이지 않습니다.",
                        crosses_in_words(rest)),
        changes_to(depths_, 1)};
    for (const Spot spot : window_.spots()) {
      if (at(stars_, spot) == 1) last.lasting.push_back({0, spot, Role::chosen});
    }
    scene.steps.push_back(last);
    return scene;
  }

  [[nodiscard]] doc::Scene search_for(Spot star) const {
    doc::Scene scene{{bare_figure()},
                     {{{"*", Role::chosen}, say("the star to reach", "덮으려는 별")},
                      {{"*", Role::focus}, say("the centre that is tried", "시도하는 중심")},
                      {{".", Role::fault}, say("what blocks it", "가로막는 빈칸")}}};
    doc::apply(std::vector<doc::Change>{{0, star, Role::chosen}}, scene.figures);
    for (const Obstacle& obstacle : findings_.obstacles) {
      if (!window_.contains(obstacle.centre)) continue;
      const auto [centre, size, blocker] = obstacle;
      scene.steps.push_back(
          {.caption = say("From {} the cross needs size {}, but {} is in the way.",
                          "중심이 {}이면 크기가 {} 이상이어야 하는데, {}에 막힙니다.",
                          name_of(centre), size, what_blocks(stars_, blocker)),
           .passing = {{0, centre, Role::focus}, {0, blocker, Role::fault}},
           .strokes = strokes_of({centre.row, centre.col, size}, Role::focus)});
    }
    const std::size_t rest = findings_.obstacles.size() - scene.steps.size();
    Message last =
        say("From anywhere else in its row or column, the arm would cross an empty cell. So the "
            "answer is -1.",
            "그 밖의 중심에서는 팔이 빈칸을 지나야 합니다. 따라서 답은 -1입니다.");
    if (rest > 0) {
      last =
          say("Outside the picture it is the same for {}. {}", "그림 밖의 {}도 마찬가지입니다. {}",
              text::counted(static_cast<std::int64_t>(rest), "centre", "centres", "중심"), last);
    }
    scene.steps.push_back({last, {{0, star, Role::fault}}});
    return scene;
  }

 private:
  [[nodiscard]] doc::Figure bare_figure() const {
    doc::Figure figure = cover_;
    figure.strokes.clear();
    for (doc::Cell& cell : figure.cells) cell.role = cell.text == "*" ? Role::plain : Role::blank;
    return figure;
  }

  [[nodiscard]] doc::Figure size_figure() const {
    return {say("Largest cross here", "가장 큰 십자가"), window_, [&](Spot spot) {
              const int size = at(sizes_, spot);
              const Message blocker = what_blocks(stars_, blocker_of(stars_, spot, size));
              return builtin::number_cell(
                  size, size > 0 ? say("At {} size {} fits; a larger cross meets {}.",
                                       "{}에는 크기 {}까지 들어갑니다. 더 크면 {}에 막힙니다.",
                                       name_of(spot), size, blocker)
                                 : say("No cross fits at {}: it meets {}.",
                                       "{}에는 십자가를 놓을 수 없습니다. {}에 막힙니다.",
                                       name_of(spot), blocker));
            }};
  }

  [[nodiscard]] doc::Figure depth_figure() const {
    return {say("Crosses on each star", "별마다 겹친 수"), window_, [&](Spot spot) {
              const auto depth = static_cast<int>(crosses_over(sizes_, largest_, spot).size());
              return builtin::number_cell(
                  depth,
                  say("In the end {} lies under {}.", "{} 칸은 최종적으로 {}에 덮입니다.",
                      name_of(spot), crosses_in_words(depth)),
                  role_of_depth(depth));
            }};
  }

  [[nodiscard]] doc::Step step_of(const Cross& cross,
                                  std::map<std::pair<int, int>, int>& depths) const {
    doc::Step step{.caption = {}, .strokes = strokes_of(cross, Role::focus)};
    int fresh = 0;
    const std::vector<Spot> cells = cells_of(cross);
    for (const Spot spot : cells) {
      const int depth = ++depths[{spot.row, spot.col}];
      if (depth == 1) ++fresh;
      if (!window_.contains(spot)) continue;
      if (depth == 1) step.lasting.push_back({0, spot, Role::chosen});
      step.lasting.push_back({1, spot, role_of_depth(depth), std::to_string(depth)});
      step.passing.push_back({0, spot, Role::focus});
    }
    step.caption = say(
        "At {0} the largest cross has size {1}: one more would meet {2}. It adds {4} of its {3} "
        "stars to the cover.",
        "{}에 놓을 수 있는 가장 큰 십자가는 크기가 {}입니다. 더 크면 {}에 막힙니다. 덮는 별 {}개 "
        "중 {}개가 새로 덮입니다.",
        name_of(cells.front()), cross.size,
        what_blocks(stars_, blocker_of(stars_, cells.front(), cross.size)), cells.size(), fresh);
    return step;
  }

  const Findings& findings_;
  const algo::Flags& stars_;
  const algo::Grid<int>& sizes_;
  int largest_;
  doc::Window window_;
  doc::Figure cover_;
  doc::Figure depths_;
};

}  // namespace

Message summary_of(const Findings& findings) {
  if (findings.unreached) {
    return say(
        "No cross can cover the star at {} without covering an empty cell or leaving the grid.",
        "빈칸을 덮거나 격자를 벗어나지 않고 {}의 별을 덮을 수 있는 십자가가 없습니다.",
        name_of(*findings.unreached));
  }
  if (findings.answer == 0) {
    return say("There are no stars, so no crosses are needed: the answer is 0, not -1.",
               "별이 없으므로 십자가도 필요 없습니다. 답은 -1이 아니라 0입니다.");
  }
  return say(
      "Taking the largest cross at every centre, {} in all, covers exactly the stars. Crosses may "
      "overlap, and any other set that does so is right too.",
      "중심마다 가장 큰 십자가를 놓으면 {}로 별만 정확히 덮입니다. 십자가는 겹쳐도 되고, 별만 "
      "정확히 덮는 다른 방법도 모두 정답입니다.",
      crosses_in_words(findings.answer));
}

builtin::Drawing draw(const Findings& findings, const doc::View& view) {
  const Painter painter(findings, view);
  if (findings.unreached) {
    return {
        painter.result(),
        {},
        say("A cross that covers {} has its centre in the same row or column. Try each.",
            "{} 칸을 덮는 십자가는 중심이 같은 행이나 같은 열에 있습니다. 하나씩 시도해 봅니다.",
            name_of(*findings.unreached)),
        painter.search_for(*findings.unreached)};
  }
  return {painter.result(),
          {},
          say("Overlapping costs nothing, so a larger cross never hurts. Lay the largest at each "
              "centre.",
              "겹쳐도 되므로 십자가는 클수록 좋습니다. 중심마다 가장 큰 십자가를 놓습니다."),
          painter.growing_cover()};
}

}  // namespace upsolve::crosses
