// verdict: WA
// mistake: debug-output
// fault: Still prints the total cost on a line before each answer.
#include <iostream>
#include <vector>
using namespace std;

const int MAXN = 500;
int cost[MAXN][MAXN];

long long prim(int n) {
  vector<int> best(2 * n, 0);
  vector<char> inTree(2 * n, false);
  long long kept = 0;
  for (int step = 0; step < 2 * n; ++step) {
    int u = -1;
    for (int v = 0; v < 2 * n; ++v)
      if (!inTree[v] && (u < 0 || best[v] > best[u])) u = v;
    inTree[u] = true;
    kept += best[u];
    for (int k = 0; k < n; ++k) {
      int v = u < n ? n + k : k;
      int w = u < n ? cost[u][k] : cost[k][u - n];
      if (w > best[v]) best[v] = w;
    }
  }
  return kept;
}

int main() {
  ios_base::sync_with_stdio(false);
  int tests;
  cin >> tests;
  for (int tc = 1; tc <= tests; ++tc) {
    int n, skip;
    cin >> n;
    for (int i = 0; i < n * n; ++i) cin >> skip;
    long long all = 0;
    for (int r = 0; r < n; ++r)
      for (int c = 0; c < n; ++c) {
        cin >> cost[r][c];
        all += cost[r][c];
      }
    for (int i = 0; i < 2 * n; ++i) cin >> skip;
    cout << "all = " << all << endl;
    cout << "Case #" << tc << ": " << all - prim(n) << endl;
  }
}
