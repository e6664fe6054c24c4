// Kadane's method, with a sum that is too narrow.
#include <algorithm>
#include <cstdio>

int main() {
  int cases;
  scanf("%d", &cases);
  while (cases--) {
    int n, value, run = 0;
    long long best = -1e18;
    scanf("%d", &n);
    while (n-- && scanf("%d", &value)) {
      run = std::max(run, 0) + value;
      best = std::max<long long>(best, run);
    }
    printf("%lld\n", best);
  }
}
