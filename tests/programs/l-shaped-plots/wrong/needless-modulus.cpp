// verdict: WA
// mistake: none
// fault: Reduces the answer modulo 1,000,000,007, which only the largest grids of ones reach.
// smallest: 1427610
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;
typedef long long ll;
typedef vector<vector<int>> Table;
const ll MOD = 1e9 + 7;

int countL(int longArm, int shortArm) {
  int most = min(longArm / 2, shortArm);
  return most >= 2 ? most - 1 : 0;
}

ll solve() {
  int rows, cols;
  cin >> rows >> cols;
  Table top(rows + 2, vector<int>(cols + 2)), bottom = top, lft = top, rgt = top;
  for (int r = 1; r <= rows; ++r) {
    for (int c = 1; c <= cols; ++c) {
      int v;
      cin >> v;
      if (v == 0) continue;
      top[r][c] = top[r - 1][c] + 1;
      lft[r][c] = lft[r][c - 1] + 1;
    }
  }
  ll total = 0;
  for (int r = rows; r > 0; --r) {
    for (int c = cols; c > 0; --c) {
      if (top[r][c] == 0) continue;
      bottom[r][c] = bottom[r + 1][c] + 1;
      rgt[r][c] = rgt[r][c + 1] + 1;
      for (int v : {top[r][c], bottom[r][c]})
        for (int h : {lft[r][c], rgt[r][c]})
          total += countL(v, h) + countL(h, v);
    }
  }
  return total % MOD;
}

int main() {
  ios::sync_with_stdio(false);
  int tests;
  cin >> tests;
  for (int i = 1; i <= tests; ++i) cout << "Case #" << i << ": " << solve() << "\n";
}
