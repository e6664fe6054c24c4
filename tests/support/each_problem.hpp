// A fixture for tests that every problem must pass, a new one included.
#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <string>
#include <string_view>

#include "upsolve/upsolve.hpp"

namespace upsolve::testing {

class EachProblem : public ::testing::TestWithParam<ProblemInfo> {
 protected:
  static const std::string& id() { return GetParam().id; }
  static bool has_case_count() { return GetParam().max_cases > 1; }
  // As many of `cases` as the problem can have.
  static int up_to(int cases) { return has_case_count() ? cases : 1; }

  // Within a RapidCheck property.
  static std::string any_input(int largest_size) {
    const int family =
        *rc::gen::inRange<int>(0, static_cast<int>(GetParam().families.size())).as("family");
    return generate(id(),
                    {.seed = *rc::gen::arbitrary<std::uint32_t>().as("seed"),
                     .family = GetParam().families[family].name,
                     .size = *rc::gen::inRange(GetParam().min_size, largest_size + 1).as("size"),
                     .cases = up_to(*rc::gen::inRange(1, 4).as("cases"))});
  }
};

inline std::string test_name(const ::testing::TestParamInfo<ProblemInfo>& info) {
  std::string name = info.param.id;
  std::ranges::replace(name, '-', '_');
  return name;
}

inline std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = 0; (at = text.find(from)) != std::string_view::npos;
       text.remove_prefix(at + from.size())) {
    result.append(text.substr(0, at)).append(to);
  }
  return result.append(text);
}

}  // namespace upsolve::testing

#define UPSOLVE_FOR_EACH_PROBLEM(Suite)                                         \
  INSTANTIATE_TEST_SUITE_P(, Suite, ::testing::ValuesIn(::upsolve::problems()), \
                           ::upsolve::testing::test_name)
