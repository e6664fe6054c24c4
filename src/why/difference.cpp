#include "why/difference.hpp"

#include <algorithm>
#include <charconv>
#include <numeric>
#include <set>

#include "text/characters.hpp"

namespace upsolve::why {
namespace {

using text::say;
using Words = std::vector<std::string_view>;

// Fewer could agree by chance.
constexpr std::size_t kFewestOutputs = 5;

struct Outputs {
  Words right;
  Words own;
};

struct NumberPair {
  std::int64_t right;
  std::int64_t own;
};

// The wrong outputs, and the numbers that differ if nothing else ever does.
struct Evidence {
  const Samples& samples;
  std::vector<Outputs> outputs{};
  std::vector<NumberPair> numbers{};

  template <class Test>
  [[nodiscard]] bool all(const Test& test) const {
    return std::ranges::all_of(outputs, test);
  }
  template <class Test>
  [[nodiscard]] bool all_numbers(const Test& test) const {
    return outputs.size() >= kFewestOutputs && !numbers.empty() &&
           std::ranges::all_of(numbers, test);
  }
};

std::optional<std::int64_t> integer_in(std::string_view word) {
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(word.begin(), word.end(), number);
  const bool fits = error == std::errc() && number > INT64_MIN / 2 && number < INT64_MAX / 2;
  return end == word.end() && fits ? std::optional(number) : std::nullopt;
}

std::vector<NumberPair> numbers_that_differ(const std::vector<Outputs>& all) {
  std::vector<NumberPair> numbers;
  for (const Outputs& outputs : all) {
    if (outputs.own.size() != outputs.right.size()) return {};
    for (std::size_t at = 0; at < outputs.own.size(); ++at) {
      if (outputs.own[at] == outputs.right[at]) continue;
      const std::optional<std::int64_t> right = integer_in(outputs.right[at]);
      const std::optional<std::int64_t> own = integer_in(outputs.own[at]);
      // One that is too large to hold says nothing against the others.
      if (right && !own && text::number_in(outputs.own[at]) > 1e18L) continue;
      if (!right || !own) return {};
      numbers.push_back({*right, *own});
    }
  }
  return numbers;
}

// All of `part`, in its order, with other things between.
template <class Row>
bool is_scattered_in(const Row& part, const Row& whole) {
  auto next = part.begin();
  for (const auto& item : whole) next += next != part.end() && *next == item ? 1 : 0;
  return next == part.end() && part.size() < whole.size();
}

Difference in_spelling(const Evidence& evidence) {
  const auto joined = [](const Words& words) { return text::joined(words, " "); };
  if (evidence.all([](const Outputs& one) { return one.own == one.right; })) return {};
  if (evidence.all([](const Outputs& one) { return one.own.empty(); })) {
    return {
        say("Where it fails, it prints nothing at all.", "틀릴 때는 아무것도 출력하지 않습니다.")};
  }
  if (evidence.all([&](const Outputs& one) {
        return text::lower_case(joined(one.own)) == text::lower_case(joined(one.right));
      })) {
    return {say("The output differs only in capital and small letters.",
                "출력은 대소문자만 다릅니다.")};
  }
  if (evidence.all([](const Outputs& one) {
        return text::joined(one.own, "") == text::joined(one.right, "");
      })) {
    return {say("The output differs only in its spaces and line breaks.",
                "출력은 공백과 줄바꿈만 다릅니다.")};
  }
  if (evidence.all([](const Outputs& one) {
        return std::ranges::equal(one.own, one.right, {}, text::number_in, text::number_in) &&
               std::ranges::all_of(one.own,
                                   [](auto word) { return text::number_in(word).has_value(); });
      })) {
    return {say("The numbers are right, but are written in another way, as 3.0 is for 3.",
                "값은 맞지만 3과 3.0처럼 표기가 다릅니다.")};
  }
  return {};
}

Difference in_arrangement(const Evidence& evidence) {
  // "is cute" is not "is not cute" with a part missing.
  std::set<Words> answers;
  for (const Outputs& one : evidence.outputs) answers.insert(one.right);
  if (answers.size() < kFewestOutputs) return {};
  const auto sorted = [](Words words) {
    std::ranges::sort(words);
    return words;
  };
  if (evidence.all([&](const Outputs& one) {
        return one.own != one.right && sorted(one.own) == sorted(one.right);
      })) {
    return {say("It prints the right values, in another order.", "값은 맞지만 순서가 다릅니다.")};
  }
  // A prompt has no line break after it.
  const auto has_more = [](const Outputs& one) {
    const std::string own = text::joined(one.own, " ");
    const std::string right = text::joined(one.right, " ");
    const bool has_prompt = own.ends_with(right) && own.size() > right.size() + 1 &&
                            !text::is_word_character(own[own.size() - right.size() - 1]);
    return has_prompt || is_scattered_in(one.right, one.own);
  };
  if (evidence.all(has_more)) {
    return {say("All of the right output is there, but it prints more besides.",
                "정답은 모두 들어 있지만 그 밖의 것도 출력합니다.")};
  }
  if (evidence.all([](const Outputs& one) { return is_scattered_in(one.own, one.right); })) {
    return {say("What it prints is right, but some of the output is missing.",
                "출력한 것은 맞지만 일부가 빠졌습니다.")};
  }
  return {};
}

// Such as -1 or NO.
Difference in_lost_answer(const Evidence& evidence) {
  const Words& lost = evidence.outputs.front().right;
  const auto gives_it = [&](const Sample& one) {
    return one.output && text::values_of(*one.output) == lost;
  };
  const bool is_special = lost.size() == 1 ? integer_in(lost[0]).value_or(0) <= 0
                                           : lost.size() == 2 && !integer_in(lost[0]);
  if (!is_special || evidence.samples.size() < 50 ||
      std::ranges::any_of(evidence.samples, gives_it) ||
      !evidence.all([&](const Outputs& one) { return one.right == lost; })) {
    return {};
  }
  return {say("It fails where the answer is {0}, and on {1} inputs it never gave that answer.",
              "정답이 {0}일 때 틀립니다. 입력 {1}개에서 그 답을 한 번도 출력하지 않았습니다.",
              text::quoted(text::joined(lost, " ")), evidence.samples.size())};
}

Difference in_offset(const Evidence& evidence) {
  const std::int64_t offset =
      evidence.numbers.empty() ? 0 : evidence.numbers[0].own - evidence.numbers[0].right;
  std::set<std::int64_t> answers;
  for (const NumberPair& pair : evidence.numbers) answers.insert(pair.right);
  if (answers.size() < 3 || !evidence.all_numbers([&](const NumberPair& pair) {
        return pair.own - pair.right == offset;
      })) {
    return {};
  }
  return {offset > 0 ? say("Each wrong number is exactly {} too large.",
                           "틀린 수는 모두 정답보다 정확히 {}만큼 큽니다.", offset)
                     : say("Each wrong number is exactly {} too small.",
                           "틀린 수는 모두 정답보다 정확히 {}만큼 작습니다.", -offset),
          offset};
}

Difference in_modulus(const Evidence& evidence) {
  constexpr std::int64_t kLeastModulus = 100;
  std::int64_t modulus = 0;
  for (const NumberPair& pair : evidence.numbers) {
    modulus = std::gcd(modulus, pair.own - pair.right);
  }
  const auto is_remainder = [&](const NumberPair& pair) {
    return pair.right >= 0 && pair.right < modulus;
  };
  // Multiples of 2^32 are an overflow, which has its own name.
  if (modulus < kLeastModulus || modulus % (1LL << 32) == 0 ||
      !evidence.all_numbers(is_remainder)) {
    return {};
  }
  const bool is_negative = evidence.all_numbers(
      [&](const NumberPair& pair) { return pair.own == pair.right - modulus; });
  std::set<std::int64_t> answers;
  for (const NumberPair& pair : evidence.numbers) answers.insert(pair.right);
  if (answers.size() < 3) return {};
  return {is_negative
              ? say("Each wrong number is a negative remainder: adding {} makes it right.",
                    "틀린 수는 모두 음수인 나머지입니다. {} 값을 더하면 정답이 됩니다.", modulus)
              : say("Each wrong number is right once it is taken modulo {}.",
                    "틀린 수는 모두 나머지 연산(% {})을 하면 정답이 됩니다.", modulus),
          {},
          modulus};
}

Difference in_direction(const Evidence& evidence) {
  if (evidence.outputs.size() < 4 * kFewestOutputs) return {};
  if (evidence.all_numbers([](const NumberPair& pair) { return pair.own == -pair.right; })) {
    return {say("Each wrong number has the wrong sign.", "틀린 수는 모두 부호가 반대입니다.")};
  }
  if (evidence.all_numbers([](const NumberPair& pair) { return pair.own > pair.right; })) {
    return {say("Each wrong number is too large.", "틀린 수는 모두 정답보다 큽니다.")};
  }
  if (evidence.all_numbers([](const NumberPair& pair) { return pair.own < pair.right; })) {
    return {say("Each wrong number is too small.", "틀린 수는 모두 정답보다 작습니다.")};
  }
  return {};
}

// The first that has words counts.
constexpr std::array kDifferences{in_spelling, in_lost_answer, in_arrangement,
                                  in_modulus,  in_offset,      in_direction};

}  // namespace

Difference difference_in(const Samples& samples) {
  Evidence evidence{samples};
  for (const Sample& sample : samples) {
    if (sample.has_passed) continue;
    // What is said of all the failures would not be true of a crash.
    if (!sample.output) return {};
    evidence.outputs.push_back({text::values_of(sample.answer), text::values_of(*sample.output)});
  }
  evidence.numbers = numbers_that_differ(evidence.outputs);
  for (const auto find : kDifferences) {
    if (Difference difference = find(evidence); difference.words) return difference;
  }
  return {};
}

std::optional<Message> frequency_in(const Samples& samples) {
  constexpr int kFewestSamples = 20;
  int count = 0;
  int failed = 0;
  for (const Sample& sample : samples) {
    count += sample.origin == Sample::Origin::random ? 1 : 0;
    failed += sample.origin == Sample::Origin::random && !sample.has_passed ? 1 : 0;
  }
  if (count < kFewestSamples) return std::nullopt;
  if (failed == count) {
    return say("It fails on all of {} random inputs.", "무작위 입력 {}개를 모두 틀립니다.", count);
  }
  if (10 * failed >= 9 * count) {
    return say("It fails on nearly every input: {} of {} random ones.",
               "거의 모든 입력에서 틀립니다. 무작위 입력 {1}개 중 {0}개입니다.", failed, count);
  }
  if (failed == 0) {
    return say("The failure is rare: none of {} random inputs shows it.",
               "드물게 틀립니다. 무작위 입력 {}개는 모두 맞습니다.", count);
  }
  if (20 * failed <= count) {
    return say("The failure is rare: it shows on {} of {} random inputs.",
               "드물게 틀립니다. 무작위 입력 {1}개 중 {0}개입니다.", failed, count);
  }
  return say("It fails on {} of {} random inputs.", "무작위 입력 {1}개 중 {0}개를 틀립니다.",
             failed, count);
}

}  // namespace upsolve::why
