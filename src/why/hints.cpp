#include "why/hints.hpp"

#include <cmath>
#include <set>

#include "text/characters.hpp"

namespace upsolve::why {
namespace {

constexpr std::size_t kMostWords = 6;
constexpr std::size_t kMostConstants = 6;
constexpr std::size_t kLongestWord = 60;
constexpr std::size_t kMostBytesRead = 1 << 16;

template <class Value>
void add_once(std::vector<Value>& values, Value value, std::size_t most) {
  if (values.size() < most && std::ranges::count(values, value) == 0) {
    values.push_back(std::move(value));
  }
}

// Those that come up for several inputs, so that no edit can just print the example's answer.
std::vector<std::string> missing_words(const Samples& samples) {
  std::map<std::string_view, std::size_t> counts;
  for (const Sample& sample : samples) {
    if (sample.has_passed || sample.answer.size() > kMostBytesRead) continue;
    const std::vector<std::string_view> lines = text::lines_of(sample.answer);
    const std::vector<std::string_view> words = text::words_of(sample.answer);
    std::set parts(lines.begin(), lines.end());
    parts.insert(words.begin(), words.end());
    for (const std::string_view part : parts) ++counts[part];
  }
  const Sample& example = samples.front();
  const std::string printed = example.output.value_or("");
  const std::vector<std::string_view> own_lines = text::lines_of(printed);
  const std::vector<std::string_view> own_words = text::words_of(printed);
  const std::string_view answer = std::string_view(example.answer).substr(0, kMostBytesRead);
  std::vector<std::string> missing;
  for (const auto& parts : {text::lines_of(answer), text::words_of(answer)}) {
    for (const std::string_view part : parts) {
      const bool is_printed =
          std::ranges::count(own_lines, part) + std::ranges::count(own_words, part) > 0;
      const bool is_fixed = counts[part] > 1 || !text::number_in(part) || part == "0" ||
                            part == "-1" || part == "0.0";
      if (!is_printed && is_fixed && part.size() <= kLongestWord) {
        add_once(missing, std::string(part), kMostWords);
      }
    }
  }
  return missing;
}

}  // namespace

bool has_large_number(const Sample& sample) {
  const auto has_one = [](std::string_view whole) {
    return std::ranges::any_of(text::words_of(whole.substr(0, kMostBytesRead)),
                               [](std::string_view word) {
                                 return std::abs(text::number_in(word).value_or(0)) > 0x1p15L;
                               });
  };
  return has_one(sample.input) || has_one(sample.answer) || has_one(sample.output.value_or(""));
}

code::Hints hints_from(const Survey& survey, const Difference& difference,
                       const diagnose::Diagnosis& diagnosis) {
  const judge::Judging& judging = survey.judging();
  const Sample& example = survey.samples().front();
  code::Hints hints{
      .offset = difference.offset,
      .modulus = difference.modulus,
      .words = missing_words(survey.samples()),
      .has_large_numbers = has_large_number(example) || (diagnosis.names_cause && diagnosis.line),
      .line = diagnosis.line,
      .crash = diagnosis.example.value_or(diagnose::Example{}).crash};
  for (const problem::Extent& extent :
       judging.input_model().extents_of(example.input).value_or(std::vector<problem::Extent>())) {
    add_once(hints.limits, extent.limit, kMostConstants);
  }
  const judge::Helper* const helper = judging.reference()->helper();
  const std::string_view code = helper != nullptr ? std::string_view(helper->source().code) : "";
  for (const std::string_view token : language::tokens_of(code)) {
    if (!std::ranges::all_of(token, text::is_digit) ||
        text::leading_number(token).value_or(0) < 3) {
      continue;
    }
    add_once(hints.constants, std::string(token), kMostConstants);
    if (!hints.modulus && token.size() > 3 && (token.ends_with('7') || token == "998244353")) {
      hints.modulus = text::leading_number(token);
    }
  }
  return hints;
}

}  // namespace upsolve::why
