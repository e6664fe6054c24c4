// The longer tours that fail, and the walk round the best one.
#include <algorithm>
#include <array>

#include "builtin/dessert-cafe/witness.hpp"
#include "text/strings.hpp"

namespace upsolve::dessert_cafe {
namespace {

using builtin::at;
using doc::Role;
using doc::Spot;
using text::say;

// Of the lengths above the best, this many get a step each.
constexpr int kLongerLengths = 4;

struct Miss {
  std::vector<Spot> cells;
  Repeat repeat;
};

Message tours_in_words(std::int64_t count) { return text::counted(count, "tour", "tours", "투어"); }

std::string kinds_on(const algo::Grid<int>& kinds, std::span<const Spot> cells) {
  std::vector<std::string> numbers;
  numbers.reserve(cells.size());
  for (const Spot spot : cells) numbers.push_back(std::to_string(at(kinds, spot)));
  return text::joined(numbers, ", ");
}

doc::Stroke loop_through(std::vector<Spot> cells, Role role) {
  cells.push_back(cells.front());
  return {cells, role};
}

std::vector<doc::Change> marks_of(const Miss& miss, int figure) {
  std::vector<doc::Change> marks;
  marks.reserve(miss.cells.size());
  for (std::size_t i = 0; i < miss.cells.size(); ++i) {
    const bool repeats = i == miss.repeat.first || i == miss.repeat.second;
    marks.push_back({figure, miss.cells[i], repeats ? Role::fault : Role::chosen});
  }
  return marks;
}

// Round the best tour, with room for a longer one.
doc::Window window_of(const Findings& findings, doc::View view) {
  const Tour tour = findings.best.value_or(Tour{});
  view.part = std::max(view.part, findings.next_height() + 1);
  const Spot middle{tour.row + (tour.height() + 1) / 2,
                    tour.col - tour.left + (tour.height() + 1) / 2};
  const int side = findings.kinds.rows();
  const int widest = builtin::digits_of(at(findings.kinds, builtin::highest_in(findings.kinds)));
  return doc::Window::around(middle, side, side, view, widest);
}

class Painter {
 public:
  Painter(const Findings& findings, const doc::View& view)
      : findings_(findings),
        kinds_(findings.kinds),
        window_(window_of(findings, view)),
        best_(findings.best ? cells_of(*findings.best) : std::vector<Spot>()),
        miss_(nearest_miss(findings.next_height())) {}

  [[nodiscard]] doc::Scene result() const {
    doc::Scene scene{{}, legend()};
    if (!best_.empty() || !miss_) scene.figures.push_back(best_figure());
    if (!miss_) return scene;
    const Message why = fault_of(*miss_);
    scene.figures.emplace_back(
        say("A tour of {} that fails", "실패하는 {}칸 투어", miss_->cells.size()), window_,
        [&](Spot spot) {
          const bool is_on = std::ranges::count(miss_->cells, spot) > 0;
          return doc::Cell{std::to_string(at(kinds_, spot)), Role::blank,
                           is_on ? why : serves(spot)};
        });
    scene.figures.back().strokes = {loop_through(miss_->cells, Role::chosen)};
    doc::apply(marks_of(*miss_, static_cast<int>(scene.figures.size()) - 1), scene.figures);
    return scene;
  }

  [[nodiscard]] doc::Blocks notes() const {
    if (!miss_) return {};
    return {doc::Paragraph{fault_of(*miss_)}};
  }

  [[nodiscard]] doc::Scene steps() const {
    doc::Scene scene{{best_figure()}, legend()};
    scene.figures[0].title = say("Kinds of dessert", "디저트 종류");
    scene.figures[0].strokes.clear();
    for (doc::Cell& cell : scene.figures[0].cells) cell.role = Role::blank;
    const int side = kinds_.rows();
    const int next = findings_.next_height();
    for (int height = next + kLongerLengths - 1; height >= next; --height) {
      const std::optional<Miss> miss = nearest_miss(height);
      if (!miss) continue;
      const std::int64_t longer = count_tours(side, height + 1);
      const bool stands_for_longer = scene.steps.empty() && longer > 0;
      const Message tours = stands_for_longer
                                ? say("{} cells or more: {}", "{}칸 이상인 {}", 2 * height,
                                      tours_in_words(count_tours(side, height)))
                                : say("{} cells: {}", "{}칸인 {}", 2 * height,
                                      tours_in_words(count_tours(side, height) - longer));
      scene.steps.push_back(
          {.caption = say("{}, none without a repeat. {}",
                          "{}는 모두 같은 종류를 두 번 만납니다. {}", tours, fault_of(*miss)),
           .passing = marks_of(*miss, 0),
           .strokes = {loop_through(miss->cells, Role::chosen)}});
    }
    if (findings_.best) add_walk(*findings_.best, scene.steps);
    return scene;
  }

 private:
  // The tour in the window that gets furthest before a kind comes again.
  [[nodiscard]] std::optional<Miss> nearest_miss(int height) const {
    std::optional<Miss> nearest;
    const auto side = static_cast<int>(std::min(window_.rows().size(), window_.cols().size()));
    for_each_tour({window_.rows().front(), window_.cols().front()}, side, height,
                  [&](const Tour& tour) {
                    const std::vector<Spot> cells = cells_of(tour);
                    const std::optional<Repeat> repeat = repeat_in(kinds_, cells);
                    if (repeat && (!nearest || repeat->second > nearest->repeat.second)) {
                      nearest = {cells, *repeat};
                    }
                    return true;
                  });
    return nearest;
  }

  [[nodiscard]] Message fault_of(const Miss& miss) const {
    const Spot first = miss.cells[miss.repeat.first];
    return say("The tour from {} meets kind {} at {} and again at {}.",
               "{}에서 출발하는 투어는 {}번을 {}에서 만나고 {}에서 또 만납니다.",
               name_of(miss.cells.front()), at(kinds_, first), name_of(first),
               name_of(miss.cells[miss.repeat.second]));
  }

  [[nodiscard]] Message serves(Spot spot) const {
    return say("{} serves kind {}.", "{} 칸은 {}번 디저트를 팝니다.", name_of(spot),
               at(kinds_, spot));
  }

  [[nodiscard]] doc::Figure best_figure() const {
    const Message title = best_.empty() ? say("Kinds of dessert", "디저트 종류")
                                        : say("The best tour", "가장 긴 투어");
    doc::Figure figure(title, window_, [&](Spot spot) -> doc::Cell {
      const std::string kind = std::to_string(at(kinds_, spot));
      const auto stop = std::ranges::find(best_, spot) - best_.begin();
      if (stop == std::ssize(best_)) return {kind, Role::blank, serves(spot)};
      return {kind, stop == 0 ? Role::focus : Role::chosen,
              say("{} It is stop {} of {}, and no other stop has that kind.",
                  "{0} 가장 긴 투어의 {2}칸 중 {1}번째이고, 이 종류는 여기서만 만납니다.",
                  serves(spot), stop + 1, best_.size())};
    });
    if (!best_.empty()) figure.strokes = {loop_through(best_, Role::chosen)};
    return figure;
  }

  [[nodiscard]] std::vector<doc::Key> legend() const {
    std::vector<doc::Key> keys;
    if (!best_.empty()) {
      keys.push_back(
          {{"n", Role::focus}, say("where the best tour starts", "가장 긴 투어의 출발점")});
    }
    if (!best_.empty() || miss_) {
      keys.push_back({{"n", Role::chosen}, say("on the tour", "투어가 지나는 칸")});
    }
    if (miss_) {
      keys.push_back({{"n", Role::fault}, say("a kind that it meets twice", "두 번 만나는 종류")});
    }
    return keys;
  }

  void add_walk(const Tour& tour, std::vector<doc::Step>& steps) const {
    constexpr std::array<text::Phrase, 4> kWays{{{"Down and to the right", "오른쪽 아래"},
                                                 {"Down and to the left", "왼쪽 아래"},
                                                 {"Up and to the left", "왼쪽 위"},
                                                 {"Up and to the right", "오른쪽 위"}}};
    const std::vector<Spot> loop = loop_through(best_, Role::chosen).spots;
    for (int turn = 0, walked = 0; turn < 4; ++turn) {
      walked += turn % 2 == 0 ? tour.right : tour.left;
      const auto so_far = std::span(loop).first(walked + 1);
      const auto met = so_far.first(std::min(so_far.size(), best_.size()));
      doc::Step step{.caption = say("{} to {}. Met so far: {}.",
                                    "{} 방향으로 {}까지 갑니다. 지금까지 만난 종류: {}.",
                                    kWays[turn], name_of(so_far.back()), kinds_on(kinds_, met)),
                     .strokes = {{{so_far.begin(), so_far.end()}, Role::chosen}}};
      for (const Spot spot : met) {
        step.lasting.push_back({0, spot, spot == loop[0] ? Role::focus : Role::chosen});
      }
      steps.push_back(step);
    }
    Message& first = steps[steps.size() - 4].caption;
    first = say("{} cells: start at {}. {}", "{}칸 투어를 {}에서 시작합니다. {}", best_.size(),
                name_of(loop[0]), first);
    steps.back().caption =
        say("{} Back at the start, and all {} differ.",
            "{} 출발점으로 돌아왔고, {}개가 모두 다릅니다.", steps.back().caption, best_.size());
  }

  const Findings& findings_;
  const algo::Grid<int>& kinds_;
  doc::Window window_;
  std::vector<Spot> best_;
  std::optional<Miss> miss_;
};

}  // namespace

Message summary_of(const Findings& findings) {
  const std::int64_t longer = count_tours(findings.kinds.rows(), findings.next_height());
  if (!findings.best) {
    if (longer == 0) {
      return say("The grid is too small for any tour.",
                 "격자가 너무 작아서 투어를 만들 수 없습니다.");
    }
    return say("Every tour meets some kind twice ({} in all).",
               "{}가 모두 같은 종류를 두 번 만납니다.", tours_in_words(longer));
  }
  const std::vector<Spot> cells = cells_of(*findings.best);
  return say("The tour from {} meets {} different kinds: {}. {}",
             "{}에서 출발하는 투어는 서로 다른 {}가지 종류({})를 만납니다. {}",
             name_of(cells.front()), cells.size(), kinds_on(findings.kinds, cells),
             longer == 0
                 ? say("No longer tour fits in the grid.", "더 긴 투어는 격자에 들어가지 않습니다.")
                 : say("Every longer tour meets some kind twice ({} in all).",
                       "더 긴 {}는 모두 같은 종류를 두 번 만납니다.", tours_in_words(longer)));
}

builtin::Drawing draw(const Findings& findings, const doc::View& view) {
  const Painter painter(findings, view);
  return {painter.result(), painter.notes(),
          say("A tour is a top corner and two side lengths. Try the longest first; the first one "
              "without a repeat is the answer.",
              "투어는 맨 위 꼭짓점과 두 변의 길이로 정해집니다. 긴 것부터 시도해서, 종류가 겹치지 "
              "않는 첫 투어가 답입니다."),
          painter.steps()};
}

}  // namespace upsolve::dessert_cafe
