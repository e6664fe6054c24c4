// Count the Ls in a grid of 0s and 1s. An L is two perpendicular segments of 1s that share an end
// cell, each at least 2 long, and one exactly twice as long as the other.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "algo/run_lengths.hpp"
#include "builtin/kit/grid_case.hpp"

namespace upsolve::l_shaped_plots {

inline constexpr text::Alphabet kCell{{"0 or 1", "0 또는 1"}, "01", true};
inline constexpr std::array<builtin::SetFacts, 2> kTestSets{{
    {.max_size = 40, .seconds = 60, .points = 8, .contest_cases = 67},
    {.max_size = 1000, .seconds = 60, .points = 12, .max_large_cases = 5},
}};
inline constexpr builtin::GridRules kGrid{};
inline constexpr std::array<std::string_view, 1> kSamples{
    "3\n"
    "2 4\n"
    "1 1 1 1\n"
    "0 0 0 1\n"
    "3 3\n"
    "1 1 1\n"
    "1 0 0\n"
    "1 0 0\n"
    "4 4\n"
    "0 1 0 0\n"
    "1 1 1 1\n"
    "0 1 0 1\n"
    "0 1 1 0\n"};

// How many Ls have their short arm in one run from a corner, and their long arm in another.
int count_lengths(int short_run, int long_run);

struct LShapedPlots : builtin::GridCase<kCell, kGrid> {
  using Answer = std::int64_t;

  static constexpr builtin::Facts kFacts{
      .id = "l-shaped-plots",
      .title = {"L Shaped Plots", "L자 모양 땅"},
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
  static builtin::Explainer explain(const Case& plots);

  static Answer solve(const Case& plots);
  static Answer naive(const Case& plots);
  template <machine::Isa isa>
  static Answer tuned(text::Scanner& input, machine::Workspace& workspace);
};

const builtin::AnyDefinition& definition();

}  // namespace upsolve::l_shaped_plots
