// Cover exactly the stars of a grid with crosses, which may overlap, or print -1. A cross of size
// s >= 1 is a centre and s cells in each of the four directions.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "algo/run_lengths.hpp"
#include "builtin/kit/grid_case.hpp"

namespace upsolve::crosses {

inline constexpr text::Alphabet kCell{{"'.' or '*'", "'.' 또는 '*'"}, ".*", true};
inline constexpr std::array<std::string_view, 5> kAliases{"16924", "boj-16924", "baekjoon-16924",
                                                          "1015E2", "십자가"};
inline constexpr std::array<builtin::SetFacts, 1> kTestSets{{{.max_size = 100, .seconds = 2}}};
inline constexpr builtin::GridRules kGrid{.shortest_side = 3,
                                          .longest_side = kTestSets.back().max_size};
inline constexpr std::array<std::string_view, 3> kSamples{
    "4 5\n.*...\n****.\n.****\n...*.\n", "5 7\n..*....\n..*..*.\n*******\n..*..*.\n..*....\n",
    "4 4\n.*..\n****\n.*..\n....\n"};

// Rows and columns count from 0 here, and from 1 in the output.
struct Cross {
  int row;
  int col;
  int size;

  bool operator==(const Cross&) const = default;
};

// The size of the largest cross of stars around each cell; 0 where there is none.
algo::Grid<int> largest_crosses(const algo::Flags& stars);

// The stars that are left when crosses of these sizes are taken away.
algo::Flags bare_stars(const algo::Flags& stars, const algo::Grid<int>& sizes);

// The cell nearest to the centre that is not a star, for a cross that is larger than `fitting`. It
// may be just outside the grid.
doc::Spot blocker_of(const algo::Flags& stars, doc::Spot centre, int fitting);

struct Crosses : builtin::GridCase<kCell, kGrid> {
  using Answer = std::optional<std::vector<Cross>>;
  // As the kernel's threads find them. Joining millions of crosses would be a tenth of its time.
  using AnswerInParts = std::optional<std::vector<std::vector<Cross>>>;

  static constexpr builtin::Facts kFacts{
      .id = "crosses",
      .title = {"Finding Crosses", "십자가 찾기"},
      .origin = "Baekjoon 16924",
      .aliases = kAliases,
      .test_sets = kTestSets,
      .samples = kSamples,
      .memory_mb = 512,
      .java_class = "Main",
      .min_size = kGrid.shortest_side,
      .max_cases = 1,
      .header_numbers = 2,
      .max_solve_size = builtin::kMostCells,
      .max_generated_size = builtin::kLongestSquareSide,
      .usual_exponent = 1.5,
  };

  static void write(const Case& stars, text::Writer& output);
  static std::span<const builtin::Family<Case>> families();
  static algo::Neighbours<Case> smaller(const Case& stars);
  static std::span<const builtin::Mistake<Case, std::string>> mistakes();
  static builtin::Story story();
  static builtin::Explainer explain(Case stars);

  static Answer solve(const Case& stars);
  static Answer naive(const Case& stars);
  template <machine::Isa isa>
  static AnswerInParts tuned(text::Scanner& input, machine::Workspace& workspace);

  static void write_answer(const Answer& answer, bool as_json, text::Writer& output);
  static void write_answer(const AnswerInParts& answer, bool as_json, text::Writer& output);
  static void check(const Case& stars, builtin::Submission& submission);
  static std::string gist(const Case& stars, std::string_view output);
};

const builtin::AnyDefinition& definition();

}  // namespace upsolve::crosses
