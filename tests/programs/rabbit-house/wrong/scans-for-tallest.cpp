// verdict: TLE
// mistake: none
// fault: Scans the whole grid for the tallest unfinished cell at every step.
// line: 20
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;
#define rep(i, n) for (int i = 0; i < (n); ++i)

long long solve() {
  int n, m;
  cin >> n >> m;
  vector<vector<int>> a(n, vector<int>(m));
  rep(i, n) rep(j, m) cin >> a[i][j];
  auto b = a;
  vector<vector<char>> done(n, vector<char>(m));
  rep(step, n * m) {
    int best = -1, x = 0, y = 0;
    rep(i, n) rep(j, m) if (!done[i][j] && b[i][j] > best) best = b[i][j], x = i, y = j;
    done[x][y] = 1;
    if (x > 0) b[x - 1][y] = max(b[x - 1][y], best - 1);
    if (y > 0) b[x][y - 1] = max(b[x][y - 1], best - 1);
    if (x + 1 < n) b[x + 1][y] = max(b[x + 1][y], best - 1);
    if (y + 1 < m) b[x][y + 1] = max(b[x][y + 1], best - 1);
  }
  long long boxes = 0;
  rep(i, n) rep(j, m) boxes += b[i][j] - a[i][j];
  return boxes;
}

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  int t;
  cin >> t;
  rep(i, t) cout << "Case #" << i + 1 << ": " << solve() << '\n';
}
