// verdict: WA
// mistake: int32-overflow
// fault: Adds up the boxes in 32 bits.
// smallest: 2164
#include <stdio.h>

int h[300][300];
int total;

void lift(int *cell, int beside)
{
	if (*cell < beside - 1) {
		total += beside - 1 - *cell;
		*cell = beside - 1;
	}
}

int main(void)
{
	int t, x, r, c, i, j;
	scanf("%d", &t);
	for (x = 1; x <= t; x++) {
		scanf("%d %d", &r, &c);
		total = 0;
		for (i = 0; i < r; i++) {
			for (j = 0; j < c; j++) scanf("%d", &h[i][j]);
			for (j = 1; j < c; j++) lift(&h[i][j], h[i][j - 1]);
			for (j = c - 2; j >= 0; j--) lift(&h[i][j], h[i][j + 1]);
		}
		for (j = 0; j < c; j++) {
			for (i = 1; i < r; i++) lift(&h[i][j], h[i - 1][j]);
			for (i = r - 2; i >= 0; i--) lift(&h[i][j], h[i + 1][j]);
		}
		printf("Case #%d: %d\n", x, total);
	}
	return 0;
}
