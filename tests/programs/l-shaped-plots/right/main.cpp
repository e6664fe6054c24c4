// Counts the runs of ones in four directions, then the Ls that each pair of arms holds.
#include <algorithm>
#include <cstdio>

namespace {

constexpr int kMax = 1000;
int cell[kMax + 2][kMax + 2];
int up[kMax + 2][kMax + 2];
int down[kMax + 2][kMax + 2];
int left[kMax + 2][kMax + 2];
int right[kMax + 2][kMax + 2];

int shapes(int x, int y) {
  return std::max(0, std::min(x, y / 2) - 1) + std::max(0, std::min(y, x / 2) - 1);
}

void read_grid(int rows, int columns) {
  for (int i = 1; i <= rows; i++) {
    for (int j = 1; j <= columns; j++) {
      std::scanf("%d", &cell[i][j]);
      up[i][j] = cell[i][j] == 1 ? up[i - 1][j] + 1 : 0;
      left[i][j] = cell[i][j] == 1 ? left[i][j - 1] + 1 : 0;
    }
  }
}

}  // namespace

int main() {
  int cases = 0;
  std::scanf("%d", &cases);
  for (int t = 1; t <= cases; t++) {
    int rows = 0;
    int columns = 0;
    std::scanf("%d %d", &rows, &columns);
    read_grid(rows, columns);
    for (int i = 1; i <= rows; i++) right[i][columns + 1] = 0;
    for (int j = 1; j <= columns; j++) down[rows + 1][j] = 0;
    long long total = 0;
    for (int i = rows; i >= 1; i--) {
      for (int j = columns; j >= 1; j--) {
        down[i][j] = cell[i][j] == 1 ? down[i + 1][j] + 1 : 0;
        right[i][j] = cell[i][j] == 1 ? right[i][j + 1] + 1 : 0;
        total += shapes(up[i][j], left[i][j]);
        total += shapes(up[i][j], right[i][j]);
        total += shapes(down[i][j], left[i][j]);
        total += shapes(down[i][j], right[i][j]);
      }
    }
    std::printf("Case #%d: %lld\n", t, total);
  }
}
