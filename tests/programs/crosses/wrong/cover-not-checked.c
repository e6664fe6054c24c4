// verdict: WA
// mistake: cover-not-checked
// fault: Prints the crosses that fit without checking that they cover every star.
#include <stdio.h>

char map[102][103];
int out[10000][3];

int main(void) {
  int n, m, i, j, k, cnt = 0;
  scanf("%d%d", &n, &m);
  for (i = 1; i <= n; i++) scanf("%s", &map[i][1]);
  for (i = 2; i < n; i++)
    for (j = 2; j < m; j++) {
      if (map[i][j] != '*') continue;
      k = 1;
      while (map[i - k][j] == '*' && map[i + k][j] == '*' && map[i][j - k] == '*' && map[i][j + k] == '*') k++;
      if (k > 1) {
        out[cnt][0] = i;
        out[cnt][1] = j;
        out[cnt++][2] = k - 1;
      }
    }
  printf("%d\n", cnt);
  for (i = 0; i < cnt; i++) printf("%d %d %d\n", out[i][0], out[i][1], out[i][2]);
  return 0;
}
