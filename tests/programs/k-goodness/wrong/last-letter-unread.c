// verdict: WA
// mistake: none
// fault: Reads at most 199,999 letters, one fewer than the longest string has.
// smallest: 200012
#include <stdio.h>
#include <stdlib.h>

char s[200000];
int t, n, k;

int main(void)
{
	int x = 0;
	scanf("%d", &t);
	while (t--) {
		int i, diff = 0;
		scanf("%d %d %199999s", &n, &k, s);
		for (i = 0; i < n / 2; i++)
			if (s[i] != s[n - 1 - i])
				diff++;
		printf("Case #%d: %d\n", ++x, abs(diff - k));
	}
	return 0;
}
