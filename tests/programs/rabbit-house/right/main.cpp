// A cell ends at the greatest height less Manhattan distance, which two sweeps compute.
#include <algorithm>
#include <cstdio>

namespace {

constexpr int kMax = 300;
int height[kMax][kMax];
long long added;

void lift(int i, int j, int neighbour) {
  const int wanted = std::max(height[i][j], neighbour - 1);
  added += wanted - height[i][j];
  height[i][j] = wanted;
}

}  // namespace

int main() {
  int cases = 0;
  std::scanf("%d", &cases);
  for (int t = 1; t <= cases; t++) {
    int rows = 0;
    int columns = 0;
    std::scanf("%d %d", &rows, &columns);
    added = 0;
    for (int i = 0; i < rows; i++) {
      for (int j = 0; j < columns; j++) {
        std::scanf("%d", &height[i][j]);
        if (i > 0) lift(i, j, height[i - 1][j]);
        if (j > 0) lift(i, j, height[i][j - 1]);
      }
    }
    for (int i = rows - 1; i >= 0; i--) {
      for (int j = columns - 1; j >= 0; j--) {
        if (i + 1 < rows) lift(i, j, height[i + 1][j]);
        if (j + 1 < columns) lift(i, j, height[i][j + 1]);
      }
    }
    std::printf("Case #%d: %lld\n", t, added);
  }
}
