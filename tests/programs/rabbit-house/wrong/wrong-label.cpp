// verdict: WA
// mistake: wrong-label
// fault: Leaves the # out of the label.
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
  rep(i, n) rep(j, m) {
    if (i > 0) b[i][j] = max(b[i][j], b[i - 1][j] - 1);
    if (j > 0) b[i][j] = max(b[i][j], b[i][j - 1] - 1);
  }
  for (int i = n - 1; i >= 0; --i) for (int j = m - 1; j >= 0; --j) {
    if (i + 1 < n) b[i][j] = max(b[i][j], b[i + 1][j] - 1);
    if (j + 1 < m) b[i][j] = max(b[i][j], b[i][j + 1] - 1);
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
  rep(i, t) cout << "Case " << i + 1 << ": " << solve() << '\n';
}
