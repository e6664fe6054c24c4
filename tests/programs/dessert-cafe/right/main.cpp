// Walks round the rectangle of every top corner and pair of side lengths.
#include <algorithm>
#include <cstdio>

namespace {

constexpr int kMax = 20;
constexpr int kKinds = 100;
constexpr int kRowStep[4] = {1, 1, -1, -1};
constexpr int kColumnStep[4] = {1, -1, -1, 1};
int kind[kMax][kMax];
bool seen[kKinds + 1];

bool distinct(int row, int column, int a, int b) {
  std::fill(seen, seen + kKinds + 1, false);
  for (int side = 0; side < 4; side++) {
    const int length = side % 2 == 0 ? a : b;
    for (int step = 0; step < length; step++) {
      row += kRowStep[side];
      column += kColumnStep[side];
      if (seen[kind[row][column]]) return false;
      seen[kind[row][column]] = true;
    }
  }
  return true;
}

int longest_tour(int n) {
  int best = -1;
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < n; j++) {
      for (int a = 1; j + a < n; a++) {
        for (int b = 1; b <= j && i + a + b < n; b++) {
          if (distinct(i, j, a, b)) best = std::max(best, 2 * (a + b));
        }
      }
    }
  }
  return best;
}

}  // namespace

int main() {
  int cases = 0;
  std::scanf("%d", &cases);
  for (int t = 1; t <= cases; t++) {
    int n = 0;
    std::scanf("%d", &n);
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < n; j++) std::scanf("%d", &kind[i][j]);
    }
    std::printf("#%d %d\n", t, longest_tour(n));
  }
}
