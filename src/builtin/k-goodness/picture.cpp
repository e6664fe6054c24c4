// The string folded in half, so that each letter stands above its partner.
#include <algorithm>

#include "builtin/k-goodness/witness.hpp"

namespace upsolve::k_goodness {
namespace {

using doc::Role;
using doc::Spot;
using text::say;

constexpr int kFront = 0;
constexpr int kBack = 1;
constexpr int kPoint = 2;
// What the names of the rows take from a terminal's line.
constexpr int kNameWidth = 6;

doc::View beside_names(doc::View view) {
  if (view.width) *view.width -= kNameWidth;
  view.part = view.whole_side;
  return view;
}

class Painter {
 public:
  Painter(const Findings& findings, const doc::View& view)
      : findings_(findings),
        view_(beside_names(view)),
        letters_(findings.puzzle.letters),
        pairs_(findings.length() / 2) {}

  [[nodiscard]] doc::Scene result() const {
    doc::Scene scene{{}, legend()};
    if (const doc::Figure line = string_figure(); line.window.is_whole()) {
      scene.figures.push_back(line);
    }
    if (pairs_ == 0) return scene;
    scene.figures.push_back(
        folded(say("Folded: score {}", "반으로 접으면: {}점", findings_.score), letters_));
    if (findings_.answer == 0) return scene;
    scene.figures.push_back(folded(say("Changed: score {}", "바꾼 뒤: {}점", findings_.puzzle.goal),
                                   findings_.changed));
    return scene;
  }

  [[nodiscard]] doc::Scene steps() const {
    if (pairs_ == 0) return {};
    doc::Scene scene{{folded(say("The pairs", "짝지은 글자"), letters_)}, legend()};
    const doc::Figure counted = scene.figures[0];
    const std::vector<int>& shown = counted.window.cols();
    for (auto cell = scene.figures[0].cells.begin(); const Spot spot : counted.window.spots()) {
      *cell = spot.row == kPoint ? doc::Cell{".", Role::blank, cell->reason}
                                 : doc::Cell{cell->text, Role::plain, cell->reason};
      ++cell;
    }
    for (const int pair : shown) scene.steps.push_back(comparison(pair));
    scene.steps.push_back({verdict(), changes_to(counted, 0)});
    std::int64_t rest = findings_.answer;
    for (const int pair : shown) {
      if (!std::ranges::binary_search(findings_.mended, pair)) continue;
      scene.steps.push_back(change(pair));
      --rest;
    }
    if (rest > 0) {
      scene.steps.push_back(
          {say("Outside the picture, change {} in the same way. The score is {}.",
               "그림 밖에서도 같은 방법으로 {}를 바꾸면 {}점이 됩니다.",
               text::counted(rest, "letter", "letters", "글자"), findings_.puzzle.goal)});
    }
    return scene;
  }

 private:
  [[nodiscard]] Message about(int pair, const std::string& letters) const {
    const int back = findings_.mirror_of(pair);
    return say("Letter {} is {} and letter {} is {}: {}", "{}번째 글자는 {}, {}번째 글자는 {}. {}",
               pair + 1, letters[pair], back + 1, letters[back],
               letters[pair] != letters[back]
                   ? say("they differ, which scores 1.", "서로 다르므로 1점입니다.")
                   : say("they agree, which scores 0.", "서로 같으므로 0점입니다."));
  }

  [[nodiscard]] doc::Figure string_figure() const {
    const auto window =
        doc::Window::around({0, 0}, 2, findings_.length(), view_, builtin::digits_of(pairs_));
    doc::Figure figure(say("The string", "문자열"), window, [&](Spot spot) -> doc::Cell {
      const int pair = std::min(spot.col, findings_.mirror_of(spot.col));
      const Message reason = pair < pairs_ ? about(pair, letters_)
                                           : say("The middle letter has no partner.",
                                                 "한가운데 글자는 짝이 없습니다.");
      if (spot.row == 1) {
        return {pair < pairs_ ? std::to_string(pair + 1) : "-", Role::blank, reason};
      }
      return {
          {letters_[spot.col]}, findings_.differs(spot.col) ? Role::chosen : Role::plain, reason};
    });
    figure.row_names = {say("letter", "글자"), say("pair", "쌍")};
    return figure;
  }

  [[nodiscard]] doc::Figure folded(const Message& title, const std::string& letters) const {
    const int centre = findings_.mended.empty() ? 0 : findings_.mended.front();
    doc::Figure figure(title, doc::Window::around({0, centre}, 3, pairs_, view_, 1),
                       [&](Spot spot) -> doc::Cell {
                         const int back = findings_.mirror_of(spot.col);
                         const bool differs = letters[spot.col] != letters[back];
                         const Message reason = about(spot.col, letters);
                         if (spot.row == kPoint) return {differs ? "1" : "0", Role::blank, reason};
                         const int index = spot.row == kFront ? spot.col : back;
                         if (letters[index] != letters_[index]) {
                           return {{letters[index]}, Role::changed, reason};
                         }
                         return {{letters[index]}, differs ? Role::chosen : Role::plain, reason};
                       });
    figure.row_names = {say("front", "앞"), say("back", "뒤"), say("score", "점수")};
    return figure;
  }

  [[nodiscard]] std::vector<doc::Key> legend() const {
    std::vector<doc::Key> keys{
        {{"X", Role::chosen}, say("differs from its partner", "짝과 다른 글자")}};
    if (findings_.answer > 0) keys.push_back({{"X", Role::changed}, say("changed", "바꾼 글자")});
    return keys;
  }

  [[nodiscard]] doc::Step comparison(int pair) const {
    const bool differs = findings_.differs(pair);
    const Role role = differs ? Role::chosen : Role::plain;
    return {about(pair, letters_),
            {{0, {kFront, pair}, role},
             {0, {kBack, pair}, role},
             {0, {kPoint, pair}, Role::blank, differs ? "1" : "0"}},
            {{0, {kFront, pair}, Role::focus}, {0, {kBack, pair}, Role::focus}}};
  }

  [[nodiscard]] Message verdict() const {
    const int goal = findings_.puzzle.goal;
    Message gap = say("which is K already.", "이미 K와 같습니다.");
    if (findings_.score > goal) {
      gap = say("{} above K = {}.", "K = {1}보다 {0}점 높습니다.", findings_.answer, goal);
    }
    if (findings_.score < goal) {
      gap = say("{} below K = {}.", "K = {1}보다 {0}점 낮습니다.", findings_.answer, goal);
    }
    return say("Over all the pairs the score is {}, {}", "모든 쌍을 합하면 {}점으로, {}",
               findings_.score, gap);
  }

  [[nodiscard]] doc::Step change(int pair) const {
    const int back = findings_.mirror_of(pair);
    const bool lowers = findings_.differs(pair);
    const auto made = std::ranges::upper_bound(findings_.mended, pair) - findings_.mended.begin();
    return {say("Change letter {} from {} to {}. Pair {} now {}, and the score is {}.",
                "{}번째 글자를 바꿉니다({} -> {}). {}번 쌍이 {} {}점이 됩니다.", back + 1,
                letters_[back], findings_.changed[back], pair + 1,
                lowers ? say("agrees", "같아져서") : say("differs", "달라져서"),
                findings_.score + (lowers ? -made : made)),
            {{0, {kFront, pair}, lowers ? Role::plain : Role::chosen},
             {0, {kBack, pair}, Role::changed, std::string{findings_.changed[back]}},
             {0, {kPoint, pair}, Role::blank, lowers ? "0" : "1"}}};
  }

  const Findings& findings_;
  doc::View view_;
  const std::string& letters_;
  int pairs_;
};

}  // namespace

Message summary_of(const Findings& findings) {
  const int goal = findings.puzzle.goal;
  const Message score =
      say("Mirrored pairs that differ: {} of {}. So the score is {}, and K is {}.",
          "마주 보는 {1}쌍 중 {0}쌍이 서로 달라서 점수는 {2}점이고, K는 {3}입니다.", findings.score,
          findings.length() / 2, findings.score, goal);
  if (findings.answer == 0) {
    return say("{} Nothing needs to change.", "{} 바꿀 필요가 없습니다.", score);
  }
  return say("{} A change moves the score by at most 1, so it takes |{} - {}| = {}.",
             "{} 한 번 바꾸면 점수는 많아야 1 달라지므로 |{} - {}| = {}번 바꿔야 합니다.", score,
             findings.score, goal, findings.answer);
}

builtin::Drawing draw(const Findings& findings, const doc::View& view) {
  const Painter painter(findings, view);
  return {painter.result(),
          {},
          say("Pair i is letter i and letter N + 1 - i. Count the pairs that differ, then mend one "
              "pair for each point.",
              "i번 쌍은 i번째 글자와 N + 1 - i번째 글자입니다. 서로 다른 쌍을 센 다음, 1점마다 한 "
              "쌍씩 고칩니다."),
          painter.steps()};
}

}  // namespace upsolve::k_goodness
