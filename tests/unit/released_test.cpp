// A program written against release 38071d4: every installed name, used as a user would use it. It
// must go on compiling and passing as it is. Add to it, and change nothing in it.
#include <gtest/gtest.h>

#include <sstream>
#include <type_traits>

#include "upsolve/errors.hpp"
#include "upsolve/upsolve.hpp"

namespace released {
namespace {

using namespace upsolve;  // NOLINT(google-build-using-namespace)

constexpr std::string_view kRabbits = "2\n1 3\n5 0 0\n1 1\n9\n";
constexpr std::string_view kBoxes = "Case #1: 7\nCase #2: 0\n";

static_assert(std::is_base_of_v<std::runtime_error, Error>);
static_assert(std::is_base_of_v<Error, UsageError> && std::is_base_of_v<Error, OutputError>);
static_assert(std::is_same_v<Sink, std::function<void(std::string_view)>>);
static_assert(std::is_same_v<decltype(&standard_output), Sink (*)()>);
static_assert(std::is_same_v<decltype(&Input::standard_input), Input (*)()>);
static_assert(std::is_same_v<Witness::Grid, std::vector<std::vector<int>>>);

TEST(Released, Problems) {
  EXPECT_FALSE(version().empty());
  std::string ids;
  for (const ProblemInfo& problem : std::span(problems()).first(6)) ids += problem.id + ' ';
  EXPECT_EQ(ids, "crosses dessert-cafe k-goodness l-shaped-plots rabbit-house checksum ");
  EXPECT_EQ(find_problem("16924").aliases.front(), "16924");
  const ProblemInfo& info = find_problem("Rabbit House");
  EXPECT_EQ(info.title.in(Language::korean), "토끼 집");
  EXPECT_EQ(info.origin, "Kick Start 2021 Round A");
  EXPECT_EQ(std::tuple(info.min_size, info.max_cases, info.memory_mb), std::tuple(1, 100, 1024));
  EXPECT_GE(info.max_solve_size, 100'000'000);
  const TestSetInfo& set = info.test_sets.at(1);
  EXPECT_EQ(std::tuple(set.number, set.points, set.seconds, set.max_size, set.max_large_cases),
            std::tuple(2, 15, 40, 300, 0));
  const FamilyInfo& family = info.families.front();
  EXPECT_EQ(family.name, "tiny");
  EXPECT_NE(family.about.english, family.about.korean);
}

TEST(Released, Solve) {
  EXPECT_EQ(solve("rabbit-house", Input::text(kRabbits)), kBoxes);
  for (const Method method : {Method::tuned, Method::readable, Method::naive}) {
    std::istringstream stream{std::string(kRabbits)};
    std::string answers;
    solve_to("rabbit-house", Input::stream(stream, "name"),
             [&](std::string_view piece) { answers += piece; },
             {.threads = 1,
              .method = method,
              .instruction_set = instruction_sets().front(),
              .json = true});
    EXPECT_EQ(answers, "[7,0]");
  }
}

TEST(Released, ValidateAndCheck) {
  const Validation validation = validate("rabbit-house", Input::text(kRabbits));
  EXPECT_TRUE(validation.valid() && !validation.violation);
  EXPECT_EQ(std::tuple(validation.cases, validation.largest_size, validation.test_sets),
            std::tuple(2, 3, std::vector{1, 2}));
  EXPECT_TRUE(check("rabbit-house", Input::text(kRabbits), Input::text(kBoxes)).warnings.empty());
  const CheckResult result =
      check("rabbit-house", Input::text(kRabbits), Input::text("Case #1: 8\n", "mine"));
  const Finding finding = result.rejection.value_or(Finding{});
  const Place& place = finding.place;
  EXPECT_FALSE(result.accepted());
  EXPECT_EQ(std::tuple(place.source, place.line, place.column, place.case_number),
            std::tuple("mine", 1, 10, 1));
  EXPECT_TRUE(finding.message().english.ends_with(finding.cause.english));
}

TEST(Released, Generate) {
  const GenerateOptions options{.seed = 7, .family = "tiny", .size = 2, .cases = 3};
  std::string pieces;
  generate_to(
      "rabbit-house", [&](std::string_view piece) { pieces += piece; }, options);
  EXPECT_EQ(pieces, generate("rabbit-house", options));
  EXPECT_EQ(validate("rabbit-house", Input::text(pieces)).cases, 3);
}

TEST(Released, Explain) {
  const Explanation explanation =
      explain("rabbit-house", Input::text(kRabbits), {.case_number = 1});
  EXPECT_EQ(std::tuple(explanation.case_number(), explanation.case_count(), explanation.answer()),
            std::tuple(1, 2, 7));
  EXPECT_NE(explanation.summary().english, "");
  const DrawOptions options{.language = Language::english,
                            .centre = GridCell{.row = 1, .column = 2},
                            .width = 60,
                            .colour = false,
                            .most_steps = 3};
  EXPECT_FALSE(explanation.steps(options).empty());
  EXPECT_TRUE(explanation.text(options).starts_with("Rabbit House"));
  EXPECT_TRUE(explanation.html(options).starts_with("<!doctype html>"));
  EXPECT_FALSE(explanation.witness().grids.empty());

  const Witness::List list{.fields = {Witness::Field{.name = "a", .symbols = {}}},
                           .values = {4, 5}};
  EXPECT_EQ(std::tuple(list.size(), list.at(1, "a")), std::tuple(2, 5));
  std::string json;
  Witness{.numbers = {{"n", 1}}, .grids = {}, .lists = {}}.write_json(
      [&](std::string_view piece) { json += piece; });
  EXPECT_EQ(json, R"({"n":1})");
}

TEST(Released, Errors) {
  const auto kind_of = [](const Input& input) -> std::optional<InputError::Kind> {
    try {
      solve("rabbit-house", input);
    } catch (const InputError& error) {
      EXPECT_EQ(error.what(), error.message().english);
      EXPECT_EQ(error.what(), error.finding().message().english);
      return error.kind();
    }
    return std::nullopt;
  };
  EXPECT_EQ(kind_of(Input::file("/no/such/file")), InputError::Kind::unreadable);
  EXPECT_EQ(kind_of(Input::text("1\n1 1\nx\n")), InputError::Kind::malformed);
  EXPECT_EQ(kind_of(Input::text("1\n1 1\n-1\n")), InputError::Kind::out_of_range);
  EXPECT_THROW(find_problem("no such problem"), UsageError);
}

}  // namespace
}  // namespace released
