#include "checker/results.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "checker/tokens.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::checker {
namespace {

using Json = nlohmann::json;

constexpr double kResultTolerance = 1e-5;
constexpr int kDeepestResult = 100;
constexpr std::size_t kLongestQuotedResult = 60;

// Discarded if it is not JSON.
Json result_in(std::string_view output) {
  int depth = 0;
  for (const char byte : output.starts_with('"') ? std::string_view() : output) {
    depth +=
        static_cast<int>(byte == '[' || byte == '{') - static_cast<int>(byte == ']' || byte == '}');
    if (depth > kDeepestResult) return Json::value_t::discarded;
  }
  return Json::parse(output, nullptr, false);
}

// NOLINTBEGIN(misc-no-recursion): to kDeepestResult.
// The sites take 1 for true and 2.0 for 2, and write a list with no nodes as [].
bool is_same(const Json& answer, const Json& result) {
  if (answer.is_array() && result.is_array()) return std::ranges::equal(answer, result, is_same);
  if (answer.is_boolean() != result.is_boolean()) {
    return answer.is_boolean() ? result == static_cast<int>(answer.get<bool>())
                               : is_same(result, answer);
  }
  if (answer.is_number() && result.is_number() &&
      (answer.is_number_float() || result.is_number_float())) {
    const double right = answer;
    const double scale = answer.is_number_float() ? std::max(1.0, std::abs(right)) : 1;
    return std::abs(right - result.get<double>()) <= kResultTolerance * scale;
  }
  // A table of examples may leave out the quotes of "12".
  if (answer.is_number() && result.is_string()) return result == answer.dump();
  return answer == result || (answer.empty() && result.empty());
}
// NOLINTEND(misc-no-recursion)

Json in_order(Json list, bool sorts_items) {
  for (Json& item : list) {
    if (sorts_items && item.is_array()) {
      std::ranges::sort(item.get_ref<Json::array_t&>(), std::less());
    }
  }
  std::ranges::sort(list.get_ref<Json::array_t&>(), std::less());
  return list;
}

// The items of [[1,2],[3]] may be turned round too, but those of [[1,2],[2,1]] differ in no more.
bool is_same_in_any_order(const Json& answer, const Json& result) {
  if (!answer.is_array() || !result.is_array()) return false;
  if (is_same(in_order(answer, false), in_order(result, false))) return true;
  const Json sets = in_order(answer, true);
  return std::ranges::adjacent_find(sets, std::equal_to()) == sets.end() &&
         is_same(sets, in_order(result, true));
}

class ResultChecker : public problem::Checker {
 public:
  explicit ResultChecker(bool allows_any_order)
      : Checker({.description = allows_any_order
                                    ? text::say("by the value that is returned, in any order",
                                                "반환값을 순서와 상관없이 비교")
                                    : text::say("by the value that is returned", "반환값을 비교"),
                 .has_one_answer = true}),
        allows_any_order_(allows_any_order) {}

  [[nodiscard]] problem::Assessment check(const sandbox::Host& /*host*/,
                                          const problem::TestData& test,
                                          std::string_view output) const override {
    if (test.answer == output) return {};
    const Json answer = result_in(test.answer);
    if (answer.is_discarded()) {
      return compare_tokens(test.answer, output, {.rules = {.case_sensitive = true}});
    }
    const Json result = result_in(output);
    if (!result.is_discarded() &&
        (is_same(answer, result) || (allows_any_order_ && is_same_in_any_order(answer, result)))) {
      return {};
    }
    const auto shown = [](std::string_view value) {
      return text::escaped(text::shortened(text::trimmed(value), kLongestQuotedResult));
    };
    const auto column = std::ranges::mismatch(output, test.answer).in1 - output.begin() + 1;
    problem::Assessment assessment{.is_evident = true};
    assessment.result.rejection = Finding{
        {.source = "", .line = 1, .column = column},
        text::say("expected {}, got {}", "기대값 {}, 실제 {}", shown(test.answer), shown(output))};
    return assessment;
  }

 private:
  bool allows_any_order_;
};

}  // namespace

std::shared_ptr<const problem::Checker> by_results(bool allows_any_order) {
  return std::make_shared<const ResultChecker>(allows_any_order);
}

}  // namespace upsolve::checker
