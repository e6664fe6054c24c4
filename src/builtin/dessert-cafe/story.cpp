// The statement, the hints and the editorial.
#include "builtin/dessert-cafe/dessert_cafe.hpp"

namespace upsolve::dessert_cafe {

builtin::Story DessertCafe::story() {
  using text::say;
  return {
      .statement = say("Each cell of a square grid serves one kind of dessert. A tour takes only "
                       "diagonal steps, and goes once round a rectangle back to its start. Each of "
                       "its four sides is at least one step long. It must stay inside the grid, "
                       "and may not meet the same kind twice. How many cells can a tour have?",
                       "정사각형 격자의 칸마다 디저트를 한 종류씩 팝니다. 투어는 대각선으로만 "
                       "움직여 직사각형을 한 바퀴 돌고 출발한 칸으로 돌아옵니다. 네 변은 모두 한 "
                       "걸음 이상입니다. 격자를 벗어나서도, 같은 종류를 두 번 만나서도 안 됩니다. "
                       "투어는 최대 몇 칸을 지날 수 있을까요?"),
      .input = say("N, then N rows of N kinds, each from {}.",
                   "N, 이어서 디저트 종류({}) N개짜리 줄 N개.", builtin::range_of(kKind)),
      .output = say("The most cells on a tour, or -1 if there is no tour.",
                    "투어가 지나는 칸 수의 최댓값. 투어가 없으면 -1."),
      .sample_note = say("In case 2, every tour meets kind 7 twice. In case 3, the tour from the "
                         "middle of the top row meets 1, 3, 5, 8, 9, 7, 4 and 2.",
                         "케이스 2에서는 어느 투어든 7번을 두 번 만납니다. 케이스 3에서는 맨 윗줄 "
                         "가운데에서 출발한 투어가 1, 3, 5, 8, 9, 7, 4, 2를 만납니다."),
      .hints = {say("Neither the starting cell nor the direction changes which cells a tour "
                    "visits. Fix one of each.",
                    "어디서 출발하든, 어느 쪽으로 돌든 지나는 칸은 같습니다. 출발점과 방향을 "
                    "하나로 정해 보세요."),
                say("Opposite sides of a rectangle are equal. How many numbers does it take to "
                    "describe a tour?",
                    "직사각형에서 마주 보는 변은 길이가 같습니다. 투어 하나를 나타내려면 수가 몇 "
                    "개 필요할까요?"),
                say("Try every top corner and every pair of side lengths. Walk round, and mark the "
                    "kinds that you meet.",
                    "맨 위 꼭짓점과 두 변의 길이를 모두 시도하세요. 한 바퀴 돌면서 만난 종류를 "
                    "표시합니다.")},
      .method = say(
          "A tour is its top corner and two side lengths. Give each kind one bit, and keep running "
          "XORs of the bits down both diagonals, so that the XOR of a side is two look-ups. Try "
          "the longest tours first, and stop at one whose XOR has as many bits as it has cells.",
          "투어는 맨 위 꼭짓점과 두 변의 길이로 정해집니다. 종류마다 비트를 하나씩 주고 두 대각선 "
          "방향으로 누적 XOR을 구해 두면, 한 변의 XOR은 두 번의 조회로 나옵니다. 긴 투어부터 "
          "시도해서, XOR에 켜진 비트 수가 칸 수와 같은 것을 찾으면 멈춥니다."),
      .proof = say("A kind that is met twice cancels its own bit. So the XOR keeps one bit for "
                   "each cell exactly if all the kinds differ.",
                   "두 번 만난 종류는 자기 비트를 지웁니다. 그러므로 모든 종류가 다를 때, 그리고 "
                   "그때에만 칸 수만큼의 비트가 남습니다."),
      .cost = say("O(N^4), for as many tours. Walking round each is O(N^5), which also passes at "
                  "this size.",
                  "투어의 수만큼인 O(N^4). 투어마다 직접 돌면 O(N^5)인데, 이 크기에서는 그것도 "
                  "통과합니다.")};
}

}  // namespace upsolve::dessert_cafe
