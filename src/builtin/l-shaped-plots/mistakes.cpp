// Solvers that are wrong on purpose, in the ways that learners' are.
#include <algorithm>
#include <array>

#include "builtin/l-shaped-plots/l_shaped_plots.hpp"

namespace upsolve::l_shaped_plots {

namespace {

using Plots = LShapedPlots::Case;
using Answer = LShapedPlots::Answer;

// Adds up `count(short_run, long_run, way)` over all cells. An L can lie in eight ways: two for
// each of the four corners, of which the even one has its long arm upright.
template <class Count>
Answer sum_of(const Plots& plots, const Count& count) {
  Answer shapes = 0;
  int way = 0;
  for (const algo::Step up_or_down : {algo::kUp, algo::kDown}) {
    const algo::Grid<int> vertical = algo::run_lengths(plots, up_or_down);
    for (const algo::Step left_or_right : {algo::kLeft, algo::kRight}) {
      const algo::Grid<int> horizontal = algo::run_lengths(plots, left_or_right);
      plots.for_each([&](int row, int col) {
        shapes += std::max(0, count(horizontal(row, col), vertical(row, col), way));
        shapes += std::max(0, count(vertical(row, col), horizontal(row, col), way + 1));
      });
      way += 2;
    }
  }
  return shapes;
}

int lengths(int short_run, int long_run) { return std::min(short_run, long_run / 2) - 1; }

// Everywhere, or only where both runs are at least 2.
Answer arm_of_one(const Plots& plots, int variant) {
  return sum_of(plots, [&](int short_run, int long_run, int) {
    return short_run > variant ? lengths(short_run, long_run) + 1 : 0;
  });
}

// One of the eight ways, or one of the four corners.
Answer orientation_missed(const Plots& plots, int variant) {
  return sum_of(plots, [&](int short_run, int long_run, int way) {
    return way == variant || 8 + way / 2 == variant ? 0 : lengths(short_run, long_run);
  });
}

Answer rounding_up(const Plots& plots, int /*variant*/) {
  return sum_of(plots,
                [](int short_run, int long_run, int) { return lengths(short_run, long_run + 1); });
}

Answer longest_only(const Plots& plots, int variant) {
  return sum_of(plots, [&](int short_run, int long_run, int) {
    return variant == 0 || long_run == 2 * short_run ? std::min(1, lengths(short_run, long_run))
                                                     : 0;
  });
}

Answer long_arm_one_way(const Plots& plots, int variant) {
  return sum_of(plots, [&](int short_run, int long_run, int way) {
    return way % 2 == variant ? lengths(short_run, long_run) : 0;
  });
}

constexpr auto kMistakes = std::to_array<builtin::Mistake<Plots>>({
    {{"arm-of-one",
      {"Shapes whose short arm is a single cell are counted. Both arms must be at least 2 long.",
       "짧은 팔이 한 칸뿐인 모양도 셉니다. 두 팔 모두 길이가 2 이상이어야 합니다."},
      2},
     arm_of_one},
    {{"orientation-missed",
      {"The Ls that lie in one direction are never counted. List the ways that an L can be turned "
       "and mirrored.",
       "어느 한 방향으로 놓인 L을 세지 않습니다. L을 돌리고 뒤집는 경우를 모두 적어 보세요."},
      12},
     orientation_missed},
    {{"rounding-up",
      {"Half of an odd length is rounded up, so a long arm that is one cell too short is counted.",
       "홀수 길이의 절반을 올림해서, 긴 팔이 한 칸 모자란 모양도 셉니다."}},
     rounding_up},
    {{"longest-only",
      {"At most one L is counted for each corner and direction. An arm need not use all the ones "
       "in its line.",
       "꺾인 칸과 방향마다 L을 하나까지만 셉니다. 팔이 이어진 1을 끝까지 쓸 필요는 없습니다."},
      2},
     longest_only},
    {{"long-arm-one-way",
      {"The long arm is only ever laid along one axis. It may be upright or flat.",
       "긴 팔을 한 축으로만 놓습니다. 긴 팔은 세로일 수도, 가로일 수도 있습니다."},
      2},
     long_arm_one_way},
});

}  // namespace

std::span<const builtin::Mistake<Plots>> LShapedPlots::mistakes() { return kMistakes; }

}  // namespace upsolve::l_shaped_plots
