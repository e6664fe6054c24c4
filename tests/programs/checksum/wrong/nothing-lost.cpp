// verdict: RE
// mistake: none
// fault: Loops up to size() - 1, which wraps round when no cell is lost.
// line: 34
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

struct Edge { int u, v, w; };
int par[1005];

int find(int x) { return par[x] == x ? x : par[x] = find(par[x]); }
bool cmp(const Edge& a, const Edge& b) { return a.w > b.w; }

int main() {
    int T;
    scanf("%d", &T);
    for (int t = 1; t <= T; t++) {
        int n, x;
        scanf("%d", &n);
        for (int i = 0; i < n * n; i++) scanf("%d", &x);
        vector<Edge> edges;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) {
                scanf("%d", &x);
                if (x > 0) edges.push_back({i, n + j, x});
            }
        for (int i = 0; i < 2 * n; i++) scanf("%d", &x);
        for (int i = 0; i < 1005; i++) par[i] = i;
        sort(edges.begin(), edges.end(), cmp);
        long long ans = 0;
        for (size_t i = 0; i <= edges.size() - 1; i++) {
            int a = find(edges[i].u), b = find(edges[i].v);
            if (a == b) ans += edges[i].w;
            else par[a] = b;
        }
        printf("Case #%d: %lld\n", t, ans);
    }
}
