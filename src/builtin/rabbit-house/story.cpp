// The statement, the hints and the editorial.
#include "builtin/rabbit-house/rabbit_house.hpp"

namespace upsolve::rabbit_house {

builtin::Story RabbitHouse::story() {
  using text::say;
  return {
      .statement =
          say("A stack of boxes stands on each cell of a grid. It is safe for a rabbit if any two "
              "stacks that share a side differ in height by at most 1. You may add boxes to any "
              "stacks, and may take none away. How few boxes make the grid safe?",
              "격자의 칸마다 상자가 쌓여 있습니다. 변을 공유하는 어느 두 칸의 높이 차도 1 이하여야 "
              "토끼가 안전합니다. 상자는 어느 칸에나 더 쌓을 수 있지만 뺄 수는 없습니다. 격자를 "
              "안전하게 만들려면 상자가 최소 몇 개 필요할까요?"),
      .input = say("R and C, then R rows of C heights, each from {}.",
                   "R과 C, 이어서 높이({}) C개짜리 줄 R개.", builtin::range_of(kHeight)),
      .output = say("The fewest boxes to add.", "더 쌓아야 하는 상자 수의 최솟값."),
      .sample_note = say("Case 1 is safe already. In case 2, the 5 forces its two neighbours up to "
                         "4 and the far corner up to 3.",
                         "케이스 1은 이미 안전합니다. 케이스 2에서는 5 때문에 이웃한 두 칸이 4로, "
                         "반대쪽 칸이 3으로 올라갑니다."),
      .hints =
          {say("Is there a cell that certainly needs no box?",
               "상자를 더 쌓을 필요가 없는 것이 확실한 칸이 있을까요?"),
           say("A stack of height h forces its neighbours up to h - 1. What does it force on a "
               "cell d steps away?",
               "높이가 h인 칸은 이웃을 h - 1까지 끌어올립니다. d걸음 떨어진 칸은 얼마까지 "
               "끌어올릴까요?"),
           say("Take the tallest cell that is not yet settled, raise its neighbours, and repeat. "
               "The sum needs 64 bits.",
               "아직 확정하지 않은 칸 중 가장 높은 칸을 골라 이웃을 올리는 일을 반복하세요. 합에는 "
               "64비트가 필요합니다."),
           say("No queue is needed: a demand can travel along its column first, and then along a "
               "row.",
               "큐가 없어도 됩니다. 높이의 요구는 먼저 세로로, 그다음 가로로 전해 주면 됩니다.")},
      .method = say(
          "Sweep the grid downwards, upwards, rightwards and leftwards. In each sweep, raise every "
          "cell to one less than the neighbour just passed, if it is lower than that. Add up the "
          "rises.",
          "격자를 아래, 위, 오른쪽, 왼쪽으로 한 번씩 훑습니다. 훑을 때마다 각 칸이 방금 지나온 "
          "이웃보다 2 이상 낮으면 그 이웃보다 1 낮은 높이로 올립니다. 올린 양을 모두 더합니다."),
      .proof = say("A stack of height h forces each cell d steps away up to h - d, so no cell can "
                   "end below the largest such demand. Those heights are safe, since one step "
                   "changes each demand by 1. Any two cells are joined by a shortest path that "
                   "goes along a column and then along a row, so the sweeps deliver every demand.",
                   "높이가 h인 칸은 d걸음 떨어진 칸에 h - d 이상을 요구하므로, 어느 칸도 가장 큰 "
                   "요구보다 낮을 수 없습니다. 한 걸음에 요구는 1만큼만 달라지므로 그 높이들은 "
                   "안전합니다. 어느 두 칸 사이에도 세로로 간 다음 가로로 가는 최단 경로가 "
                   "있으므로, 네 번 훑으면 모든 요구가 전해집니다."),
      .cost = say("O(R * C). Taking the tallest cell from a heap adds a factor of log(R * C).",
                  "O(R * C). 힙에서 가장 높은 칸을 꺼내는 풀이는 log(R * C)가 더 붙습니다.")};
}

}  // namespace upsolve::rabbit_house
