// Heights before and after, who forces whom, and the tallest-first method that the contest taught.
#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "builtin/rabbit-house/witness.hpp"

namespace upsolve::rabbit_house {
namespace {

using builtin::at;
using doc::Role;
using doc::Spot;
using text::say;

constexpr std::size_t kMostListedPeaks = 6;

Message boxes_in_words(std::int64_t count) { return text::counted(count, "box", "boxes", "상자"); }

// A, B, ..., Z, AA, AB, ...
std::string letters_of(std::size_t index) {
  std::string letters;
  for (++index; index > 0; index = (index - 1) / 26) {
    letters.insert(letters.begin(), static_cast<char>('A' + (index - 1) % 26));
  }
  return letters;
}

doc::Window window_of(const Findings& findings, doc::View view) {
  const algo::Grid<int>& after = findings.after;
  const int digits = builtin::digits_of(at(after, builtin::highest_in(after)));
  // Wide cells would take a page's whole width.
  if (digits > 3) view.part = std::min(view.part, 10);
  // On the peak behind the largest pile of new boxes.
  const Spot centre = at(findings.peaks, builtin::highest_in(findings.added));
  return doc::Window::around(centre, after.rows(), after.cols(), view, std::max(digits, 2));
}

class Painter {
 public:
  Painter(const Findings& findings, const doc::View& view)
      : findings_(findings), window_(window_of(findings, view)) {
    for (const Spot spot : window_.spots()) {
      if (at(findings.added, spot) > 0 && label_of(at(findings.peaks, spot)).empty()) {
        peaks_.push_back(at(findings.peaks, spot));
      }
    }
  }

  [[nodiscard]] doc::Scene result() const {
    doc::Scene scene{{heights(say("Before", "처음 높이"), findings_.before)}};
    if (findings_.answer == 0) return scene;
    scene.figures.push_back(heights(say("After", "나중 높이"), findings_.after));
    scene.figures.push_back(added_figure());
    scene.figures.emplace_back(
        say("Forced by", "끌어올린 봉우리"), window_, [&](Spot spot) -> doc::Cell {
          const std::string label = label_of(at(findings_.peaks, spot));
          if (label.empty()) return {".", Role::blank, reason_of(spot)};
          return {label, at(findings_.added, spot) > 0 ? Role::plain : Role::focus,
                  reason_of(spot)};
        });
    scene.legend = {
        {{"n", Role::focus}, say("a peak, which forces others up", "다른 칸을 끌어올리는 봉우리")},
        {{"n", Role::changed}, say("raised", "상자를 더 쌓은 칸")}};
    scene.overview.emplace(say("Boxes in the whole grid", "격자 전체에 쌓은 상자"), window_,
                           [&](Spot spot) { return at(findings_.added, spot); });
    return scene;
  }

  [[nodiscard]] doc::Blocks notes() const {
    if (peaks_.empty()) return {};
    doc::Table table{{say("peak", "봉우리"), say("at", "위치"), say("height", "높이")}};
    for (const Spot peak : std::span(peaks_).first(std::min(peaks_.size(), kMostListedPeaks))) {
      table.rows.push_back({{doc::untranslated(label_of(peak))},
                            {name_of(peak)},
                            {doc::untranslated(std::to_string(at(findings_.before, peak)))}});
    }
    if (peaks_.size() > kMostListedPeaks) table.rows.push_back({{doc::untranslated("...")}});
    const std::vector<Spot> spots = window_.spots();
    const Spot example =
        *std::ranges::max_element(spots, {}, [&](Spot spot) { return at(findings_.added, spot); });
    return {table, doc::Paragraph{say("For example: {}", "예를 들어 {}", reason_of(example))}};
  }

  [[nodiscard]] doc::Scene steps() const {
    doc::Scene scene{
        {heights(say("Heights", "높이"), findings_.before), added_figure()},
        {{{"n", Role::focus}, say("the tallest that is left", "남은 칸 중 가장 높은 칸")},
         {{"n", Role::changed}, say("raised", "상자를 더 쌓은 칸")}}};
    for (doc::Cell& cell : scene.figures[0].cells) cell.role = Role::plain;
    for (doc::Cell& cell : scene.figures[1].cells) cell = {".", Role::blank, cell.reason};
    std::vector<Spot> raised;
    std::int64_t rest = findings_.answer;
    for (const Spot tallest : tallest_first()) {
      if (scene.steps.size() == builtin::kMostSteps) break;
      const std::size_t before = raised.size();
      for (const algo::Step side : algo::kSides) {
        const Spot next = builtin::moved(tallest, side);
        const bool is_low =
            window_.contains(next) && at(findings_.before, next) < at(findings_.after, tallest) - 1;
        if (is_low && std::ranges::count(raised, next) == 0) raised.push_back(next);
      }
      if (raised.size() > before) {
        scene.steps.push_back(step_of(tallest, std::span(raised).subspan(before), rest));
      }
    }
    if (findings_.answer > 0) scene.steps.push_back(last_step(rest));
    return scene;
  }

 private:
  // Empty for a cell that forces nothing in the window.
  [[nodiscard]] std::string label_of(Spot peak) const {
    const auto found = std::ranges::find(peaks_, peak);
    return found == peaks_.end() ? "" : letters_of(found - peaks_.begin());
  }

  [[nodiscard]] Message reason_of(Spot spot) const {
    const Spot peak = at(findings_.peaks, spot);
    if (peak == spot) {
      return say("{} stays at {}: no cell demands more of it.",
                 "{} 칸은 {} 그대로입니다. 더 높이라고 요구하는 칸이 없습니다.", name_of(spot),
                 at(findings_.before, spot));
    }
    return say(
        "{0} is at distance {1} from the peak {2}, so it needs {3} - {1} = {4}. It had {5}, and "
        "gets {6}.",
        "{0} 칸은 봉우리 {2}에서 {1}걸음이므로 높이가 {3} - {1} = {4} 이상이어야 합니다. 처음 높이 "
        "{5}에 {6}를 쌓습니다.",
        name_of(spot), std::abs(peak.row - spot.row) + std::abs(peak.col - spot.col), name_of(peak),
        at(findings_.before, peak), at(findings_.after, spot), at(findings_.before, spot),
        boxes_in_words(at(findings_.added, spot)));
  }

  [[nodiscard]] doc::Figure heights(const Message& title, const algo::Grid<int>& grid) const {
    return {title, window_, [&](Spot spot) -> doc::Cell {
              Role role = label_of(spot).empty() ? Role::plain : Role::focus;
              if (at(grid, spot) > at(findings_.before, spot)) role = Role::changed;
              return {std::to_string(at(grid, spot)), role, reason_of(spot)};
            }};
  }

  [[nodiscard]] doc::Figure added_figure() const {
    return {say("Boxes added", "쌓은 상자"), window_, [&](Spot spot) {
              return builtin::number_cell(at(findings_.added, spot), reason_of(spot));
            }};
  }

  // The window's cells and those round it. By its turn a cell has its final height.
  [[nodiscard]] std::vector<Spot> tallest_first() const {
    std::vector<Spot> spots;
    for (int row = window_.rows().front() - 1; row <= window_.rows().back() + 1; ++row) {
      for (int col = window_.cols().front() - 1; col <= window_.cols().back() + 1; ++col) {
        if (findings_.after.contains(row, col)) spots.push_back({row, col});
      }
    }
    std::ranges::sort(spots, {}, [&](Spot spot) {
      return std::tuple(-at(findings_.after, spot), spot.row, spot.col);
    });
    return spots;
  }

  [[nodiscard]] doc::Step step_of(Spot tallest, std::span<const Spot> raised,
                                  std::int64_t& rest) const {
    doc::Step step{.caption = {}, .passing = {{0, tallest, Role::focus}}};
    std::int64_t boxes = 0;
    for (const Spot spot : raised) {
      boxes += at(findings_.added, spot);
      step.lasting.push_back({0, spot, Role::changed, std::to_string(at(findings_.after, spot))});
      step.lasting.push_back({1, spot, Role::plain, std::to_string(at(findings_.added, spot))});
      step.strokes.push_back({{tallest, spot}, Role::focus});
    }
    rest -= boxes;
    const int height = at(findings_.after, tallest);
    step.caption = say("The tallest left is {}, at {}. Raising {} to {} takes {}.",
                       "남은 칸 중 가장 높은 칸은 {0}, 높이는 {1}입니다. {2}의 높이를 {3}까지 "
                       "올리는 데 {4}가 듭니다.",
                       name_of(tallest), height,
                       text::counted(std::ssize(raised), "neighbour", "neighbours", "이웃"),
                       height - 1, boxes_in_words(boxes));
    if (window_.is_whole()) {
      step.caption =
          say("{} So far: {}.", "{} 지금까지 {}개.", step.caption, findings_.answer - rest);
    }
    return step;
  }

  [[nodiscard]] doc::Step last_step(std::int64_t rest) const {
    doc::Step step{say("Now no two neighbours differ by more than 1, with {} in all.",
                       "이제 이웃한 칸의 높이 차는 모두 1 이하이고, 쓴 것은 {}입니다.",
                       boxes_in_words(findings_.answer))};
    if (rest == 0) return step;
    step.caption =
        say("The other cells take {} in the same way. {}",
            "나머지 칸에도 같은 방법으로 {}를 쌓습니다. {}", boxes_in_words(rest), step.caption);
    step.lasting = changes_to(heights({}, findings_.after), 0);
    for (const doc::Change& change : changes_to(added_figure(), 1)) step.lasting.push_back(change);
    return step;
  }

  const Findings& findings_;
  doc::Window window_;
  std::vector<Spot> peaks_;
};

}  // namespace

Message summary_of(const Findings& findings) {
  if (findings.answer == 0) {
    return say("No two neighbours differ by more than 1, so no boxes are needed.",
               "이웃한 칸의 높이 차가 이미 모두 1 이하이므로 상자가 필요 없습니다.");
  }
  const auto raised =
      std::ranges::count_if(findings.added.cells(), [](int count) { return count > 0; });
  return say(
      "A stack of height h forces a cell at distance d up to h - d. Meeting the largest such "
      "demand on every cell raises {} and takes {}.",
      "높이가 h인 칸은 d걸음 떨어진 칸을 h - d까지 끌어올립니다. 칸마다 가장 큰 요구에 맞추면 {}가 "
      "높아지고 {}가 듭니다.",
      text::counted(raised, "cell", "cells", "칸"), boxes_in_words(findings.answer));
}

builtin::Drawing draw(const Findings& findings, const doc::View& view) {
  const Painter painter(findings, view);
  return {painter.result(), painter.notes(),
          say("Take the cells from the tallest down: nothing can raise the tallest that is left, "
              "so it is final. Those that raise no neighbour are skipped here.",
              "높은 칸부터 차례로 봅니다. 남은 칸 중 가장 높은 칸은 더 올라갈 일이 없으므로 높이가 "
              "확정됩니다. 이웃을 올리지 않는 칸은 건너뜁니다."),
          painter.steps()};
}

}  // namespace upsolve::rabbit_house
