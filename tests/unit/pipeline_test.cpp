// Batches and streams.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <istream>
#include <sstream>
#include <stdexcept>

#include "support/each_problem.hpp"
#include "support/routes.hpp"

namespace upsolve::testing {
namespace {

using ::testing::HasSubstr;

std::string many_cases() {
  return generate("rabbit-house", {.family = "largest", .size = 6, .cases = 9000});
}

TEST(Pipeline, KeepsTheOrderOfAnswers) {
  EXPECT_EQ(disagreement(all_routes(), "rabbit-house", many_cases()), "");
}

TEST(Pipeline, ReportsTheFirstOfSeveralErrorsAfterTheAnswersBeforeIt) {
  std::string input = many_cases();
  std::size_t at = 0;
  for (int line = 1; line < 1 + 7 * 4000 + 3; ++line) at = input.find('\n', at) + 1;
  input[at] = input[at + 200'000] = 'x';
  for (const Route& route : all_routes()) {
    const Ending ending = solve_by(route, "rabbit-house", input);
    EXPECT_THAT(ending.complaint(), HasSubstr("line 28004, column 1, case 4001: ")) << route.name();
    EXPECT_EQ(std::ranges::count(ending.answers, '\n'), 4000) << route.name();
  }
}

TEST(Pipeline, PlacesAnErrorFarAlongOneLine) {
  const std::string input = replaced(many_cases(), "\n", " ") + "x";
  for (const Route& route : all_routes()) {
    EXPECT_THAT(solve_by(route, "rabbit-house", input).complaint(),
                HasSubstr("line 1, column " + std::to_string(input.size()) + ","));
  }
}

TEST(Pipeline, StopsAtTheSinksFirstFailure) {
  const std::string input = many_cases();
  for (const int threads : {1, 4}) {
    int calls = 0;
    const auto refuse = [&](std::string_view) {
      ++calls;
      throw std::range_error("full");
    };
    EXPECT_THROW(
        solve_to("rabbit-house", Input::text(input), refuse, {.threads = threads, .json = true}),
        std::range_error);
    EXPECT_EQ(calls, 1);
  }
}

TEST(Pipeline, ReadsAMappedFileThatEndsWithAPage) {
  const std::string start = "1\n1 2\n";
  const std::string input = start + std::string((256 << 10) - start.size() - 3, ' ') + "9 0";
  for (const Route& route : all_routes()) {
    EXPECT_EQ(solve_by(route, "rabbit-house", input).answers, "Case #1: 8\n");
  }
}

// Sends `start`, and then `filler` for ever or, without one, throws instead of blocking.
class Endless : public std::streambuf {
 public:
  Endless(std::string_view start, std::optional<char> filler) : start_(start), filler_(filler) {}

 protected:
  std::streamsize xsgetn(char* buffer, std::streamsize capacity) override {
    const std::size_t count = start_.copy(buffer, capacity);
    start_.remove_prefix(count);
    if (count > 0) return static_cast<std::streamsize>(count);
    if (!filler_) throw std::logic_error("a pipe would block here");
    std::fill_n(buffer, capacity, *filler_);
    return capacity;
  }

 private:
  std::string_view start_;
  std::optional<char> filler_;
};

std::string complaint_about(std::string_view start, std::optional<char> filler) {
  Endless endless(start, filler);
  std::istream stream(&endless);
  try {
    return solve("rabbit-house", Input::stream(stream));
  } catch (const InputError& error) {
    return error.what();
  }
}

TEST(Stream, IsRefusedAtAHugeHeaderWithoutWaitingForMore) {
  EXPECT_THAT(complaint_about("2\n99999 99999\n", std::nullopt),
              HasSubstr("expected at most 100000000 cells"));
}

TEST(Stream, IsGivenUpWhenItNeverEnds) {
  EXPECT_THAT(complaint_about("1\n2 2\n", '\0'), HasSubstr(R"(found "\x00)"));
  EXPECT_THAT(complaint_about("1\n2 2\n", '7'), HasSubstr("found \"777"));
  EXPECT_THAT(complaint_about("1\n1 1\n5", '\n'), HasSubstr("no value"));
}

TEST(Stream, ThatHasFailedIsNotAnEmptyInput) {
  std::istringstream stream;
  stream.setstate(std::ios::failbit);
  EXPECT_THAT([&] { solve("crosses", Input::stream(stream)); },
              ::testing::ThrowsMessage<InputError>(HasSubstr("has failed")));
}

}  // namespace
}  // namespace upsolve::testing
