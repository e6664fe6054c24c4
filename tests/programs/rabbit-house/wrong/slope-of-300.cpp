// verdict: WA
// mistake: none
// fault: Ends a slope 300 steps from its peak, though the far corner can be 598 steps away.
// smallest: 1810
#include <algorithm>
#include <cstdio>
using namespace std;

int h[300][300], steps[300][300];
long long boxes;

void lift(int i, int j, int fi, int fj) {
  if (steps[fi][fj] >= 300 || h[i][j] >= h[fi][fj] - 1) return;
  boxes += h[fi][fj] - 1 - h[i][j];
  h[i][j] = h[fi][fj] - 1;
  steps[i][j] = steps[fi][fj] + 1;
}

int main() {
  int t, n, m;
  scanf("%d", &t);
  for (int c = 1; c <= t; c++) {
    scanf("%d %d", &n, &m);
    boxes = 0;
    for (int i = 0; i < n; i++)
      for (int j = 0; j < m; j++) {
        scanf("%d", &h[i][j]);
        steps[i][j] = 0;
        if (i > 0) lift(i, j, i - 1, j);
        if (j > 0) lift(i, j, i, j - 1);
      }
    for (int i = n - 1; i >= 0; i--)
      for (int j = m - 1; j >= 0; j--) {
        if (i + 1 < n) lift(i, j, i + 1, j);
        if (j + 1 < m) lift(i, j, i, j + 1);
      }
    printf("Case #%d: %lld\n", c, boxes);
  }
}
