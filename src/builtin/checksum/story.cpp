// The statement, the hints and the editorial.
#include "builtin/checksum/checksum.hpp"

namespace upsolve::checksum {

builtin::Story Checksum::story() {
  using text::say;
  return {
      .statement =
          say("Some bits of a square matrix are lost, but the XOR of every row and every column is "
              "known, and some filling agrees with them. Each lost bit can be bought back at its "
              "own cost. What is the least that you must spend for the XORs to determine all the "
              "other bits?",
              "정사각 행렬의 비트 일부가 사라졌습니다. 각 행과 각 열의 XOR은 알고 있고, 이와 맞게 "
              "채우는 방법은 반드시 있습니다. 사라진 비트는 저마다의 비용을 내면 되찾을 수 "
              "있습니다. 나머지 비트가 XOR로 모두 정해지게 하려면 최소 얼마를 내야 할까요?"),
      .input = say("N; the matrix A, as N rows of 0, 1, or -1 for a lost bit; the costs B, as N "
                   "rows with 1 to {} for a lost bit and 0 elsewhere; a line with the N row XORs; "
                   "a line with the N column XORs.",
                   "N, 행렬 A(0, 1, 사라진 비트는 -1) N줄, 비용 B(사라진 비트는 1~{}, 나머지는 0) "
                   "N줄, 행의 XOR N개 한 줄, 열의 XOR N개 한 줄.",
                   kCost.max),
      .output = say("The least total cost.", "비용의 합의 최솟값."),
      .sample_note = say(
          "In case 1, the lost bit follows from its row. In case 2, the middle column gives one "
          "bit away; the four corners could all flip unseen, so the cheapest of them is bought.",
          "케이스 1에서는 사라진 비트가 그 행의 XOR로 정해집니다. 케이스 2에서는 가운데 열로 한 "
          "비트를 알 수 있습니다. 네 귀퉁이는 한꺼번에 뒤집어도 티가 나지 않으므로 그중 가장 싼 "
          "것을 삽니다."),
      .hints =
          {say("When does a lost bit come free? When are you stuck? The values of the XORs do not "
               "matter.",
               "사라진 비트를 공짜로 알 수 있는 때는 언제이고, 막히는 때는 언제일까요? XOR의 값 "
               "자체는 상관없습니다."),
           say("Draw a vertex for each row and each column, and an edge for each lost bit.",
               "행과 열마다 정점을, 사라진 비트마다 간선을 그려 보세요."),
           say("You are stuck exactly if the edges that you have not bought contain a cycle.",
               "사지 않은 간선들 사이에 사이클이 있을 때, 그리고 그때에만 막힙니다."),
           say("Leave the dearest possible forest unbought: a maximum spanning forest.",
               "사지 않고 남기는 포레스트를 가장 비싸게 만드세요. 최대 스패닝 포레스트입니다.")},
      .method =
          say("Rows and columns are vertices, and lost bits are edges. Go through the edges from "
              "the dearest, as in Kruskal's algorithm, and buy each one that would close a cycle.",
              "행과 열은 정점, 사라진 비트는 간선입니다. 크루스칼 알고리즘처럼 비싼 간선부터 "
              "보면서, 사이클을 만드는 간선만 삽니다."),
      .proof = say("Flipping all the bits of a cycle changes no XOR, so a cycle cannot be left "
                   "unknown. A forest always has a leaf, which is a line with one unknown bit, so "
                   "it unravels. The cost is therefore the total less a forest, and Kruskal's "
                   "algorithm finds the dearest forest.",
                   "사이클의 비트를 모두 뒤집어도 XOR은 그대로이므로 사이클을 남겨 둘 수는 "
                   "없습니다. 포레스트에는 언제나 리프, 곧 모르는 비트가 하나뿐인 줄이 있어서 "
                   "차례로 풀립니다. 따라서 비용은 전체에서 포레스트를 뺀 것이고, 가장 비싼 "
                   "포레스트는 크루스칼 알고리즘으로 찾습니다."),
      .cost = say("O(N^2 log N), for the sort.", "정렬에 드는 O(N^2 log N).")};
}

}  // namespace upsolve::checksum
