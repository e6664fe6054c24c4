// Each cell of a square grid serves one kind of dessert. A tour goes diagonally round a rectangle
// and meets no kind twice. Find the most cells on a tour, or -1 if there is none.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "builtin/kit/grid_case.hpp"

namespace upsolve::dessert_cafe {

inline constexpr int kKinds = 100;
inline constexpr text::Field kKind{{"a kind of dessert", "디저트 종류"}, 1, kKinds};
inline constexpr std::array<std::string_view, 2> kAliases{"2105", "swea-2105"};
inline constexpr std::array<builtin::SetFacts, 1> kTestSets{
    {{.max_size = 20, .seconds = 3, .python_seconds = 15}}};
inline constexpr builtin::GridRules kGrid{
    .shortest_side = 4, .is_square = true, .plainest_value = kKind.min};
inline constexpr std::array<std::string_view, 1> kSamples{
    "3\n"
    "4\n"
    "3 1 4 1\n"
    "5 9 2 6\n"
    "5 3 5 8\n"
    "9 7 9 3\n"
    "4\n"
    "7 7 7 7\n"
    "7 2 7 7\n"
    "7 7 7 7\n"
    "7 7 7 7\n"
    "5\n"
    "6 6 1 6 6\n"
    "6 2 6 3 6\n"
    "4 6 6 6 5\n"
    "6 7 6 8 6\n"
    "6 6 9 6 6\n"};

// From the top corner, one side takes `right` steps down and the other `left` steps.
struct Tour {
  int row;
  int col;
  int right;
  int left;

  // Half its length.
  [[nodiscard]] int height() const { return right + left; }
};

std::optional<Tour> longest_tour(const algo::Grid<int>& kinds);

struct DessertCafe : builtin::GridCase<kKind, kGrid> {
  using Answer = std::int64_t;

  static constexpr builtin::Facts kFacts{
      .id = "dessert-cafe",
      .title = {"Dessert Cafe", "디저트 카페"},
      .origin = "SW Expert Academy 2105",
      .aliases = kAliases,
      .test_sets = kTestSets,
      .samples = kSamples,
      .memory_mb = 256,
      .stack_mb = 1,
      .min_size = kGrid.shortest_side,
      .max_cases = 50,
      .label = {"#", " "},
      .header_numbers = 1,
      .max_solve_size = builtin::kLongestSquareSide,
      .usual_exponent = 2.5,
      .max_explained_values = 1'000'000,
  };

  static std::span<const builtin::Family<Case>> families();
  static std::span<const builtin::Mistake<Case>> mistakes();
  static builtin::Story story();
  static builtin::Explainer explain(Case kinds);

  static Answer solve(const Case& kinds);
  static Answer naive(const Case& kinds);
  template <machine::Isa isa>
  static Answer tuned(text::Scanner& input, machine::Workspace& workspace);
};

const builtin::AnyDefinition& definition();

}  // namespace upsolve::dessert_cafe
