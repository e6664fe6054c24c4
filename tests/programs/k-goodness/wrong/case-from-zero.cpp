// verdict: WA
// mistake: case-from-zero
// fault: Numbers the cases from 0.
#include <cstdio>

char S[200005];

int solve() {
  int N, K;
  scanf("%d %d", &N, &K);
  scanf("%s", S);
  int good = 0;
  for (int l = 0, r = N - 1; l < r; ++l, --r)
    good += S[l] != S[r];
  if (good >= K) return good - K;
  return K - good;
}

int main() {
  int T;
  scanf("%d", &T);
  for (int tc = 0; tc < T; ++tc) printf("Case #%d: %d\n", tc, solve());
}
