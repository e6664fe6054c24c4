// verdict: TLE
// mistake: none
// fault: Walks every choice of four side lengths, and only then asks whether the walk closed.
// line: 16
#include <cstdio>
#include <cstring>

int N, map[22][22];
char ate[101];
const int dr[] = {1, 1, -1, -1}, dc[] = {1, -1, -1, 1};

bool tour(int r, int c, int a, int b, int p, int q) {
    memset(ate, 0, sizeof(ate));
    int len[4] = {a, b, p, q};
    for (int d = 0; d < 4; d++) {
        for (int k = 0; k < len[d]; k++) if ((r += dr[d]) < 0 || (c += dc[d]) < 0 || r >= N || c >= N || ate[map[r][c]]++) return false;
    }
    return a == p && b == q;
}

int main() {
    int T;
    scanf("%d", &T);
    for (int tc = 1; tc <= T; tc++) {
        scanf("%d", &N);
        for (int i = 0; i < N; i++)
            for (int j = 0; j < N; j++) scanf("%d", &map[i][j]);
        int ans = -1;
        for (int i = 0; i < N; i++)
            for (int j = 0; j < N; j++)
                for (int a = 1; a < N; a++)
                    for (int b = 1; b < N; b++)
                        for (int p = 1; p < N; p++)
                            for (int q = 1; q < N; q++)
                                if (tour(i, j, a, b, p, q) && 2 * (a + b) > ans) ans = 2 * (a + b);
        printf("#%d %d\n", tc, ans);
    }
    return 0;
}
