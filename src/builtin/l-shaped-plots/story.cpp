// The statement, the hints and the editorial.
#include "builtin/l-shaped-plots/l_shaped_plots.hpp"

namespace upsolve::l_shaped_plots {

builtin::Story LShapedPlots::story() {
  using text::say;
  return {
      .statement = say("Each cell of a grid holds 0 or 1. An L has two arms of 1s, one along a row "
                       "and one along a column, which share one end cell. Counting that cell, each "
                       "arm is at least 2 long, and one is exactly twice as long as the other. An "
                       "arm may stop before the 1s do. How many Ls are there?",
                       "격자의 각 칸에는 0이나 1이 있습니다. L은 1로만 된 가로 팔과 세로 팔이 끝 "
                       "칸 하나를 공유하는 모양입니다. 그 칸까지 세었을 때 두 팔의 길이는 모두 2 "
                       "이상이고, 한쪽이 다른 쪽의 정확히 두 배입니다. 팔은 1이 더 이어지더라도 "
                       "도중에 끝날 수 있습니다. L은 모두 몇 개일까요?"),
      .input = say("R and C, then R rows of C values, each 0 or 1.",
                   "R과 C, 이어서 0 또는 1이 C개씩 있는 줄 R개."),
      .output = say("The number of Ls.", "L의 개수."),
      .sample_note = say("In case 1, the arms from the top right corner are 4 and 2 long. In case "
                         "2, no arm is longer than 3.",
                         "케이스 1에서는 오른쪽 위 칸에서 뻗은 두 팔의 길이가 4와 2입니다. 케이스 "
                         "2에는 3보다 긴 팔이 없습니다."),
      .hints = {say("Every L has exactly one corner cell. Count the Ls corner by corner.",
                    "L에는 꺾인 칸이 딱 하나 있습니다. 꺾인 칸마다 나누어 세어 보세요."),
                say("At a corner, all that matters is how far the 1s run in each of the four "
                    "directions.",
                    "꺾인 칸에서 알아야 할 것은 상하좌우로 1이 몇 칸 이어지는지뿐입니다."),
                say("A cell's run upwards is one more than that of the cell above it. One sweep "
                    "fills a whole table.",
                    "위로 이어진 길이는 바로 위 칸의 값에 1을 더한 것입니다. 한 번 훑으면 표 "
                    "하나가 채워집니다."),
                say("Given runs of x and y, the short arm can be any length from 2 to min(x, y / "
                    "2). Then swap x and y.",
                    "이어진 길이가 x와 y일 때, 짧은 팔은 2부터 min(x, y / 2)까지 가능합니다. x와 "
                    "y를 바꿔서도 세세요.")},
      .method = say(
          "Make four tables: how far the 1s run up, down, left and right from each cell. For each "
          "cell, and each pair of a vertical run x and a horizontal run y, add max(0, min(x, y / "
          "2) - 1) and the same with x and y swapped.",
          "칸마다 상하좌우로 1이 몇 칸 이어지는지를 표 네 개에 적습니다. 각 칸에서 세로 길이 x와 "
          "가로 길이 y의 네 조합마다 max(0, min(x, y / 2) - 1)과, x와 y를 바꾼 값을 더합니다."),
      .proof = say("An L is fixed by its corner, its two directions, which arm is short, and that "
                   "arm's length s. It exists exactly if s is at least 2, s fits in one run, and "
                   "2s fits in the other. The sum counts each such choice once.",
                   "L은 꺾인 칸, 두 방향, 어느 쪽이 짧은 팔인지, 그 길이 s로 정해집니다. s가 2 "
                   "이상이고, 한쪽에 s가, 다른 쪽에 2s가 들어갈 때에만 그런 L이 있습니다. 위의 "
                   "합은 이런 선택을 한 번씩 셉니다."),
      .cost = say("O(R * C).", "O(R * C).")};
}

}  // namespace upsolve::l_shaped_plots
