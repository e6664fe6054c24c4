// A string's score is the number of its mirrored pairs whose letters differ. Change the fewest
// letters so that the score is exactly K.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "builtin/kit/any_definition.hpp"

namespace upsolve::k_goodness {

inline constexpr text::Alphabet kLetter{
    {"a capital letter (A to Z)", "영문 대문자(A~Z)"}, "ABCDEFGHIJKLMNOPQRSTUVWXYZ", false};
inline constexpr std::array<builtin::SetFacts, 2> kTestSets{{
    {.max_size = 100, .seconds = 20, .points = 5},
    {.max_size = 200'000, .seconds = 40, .points = 7, .max_large_cases = 10},
}};
inline constexpr std::array<std::string_view, 1> kSamples{
    "3\n7 3\nUPSOLVE\n5 2\nLEVEL\n6 3\nREDDIT\n"};

struct Header {
  int length;
  int goal;
};

Header read_header(text::Scanner& input, const builtin::Bounds& limits);

struct Puzzle {
  std::string letters;
  int goal;
};

struct KGoodness {
  using Case = Puzzle;
  using Answer = std::int64_t;

  static constexpr builtin::Facts kFacts{
      .id = "k-goodness",
      .title = {"K-Goodness String", "K-좋은 문자열"},
      .origin = "Kick Start 2021 Round A",
      .test_sets = kTestSets,
      .samples = kSamples,
      .memory_mb = 1024,
      .min_size = 1,
      .max_cases = 100,
      .label = builtin::kKickStartPrefix,
      .header_numbers = 2,
      .max_solve_size = 1'000'000'000,
      .values = {"letters", "글자"},
  };

  static builtin::Extent extent(text::Scanner& input, const builtin::Bounds& limits);
  static Case read(text::Scanner& input, const builtin::Bounds& limits);
  static void write(const Case& puzzle, text::Writer& output);
  static int size(const Case& puzzle);
  static std::span<const builtin::Family<Case>> families();
  static algo::Neighbours<Case> smaller(const Case& puzzle);
  static Case cut_down(const Case& puzzle, int size);
  static std::span<const builtin::Mistake<Case>> mistakes();
  static builtin::Story story();
  static builtin::Explainer explain(Case puzzle);

  static Answer solve(const Case& puzzle);
  static Answer naive(const Case& puzzle);
  template <machine::Isa isa>
  static Answer tuned(text::Scanner& input, machine::Workspace& workspace);
};

const builtin::AnyDefinition& definition();

}  // namespace upsolve::k_goodness
