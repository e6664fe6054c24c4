// A file as people really save it gives the answers of a clean one.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <map>

#include "support/each_problem.hpp"
#include "support/routes.hpp"

namespace upsolve::testing {
namespace {

using InputForms = EachProblem;
UPSOLVE_FOR_EACH_PROBLEM(InputForms);

std::string utf16(std::string_view latin1, bool big_endian) {
  std::string bytes = big_endian ? "\xFE\xFF" : "\xFF\xFE";
  for (const char byte : latin1) {
    bytes += big_endian ? std::string{'\0', byte} : std::string{byte, '\0'};
  }
  return bytes;
}

std::map<std::string, std::string> forms_of(const std::string& clean) {
  const std::string windows = replaced(clean, "\n", "\r\n");
  const std::string one_line = replaced(clean, "\n", " ");
  return {
      {"CRLF", windows},
      {"CR", replaced(clean, "\n", "\r")},
      {"BOM", "\xEF\xBB\xBF" + clean},
      {"PowerShell", utf16(windows, false)},
      {"UTF-16 without a mark", utf16(clean, false).substr(2)},
      {"UTF-16BE with no-break spaces", utf16(replaced(clean, " ", "\xA0"), true)},
      {"tabs", replaced(clean, " ", "\t")},
      {"wide gaps", replaced(clean, " ", " \t   ")},
      {"trailing spaces", replaced(clean, "\n", "  \n")},
      {"indented", replaced(clean, "\n", "\n    ")},
      {"blank lines", "\n" + replaced(clean, "\n", "\n \n\n")},
      {"no final newline", clean.substr(0, clean.size() - 1)},
      {"no-break spaces", replaced(replaced(clean, " ", "\u00A0"), "\n", "\u00A0\n\u00A0")},
      {"a no-break space before each line end", replaced(clean, "\n", "\u00A0\n")},
      {"Windows-1252", replaced(clean, " ", "\xA0")},
      {"full-width spaces", replaced(clean, " ", "\u3000")},
      {"minus signs", replaced(clean, "-", "\u2212")},
      {"one line", one_line},
      {"one line with no-break spaces", replaced(one_line, " ", "\u00A0")},
  };
}

TEST_P(InputForms, GiveTheSameAnswersOnEveryRoute) {
  const std::string clean =
      generate(id(), {.seed = 5, .family = "largest", .size = 37, .cases = up_to(2)});
  const std::string tuned = solve(id(), Input::text(clean));
  const std::string readable = solve_by(kReadable, id(), clean).answers;
  for (const auto& [name, form] : forms_of(clean)) {
    for (const Route& route : all_routes()) {
      const Ending ending = solve_by(route, id(), form);
      ASSERT_EQ(ending.complaint(), "") << name << ", " << route.name();
      ASSERT_EQ(ending.answers, route.method == Method::tuned ? tuned : readable)
          << name << ", " << route.name();
    }
  }
}

TEST_P(InputForms, SurviveBeingSplitAtEveryByte) {
  const std::string clean = generate(id(), {.family = "largest", .size = 5, .cases = up_to(3)});
  const std::string answers = solve(id(), Input::text(clean));
  for (const auto& [name, form] : forms_of(clean)) {
    for (Route route : kernel_routes()) {
      for (route.piece = 1; route.piece <= 5; ++route.piece) {
        const Ending ending = solve_by(route, id(), form);
        ASSERT_EQ(ending.answers + ending.complaint(), answers) << name << ", " << route.name();
      }
    }
  }
}

// Large enough to be mapped, and to be cut into several batches.
TEST_P(InputForms, SurviveBeingCutIntoBatches) {
  const auto sized = [](int size, int cases) {
    return generate(id(), {.family = "largest", .size = size, .cases = cases});
  };
  const std::string clean =
      has_case_count() ? sized(19, static_cast<int>(300'000 / sized(19, 1).size())) : sized(400, 1);
  const std::string answers = solve(id(), Input::text(clean));
  for (const auto& [name, form] : forms_of(clean)) {
    for (const bool from_file : {false, true}) {
      const Ending ending =
          solve_by({.threads = 3, .piece = 5003, .from_file = from_file}, id(), form);
      ASSERT_TRUE(ending.answers == answers && !ending.error) << name << ": " << ending.complaint();
    }
  }
}

TEST_P(InputForms, AreValidAndCheckedAlike) {
  const std::string clean = generate(id(), {.family = "tiny"});
  const std::map<std::string, std::string> outputs = forms_of(solve(id(), Input::text(clean)));
  for (const auto& [name, form] : forms_of(clean)) {
    EXPECT_TRUE(validate(id(), Input::text(form)).valid()) << name;
    if (name == "minus signs") continue;  // A program's output is not pasted from a page.
    EXPECT_TRUE(check(id(), Input::text(form), Input::text(outputs.at(name))).accepted()) << name;
  }
}

void expect_on_every_route(std::string_view problem, std::string_view input,
                           std::string_view answers) {
  for (const Route& route : all_routes()) {
    const Ending ending = solve_by(route, problem, input);
    EXPECT_EQ(ending.answers + ending.complaint(), answers) << route.name();
  }
}

TEST(InputForm, CellsMayBeTypedWithOrWithoutSpaces) {
  expect_on_every_route("l-shaped-plots", "2\n2 4\n1111\n1 1 1 1\n2 4 1111 1000",
                        "Case #1: 4\nCase #2: 1\n");
  expect_on_every_route("crosses", "3 3\n. * .\n* * *\n. * .\n", "1\n2 2 1\n");
}

TEST(InputForm, NumbersMayHaveSignsAndLeadingZeros) {
  expect_on_every_route("rabbit-house", "01\n1 +3\n000000000000005 -0 +0\n", "Case #1: 7\n");
  expect_on_every_route("checksum", "1\n2\n-01 -1\n-1 -1\n00007 8\n9 1000\n00 0\n0 0\n",
                        "Case #1: 7\n");
}

}  // namespace
}  // namespace upsolve::testing
