// verdict: WA
// mistake: rounding-up
// fault: Rounds half of the long arm up.
#include <stdio.h>

char a[1000][1000];

int count(int x, int y)
{
	int k = (y + 1) / 2 < x ? (y + 1) / 2 : x;
	return k > 1 ? k - 1 : 0;
}

int main(void)
{
	int t, tc, r, c, i, j, d, v;
	scanf("%d", &t);
	for (tc = 1; tc <= t; tc++) {
		long long sum = 0;
		scanf("%d %d", &r, &c);
		for (i = 0; i < r; i++)
			for (j = 0; j < c; j++) {
				scanf("%d", &v);
				a[i][j] = v;
			}
		for (d = 0; d < 4; d++) {
			int col[1000] = {0};
			for (i = 0; i < r; i++) {
				int run = 0;
				for (j = 0; j < c; j++) {
					v = a[d & 1 ? r - 1 - i : i][d & 2 ? c - 1 - j : j];
					run = v ? run + 1 : 0;
					col[j] = v ? col[j] + 1 : 0;
					sum += count(run, col[j]) + count(col[j], run);
				}
			}
		}
		printf("Case #%d: %lld\n", tc, sum);
	}
	return 0;
}
