// verdict: WA
// mistake: none
// fault: Looks for uncovered stars in the first 99 rows only, one fewer than the tallest grid has.
// smallest: 406
#include <cstdio>
#include <vector>
using namespace std;

struct Cross { int x, y, s; };
char a[105][105];
bool used[105][105];

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++) scanf("%s", a[i] + 1);
    vector<Cross> ans;
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) {
            if (a[i][j] != '*') continue;
            int len = 0;
            for (int s = 1; ; s++) {
                if (a[i-s][j] != '*' || a[i+s][j] != '*' || a[i][j-s] != '*' || a[i][j+s] != '*') break;
                used[i][j] = used[i-s][j] = used[i+s][j] = used[i][j-s] = used[i][j+s] = true;
                len = s;
            }
            if (len > 0) ans.push_back({i, j, len});
        }
    }
    for (int i = 1; i < 100; i++)
        for (int j = 1; j <= m; j++)
            if (a[i][j] == '*' && !used[i][j]) {
                printf("-1\n");
                return 0;
            }
    printf("%d\n", (int)ans.size());
    for (Cross c : ans) printf("%d %d %d\n", c.x, c.y, c.s);
    return 0;
}
