// The statement, the hints and the editorial.
#include "builtin/k-goodness/k_goodness.hpp"

namespace upsolve::k_goodness {

builtin::Story KGoodness::story() {
  using text::say;
  return {
      .statement = say("Pair the first letter of a string with the last, the second with the last "
                       "but one, and so on. A middle letter has no partner. The string's score is "
                       "the number of pairs whose two letters differ. One change turns one letter "
                       "into any other. How few changes make the score exactly K?",
                       "문자열의 첫 글자와 마지막 글자, 둘째 글자와 끝에서 둘째 글자를 차례로 "
                       "짝짓습니다. 한가운데 글자는 짝이 없습니다. 두 글자가 서로 다른 쌍의 수가 "
                       "이 문자열의 점수입니다. 한 번에 한 글자를 아무 글자로나 바꿀 수 있을 때, "
                       "점수를 정확히 K로 만들려면 최소 몇 번 바꿔야 할까요?"),
      .input = say("N and K, where K is from 0 to N / 2, then a string of N capital letters.",
                   "N과 K(0 이상 N / 2 이하), 이어서 영문 대문자 N개로 된 문자열."),
      .output = say("The fewest changes.", "바꾸는 횟수의 최솟값."),
      .sample_note = say(
          "UPSOLVE already has the score 3. LEVEL has 0, and each of its two pairs needs a change.",
          "UPSOLVE의 점수는 이미 3입니다. LEVEL은 0점이어서 두 쌍을 하나씩 바꿔야 합니다."),
      .hints =
          {say("Each letter belongs to at most one pair. By how much can one change move the "
               "score?",
               "한 글자는 많아야 한 쌍에 속합니다. 한 번 바꾸면 점수가 얼마나 달라질 수 있을까요?"),
           say("The score may have to go down as well as up. Is one change always enough for one "
               "point?",
               "점수를 올려야 할 수도, 내려야 할 수도 있습니다. 1점을 움직이는 데 언제나 한 번이면 "
               "될까요?"),
           say("Count the score once. The answer is its distance from K.",
               "점수를 한 번 세어 보세요. 그 점수와 K의 차이가 답입니다.")},
      .method = say("Count the pairs that differ, and print the absolute difference between that "
                    "count and K.",
                    "서로 다른 쌍의 수를 세고, 그 수와 K의 차의 절댓값을 출력합니다."),
      .proof = say(
          "A change touches one pair, so it moves the score by at most 1. One change can also make "
          "any pair agree or differ, and there are enough pairs because K is at most N / 2.",
          "한 번 바꾸면 한 쌍만 달라지므로 점수는 많아야 1 움직입니다. 또 한 번이면 어느 쌍이든 "
          "같게도 다르게도 만들 수 있고, K가 N / 2 이하이므로 쌍이 모자라지 않습니다."),
      .cost = say("O(N).", "O(N).")};
}

}  // namespace upsolve::k_goodness
