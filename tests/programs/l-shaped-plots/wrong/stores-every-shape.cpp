// verdict: MLE
// mistake: none
// fault: Stores every L in a list only to count them.
#include <algorithm>
#include <cstdio>
#include <cstring>
#include <vector>
using namespace std;

int g[1002][1002];
int U[1002][1002], D[1002][1002], L[1002][1002], R[1002][1002];

struct Shape { int row, col, height, width; };
vector<Shape> shapes;

void add(int i, int j, int a, int b) {
    for (int k = 2; 2 * k <= a && k <= b; k++) shapes.push_back({i, j, 2 * k, k});
    for (int k = 2; 2 * k <= b && k <= a; k++) shapes.push_back({i, j, k, 2 * k});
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
        shapes.clear();
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) {
                add(i, j, U[i][j], L[i][j]);
                add(i, j, U[i][j], R[i][j]);
                add(i, j, D[i][j], R[i][j]);
                add(i, j, D[i][j], L[i][j]);
            }
        printf("Case #%d: %lld\n", t, (long long)shapes.size());
    }
}
