// verdict: WA
// mistake: diagonal-neighbours
// fault: Also levels the cells that share only a corner.
#include <cstdio>
#include <queue>
using namespace std;

int g[305][305];
int dx[] = {0, 0, 1, -1, 1, 1, -1, -1};
int dy[] = {1, -1, 0, 0, 1, -1, 1, -1};

int main() {
    int T;
    scanf("%d", &T);
    for (int t = 1; t <= T; t++) {
        int R, C;
        scanf("%d %d", &R, &C);
        priority_queue<pair<int, int>> pq;
        for (int i = 0; i < R; i++)
            for (int j = 0; j < C; j++) {
                scanf("%d", &g[i][j]);
                pq.push({g[i][j], i * 300 + j});
            }
        long long ans = 0;
        while (!pq.empty()) {
            int h = pq.top().first, x = pq.top().second / 300, y = pq.top().second % 300;
            pq.pop();
            if (h != g[x][y]) continue;
            for (int d = 0; d < 8; d++) {
                int nx = x + dx[d], ny = y + dy[d];
                if (nx < 0 || ny < 0 || nx >= R || ny >= C) continue;
                if (g[nx][ny] < h - 1) {
                    ans += h - 1 - g[nx][ny];
                    g[nx][ny] = h - 1;
                    pq.push({g[nx][ny], nx * 300 + ny});
                }
            }
        }
        printf("Case #%d: %lld\n", t, ans);
    }
}
