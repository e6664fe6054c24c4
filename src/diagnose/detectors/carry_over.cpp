// What one case leaves behind for the next: input that is not read, or state that is not cleared.
#include <algorithm>

#include "diagnose/detectors/detectors.hpp"
#include "text/strings.hpp"

namespace upsolve::diagnose {
namespace {

using text::say;
using Words = std::vector<std::string_view>;

// Alone, each case is "#1" or "1:". No other word may change with its place.
bool is_same_but_for_number(std::string_view alone, std::string_view together) {
  return alone == together || (text::contains(alone, "1") && !text::number_in(alone) &&
                               text::contains_any(alone, {"#", ":", "."}));
}

// The reference shows that the cases have nothing to do with each other, and the first wrong word
// is in a later case's answer, and not in its number.
bool errs_in_later_answer(const Inquiry& inquiry, const Cases& cases) {
  std::string apart;
  std::size_t first_words = 0;
  for (const std::string& one_case : cases) {
    apart += inquiry.subject.expected({&one_case, 1}) + '\n';
    if (first_words == 0) first_words = text::words_of(apart).size();
  }
  const Words alone = text::words_of(apart);
  const Words right = text::words_of(inquiry.expected);
  const Words own = text::words_of(inquiry.got);
  const auto at = static_cast<std::size_t>(std::ranges::mismatch(right, own).in1 - right.begin());
  return std::ranges::equal(alone, right, is_same_but_for_number) && at >= first_words &&
         at < std::min(right.size(), own.size()) && alone[at] == right[at];
}

// A fault that lies in the case's number, or in T, would stay whatever came before.
bool depends_on_earlier_cases(const Inquiry& inquiry, const Cases& cases) {
  constexpr std::size_t kMostTried = 30;
  const std::size_t words = text::words_of(inquiry.subject.expected({&cases.back(), 1})).size();
  const auto last_answer_in = [&](std::string_view output) {
    const Words all = text::words_of(output);
    return text::joined(std::span(all).last(std::min(words, all.size())), " ");
  };
  const auto changes_it = [&](const std::string& earlier) {
    Cases changed(cases.size(), earlier);
    changed.back() = cases.back();
    if (!inquiry.subject.model.allows(changed)) return false;
    const sandbox::Outcome outcome = inquiry.probes->prober.run(changed).outcome;
    return outcome.record.succeeded() &&
           last_answer_in(outcome.output) != last_answer_in(inquiry.got);
  };
  if (changes_it(cases.back()) ||
      std::ranges::any_of(inquiry.probes->prober.witnesses(), changes_it)) {
    return true;
  }
  const Cases& pool = inquiry.probes->pool();
  return std::ranges::any_of(std::span(pool).first(std::min(pool.size(), kMostTried)), changes_it);
}

}  // namespace

// It is worth saying, though it is not yet the cause.
bool detect_cases_that_pass_alone(const Inquiry& inquiry, Diagnosis& diagnosis) {
  if (const std::size_t count = inquiry.probes->passing_alone().size(); count > 0) {
    diagnosis.add_cause(say("Each of these {} cases passes alone.",
                            "이 케이스 {}개는 각각 따로 실행하면 맞습니다.", count));
  }
  return false;
}

// A program that stops reading a case early answers the next one rightly if the rest of the first
// is left out.
bool detect_unread_input(const Inquiry& inquiry, Diagnosis& diagnosis) {
  constexpr int kMostLines = 8;
  Probes& probes = *inquiry.probes;
  if (probes.passing_alone().size() != 2) return false;
  const std::string& first = probes.passing_alone().front();
  std::size_t end = 0;
  const auto is_answered = [&](const std::string& next) {
    const std::string output =
        probes.prober.run_alone(text::format("2\n{}{}", first.substr(0, end), next)).output;
    return text::lines_of(output).size() == 2 &&
           last_word(output) == last_word(inquiry.subject.expected({&next, 1}));
  };
  for (int lines = 0; lines < kMostLines; ++lines) {
    end = first.find('\n', end) + 1;
    if (end == 0 || end == first.size() || probes.with_different_answers().empty()) break;
    if (!std::ranges::all_of(probes.with_different_answers(), is_answered)) continue;
    diagnosis.add_cause(
        say("The program stops reading the first case early, and takes the rest of it for the "
            "second.",
            "첫 케이스를 끝까지 읽지 않아서, 남은 부분을 둘째 케이스로 읽습니다."));
    return true;
  }
  return false;
}

bool detect_kept_state(const Inquiry& inquiry, Diagnosis& diagnosis) {
  const Cases& cases = inquiry.probes->passing_alone();
  if (cases.empty() || !errs_in_later_answer(inquiry, cases)) return false;
  // Without T there is no telling how to put other cases together.
  if (inquiry.subject.model.has_case_count() && !depends_on_earlier_cases(inquiry, cases)) {
    return false;
  }
  return diagnosis.name(
      "state-kept",
      say("A case that is answered rightly alone is answered wrongly after another. Something is "
          "kept from one case to the next: a table, a counter or a queue is not cleared, or input "
          "is left unread.",
          "따로 실행하면 맞는 케이스가 다른 케이스 뒤에서는 틀립니다. 앞 케이스의 상태가 남습니다. "
          "배열, 변수, 큐의 초기화가 빠졌거나 입력을 끝까지 읽지 않았는지 확인하세요."));
}

}  // namespace upsolve::diagnose
