// Counts the runs of stars in four directions; the shortest at a centre gives its largest cross.
#include <algorithm>
#include <cstdio>

namespace {

constexpr int kMax = 100;
char grid[kMax + 2][kMax + 2];
int up[kMax + 2][kMax + 2];
int down[kMax + 2][kMax + 2];
int left[kMax + 2][kMax + 2];
int right[kMax + 2][kMax + 2];
int arm[kMax + 2][kMax + 2];
bool covered[kMax + 2][kMax + 2];
int n;
int m;

void count_runs() {
  for (int i = 1; i <= n; i++) {
    for (int j = 1; j <= m; j++) {
      if (grid[i][j] != '*') continue;
      up[i][j] = up[i - 1][j] + 1;
      left[i][j] = left[i][j - 1] + 1;
    }
  }
  for (int i = n; i >= 1; i--) {
    for (int j = m; j >= 1; j--) {
      if (grid[i][j] != '*') continue;
      down[i][j] = down[i + 1][j] + 1;
      right[i][j] = right[i][j + 1] + 1;
    }
  }
}

int place_crosses() {
  int count = 0;
  for (int i = 1; i <= n; i++) {
    for (int j = 1; j <= m; j++) {
      const int vertical = std::min(up[i][j], down[i][j]);
      const int horizontal = std::min(left[i][j], right[i][j]);
      arm[i][j] = std::min(vertical, horizontal) - 1;
      if (arm[i][j] < 1) continue;
      count++;
      for (int d = -arm[i][j]; d <= arm[i][j]; d++) {
        covered[i + d][j] = true;
        covered[i][j + d] = true;
      }
    }
  }
  return count;
}

}  // namespace

int main() {
  std::scanf("%d %d", &n, &m);
  for (int i = 1; i <= n; i++) std::scanf("%s", &grid[i][1]);
  count_runs();
  const int count = place_crosses();
  for (int i = 1; i <= n; i++) {
    for (int j = 1; j <= m; j++) {
      if (grid[i][j] == '*' && !covered[i][j]) {
        std::puts("-1");
        return 0;
      }
    }
  }
  std::printf("%d\n", count);
  for (int i = 1; i <= n; i++) {
    for (int j = 1; j <= m; j++) {
      if (arm[i][j] > 0) std::printf("%d %d %d\n", i, j, arm[i][j]);
    }
  }
}
