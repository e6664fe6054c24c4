#include "why/mistakes.hpp"

#include <algorithm>
#include <array>

#include "text/message.hpp"

namespace upsolve::why {
namespace {

using code::Mistake;

struct Named {
  Mistake mistake;
  const char* id;
  text::Phrase words;
};

constexpr auto kNamedMistakes = std::to_array<Named>({
    {Mistake::overflow,
     "overflow",
     {"A number grows too large for its type, and wraps round. Work out how large it can get.",
      "수가 자료형의 범위를 넘습니다(오버플로). 값이 얼마나 커질 수 있는지 계산해 보세요."}},
    {Mistake::kept_newline,
     "kept-newline",
     {"The line break at the end of a line is read as if it were part of the data.",
      "줄 끝의 줄바꿈 문자까지 데이터로 읽고 있습니다."}},
    {Mistake::shallow_copy,
     "shallow-copy",
     {"A list is shared where a copy was meant, so a change to one shows in the other.",
      "복사해야 할 리스트를 함께 쓰고 있어서, 한쪽을 바꾸면 다른 쪽도 바뀝니다."}},
    {Mistake::compared_as_text,
     "numbers-as-text",
     {"Numbers are handled as text, in which '10' comes before '9' and '1' is not 1.",
      "수를 문자열로 다루고 있습니다. 문자열에서는 '10'이 '9'보다 앞서고, '1'은 1과 "
      "다릅니다."}},
    {Mistake::float_for_integer,
     "float-for-integer",
     {"Floating point is used where a whole number is meant.",
      "정수여야 할 곳에 실수를 쓰고 있습니다."}},
    {Mistake::narrow_float,
     "narrow-float",
     {"A float keeps only about seven digits, which is too few here.",
      "float는 유효 숫자가 일곱 자리쯤이라서 이 문제에는 모자랍니다."}},
    {Mistake::unsynced_streams,
     "unsynced-streams",
     {"After sync_with_stdio(false), cin and cout must not be mixed with scanf and printf.",
      "sync_with_stdio(false) 뒤에는 cin, cout을 scanf, printf와 섞어 쓰면 안 됩니다."}},
    {Mistake::state_kept,
     "state-kept",
     {"Something is left over from the last turn of a loop, and is not reset.",
      "반복문의 이전 회차에서 쓴 값이 초기화되지 않고 남아 있습니다."}},
    {Mistake::extra_output,
     "debug-output",
     {"It prints something that the problem does not ask for.",
      "문제가 요구하지 않는 것을 출력합니다."}},
    {Mistake::short_array,
     "short-array",
     {"An array is too short for what the limits allow.", "배열이 문제의 제한에 비해 작습니다."}},
    {Mistake::missing_modulus,
     "missing-modulus",
     {"A result is not taken modulo the number that the problem gives.",
      "문제가 요구하는 나머지 연산이 빠졌습니다."}},
    {Mistake::negative_remainder,
     "negative-remainder",
     {"In this language, % gives a negative remainder for a negative number.",
      "이 언어의 % 연산은 음수의 나머지를 음수로 돌려줍니다."}},
    {Mistake::start_value,
     "start-value",
     {"A value that should be beyond every possible one is not. Work out how large or small they "
      "can be.",
      "가능한 모든 값보다 크거나 작아야 할 초깃값이 그렇지 않습니다. 값의 범위를 계산해 보세요."}},
    {Mistake::never_set,
     "never-set",
     {"A local variable is read before it is given a value.",
      "값을 넣지 않은 지역 변수를 읽고 있습니다."}},
    {Mistake::missing_return,
     "missing-return",
     {"A function can reach its end without returning a value.",
      "함수가 값을 반환하지 않고 끝날 수 있습니다."}},
    {Mistake::identity_compared,
     "identity-compared",
     {"Java's == asks whether two objects are the same one, and not whether they are equal.",
      "Java의 ==는 값이 같은지가 아니라 같은 객체인지를 비교합니다."}},
    {Mistake::recursion_depth,
     "recursion-depth",
     {"The recursion goes deeper than Python allows by default.",
      "재귀가 Python의 기본 한도보다 깊어집니다."}},
    {Mistake::empty_list,
     "empty-list",
     {"It takes the least or the largest of a list that can be empty.",
      "비어 있을 수 있는 리스트에서 최솟값이나 최댓값을 구합니다."}},
});

}  // namespace

void name_mistake(Mistake mistake, diagnose::Diagnosis& diagnosis) {
  const auto* const named = std::ranges::find(kNamedMistakes, mistake, &Named::mistake);
  if (named != kNamedMistakes.end() && diagnosis.mistake.empty()) {
    diagnosis.name(named->id, named->words.message());
  }
}

}  // namespace upsolve::why
