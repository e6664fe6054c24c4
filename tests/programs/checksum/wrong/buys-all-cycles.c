// verdict: WA
// mistake: buys-all-cycles
// fault: Deduces the cells that are alone in a row or column, then buys all that remain.
#include <stdio.h>

int a[500][500], b[500][500], inrow[500], incol[500];

int main(void)
{
	int t, x, n, i, j, v, changed;
	scanf("%d", &t);
	for (x = 1; x <= t; x++) {
		long long hours = 0;
		scanf("%d", &n);
		for (i = 0; i < n; i++) inrow[i] = incol[i] = 0;
		for (i = 0; i < n; i++)
			for (j = 0; j < n; j++) {
				scanf("%d", &a[i][j]);
				if (a[i][j] == -1) inrow[i]++, incol[j]++;
			}
		for (i = 0; i < n; i++)
			for (j = 0; j < n; j++) scanf("%d", &b[i][j]);
		for (i = 0; i < 2 * n; i++) scanf("%d", &v);
		do {
			changed = 0;
			for (i = 0; i < n; i++)
				for (j = 0; j < n; j++)
					if (a[i][j] == -1 && (inrow[i] == 1 || incol[j] == 1)) {
						a[i][j] = 0;
						inrow[i]--;
						incol[j]--;
						changed = 1;
					}
		} while (changed);
		for (i = 0; i < n; i++)
			for (j = 0; j < n; j++)
				if (a[i][j] == -1) hours += b[i][j];
		printf("Case #%d: %lld\n", x, hours);
	}
	return 0;
}
