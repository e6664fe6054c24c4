// verdict: WA
// mistake: out-and-back
// fault: Lets one side be 0, so a step out and back counts as a tour of 2.
#include <cstdio>
#include <cstring>

int N, map[22][22];
bool ate[101];
const int dr[] = {1, 1, -1, -1}, dc[] = {1, -1, -1, 1};

bool tour(int r, int c, int a, int b) {
    memset(ate, 0, sizeof(ate));
    int len[4] = {a, b, a, b};
    for (int d = 0; d < 4; d++) {
        for (int k = 0; k < len[d]; k++) {
            r += dr[d];
            c += dc[d];
            if (r < 0 || c < 0 || r >= N || c >= N) return false;
            if (ate[map[r][c]]) return false;
            ate[map[r][c]] = true;
        }
    }
    return true;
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
                    for (int b = 0; b < N; b++)
                        if (2 * (a + b) > ans && tour(i, j, a, b)) ans = 2 * (a + b);
        printf("#%d %d\n", tc, ans);
    }
    return 0;
}
