// Stacks of boxes stand on a grid. Add the fewest boxes so that any two stacks that share a side
// differ in height by at most 1.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "builtin/kit/grid_case.hpp"

namespace upsolve::rabbit_house {

inline constexpr text::Field kHeight{{"a height", "높이"}, 0, 2'000'000};
inline constexpr std::array<builtin::SetFacts, 2> kTestSets{{
    {.max_size = 50, .seconds = 20, .points = 9, .contest_cases = 24},
    {.max_size = 300, .seconds = 40, .points = 15, .contest_cases = 60},
}};
inline constexpr builtin::GridRules kGrid{.longest_side = kTestSets.back().max_size};
inline constexpr std::array<std::string_view, 1> kSamples{
    "3\n1 4\n2 3 3 2\n2 2\n5 1\n1 1\n3 4\n0 0 0 0\n0 0 4 0\n1 0 0 0\n"};

struct RabbitHouse : builtin::GridCase<kHeight, kGrid> {
  using Answer = std::int64_t;

  static constexpr builtin::Facts kFacts{
      .id = "rabbit-house",
      .title = {"Rabbit House", "토끼 집"},
      .origin = "Kick Start 2021 Round A",
      .test_sets = kTestSets,
      .samples = kSamples,
      .memory_mb = 1024,
      .min_size = kGrid.shortest_side,
      .max_cases = 100,
      .label = builtin::kKickStartPrefix,
      .header_numbers = 2,
      .max_solve_size = builtin::kMostCells,
      .max_generated_size = builtin::kLongestSquareSide,
  };

  static std::span<const builtin::Family<Case>> families();
  static std::span<const builtin::Mistake<Case>> mistakes();
  static builtin::Story story();
  static builtin::Explainer explain(Case heights);

  static Answer solve(const Case& heights);
  static Answer naive(const Case& heights);
  template <machine::Isa isa>
  static Answer tuned(text::Scanner& input, machine::Workspace& workspace);
};

const builtin::AnyDefinition& definition();

}  // namespace upsolve::rabbit_house
