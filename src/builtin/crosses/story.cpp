// The statement, the hints and the editorial.
#include "builtin/crosses/crosses.hpp"

namespace upsolve::crosses {

builtin::Story Crosses::story() {
  using text::say;
  return {
      .statement = say(
          "A grid holds stars and empty cells. A cross of size s is a centre and the s cells next "
          "to it in each of the four directions, where s is at least 1. Choose crosses that lie "
          "inside the grid and together cover every star and nothing else. They may overlap.",
          "격자의 각 칸은 별이거나 빈칸입니다. 크기가 s(1 이상)인 십자가는 중심 칸과, 그 "
          "상하좌우로 s칸씩을 합친 모양입니다. 격자 안에 십자가들을 놓아 별은 모두 덮고 빈칸은 "
          "하나도 덮지 않게 하세요. 십자가는 서로 겹쳐도 됩니다."),
      .input = say("N and M, then N rows of M characters: * for a star and . for an empty cell.",
                   "N과 M, 이어서 M글자짜리 줄 N개. *는 별, .은 빈칸입니다."),
      .output = say(
          "-1 if it cannot be done. Otherwise the number of crosses, from 0 to N * M, and a line "
          "with the row, column and size of each. Rows and columns count from 1. Any right set is "
          "accepted.",
          "불가능하면 -1. 가능하면 십자가의 수(0 이상 N * M 이하)를 출력하고, 한 줄에 하나씩 행, "
          "열, 크기를 출력합니다. 행과 열은 1부터 셉니다. 맞는 답은 어느 것이든 인정합니다."),
      .sample_note =
          say("In the first example, the crosses at (2, 2) and (3, 4) cover all ten stars.",
              "첫 예제에서는 (2, 2)와 (3, 4)의 십자가가 별 열 개를 모두 덮습니다."),
      .hints =
          {say("You need not use few crosses. Can adding a cross that lies only on stars ever do "
               "harm?",
               "십자가를 적게 쓸 필요는 없습니다. 별 위에만 놓이는 십자가를 하나 더 놓아서 손해 볼 "
               "일이 있을까요?"),
           say("Of two crosses with the same centre, the larger covers all that the smaller does.",
               "중심이 같은 두 십자가 중 큰 것은 작은 것이 덮는 칸을 모두 덮습니다."),
           say("Put the largest possible cross at every centre, and see whether a star is left "
               "over.",
               "모든 칸에 그 칸을 중심으로 하는 가장 큰 십자가를 놓고, 남는 별이 있는지 보세요.")},
      .method = say("For each cell, count how far the stars run up, down, left and right. The "
                    "shortest of the four gives the largest cross there. Take all those crosses, "
                    "and print -1 if a star is still bare.",
                    "칸마다 상하좌우로 별이 몇 칸 이어지는지 셉니다. 넷 중 가장 짧은 것이 그 칸에 "
                    "놓을 수 있는 가장 큰 십자가를 정합니다. 그 십자가를 모두 놓고, 덮이지 않은 "
                    "별이 있으면 -1을 출력합니다."),
      .proof = say("Every cross of any right answer lies within the largest cross at its centre. "
                   "So if any answer exists, the largest crosses cover every star too. There is at "
                   "most one for each cell, which keeps the count within N * M.",
                   "어떤 정답의 십자가든 같은 중심의 가장 큰 십자가 안에 들어갑니다. 그러므로 답이 "
                   "있다면 가장 큰 십자가들도 별을 모두 덮습니다. 칸마다 많아야 하나이므로 개수도 "
                   "N * M을 넘지 않습니다."),
      .cost = say("O(N * M). Growing and painting each cross cell by cell is O(N * M * min(N, M)), "
                  "which also passes at this size.",
                  "O(N * M). 십자가를 한 칸씩 키우고 칠하면 O(N * M * min(N, M))인데, 이 "
                  "크기에서는 그것도 통과합니다.")};
}

}  // namespace upsolve::crosses
