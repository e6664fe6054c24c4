// verdict: WA
// mistake: orientation-missed
// fault: Leaves out the corners whose arms go down and left.
#include <algorithm>
#include <cstdio>
#include <cstring>
using namespace std;

int g[1002][1002];
int U[1002][1002], D[1002][1002], L[1002][1002], R[1002][1002];

int f(int a, int b) {
    return max(0, min(a / 2, b) - 1) + max(0, min(b / 2, a) - 1);
}

int main() {
    int T;
    scanf("%d", &T);
    for (int t = 1; t <= T; t++) {
        int n, m;
        scanf("%d %d", &n, &m);
        memset(D, 0, sizeof D);
        memset(R, 0, sizeof R);
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) {
                scanf("%d", &g[i][j]);
                U[i][j] = g[i][j] ? U[i-1][j] + 1 : 0;
                L[i][j] = g[i][j] ? L[i][j-1] + 1 : 0;
            }
        for (int i = n; i >= 1; i--)
            for (int j = m; j >= 1; j--) {
                D[i][j] = g[i][j] ? D[i+1][j] + 1 : 0;
                R[i][j] = g[i][j] ? R[i][j+1] + 1 : 0;
            }
        long long ans = 0;
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) {
                ans += f(U[i][j], L[i][j]);
                ans += f(U[i][j], R[i][j]);
                ans += f(D[i][j], R[i][j]);
            }
        printf("Case #%d: %lld\n", t, ans);
    }
}
