// verdict: WA
// mistake: none
// fault: Keeps the kinds in a 64-bit mask, so kinds 64 apart count as the same.
#include <stdio.h>

int g[20][20];
unsigned long long mask;

int eat(int kind) {
  unsigned long long bit = 1ULL << (kind % 64);
  if (mask & bit) return 0;
  mask |= bit;
  return 1;
}

int main(void) {
  int T, t, n, i, j, a, b, k;
  scanf("%d", &T);
  for (t = 1; t <= T; t++) {
    int best = -1;
    scanf("%d", &n);
    for (i = 0; i < n * n; i++) scanf("%d", &g[i / n][i % n]);
    for (i = 0; i < n; i++)
      for (j = 0; j < n; j++)
        for (a = 1; j + a < n; a++)
          for (b = 1; b <= j && i + a + b < n; b++) {
            int ok = 1;
            mask = 0;
            for (k = 0; k < a && ok; k++) ok = eat(g[i + k][j + k]) && eat(g[i + a + b - k][j + a - b - k]);
            for (k = 0; k < b && ok; k++) ok = eat(g[i + a + k][j + a - k]) && eat(g[i + b - k][j - b + k]);
            if (ok && 2 * (a + b) > best) best = 2 * (a + b);
          }
    printf("#%d %d\n", t, best);
  }
  return 0;
}
