// One change moves the score by one, so the answer is the distance from the score to K.
#include <algorithm>
#include <cstdio>

namespace {

constexpr int kMax = 200000;
char text[kMax + 1];
int score;

}  // namespace

int main() {
  int cases = 0;
  std::scanf("%d", &cases);
  for (int t = 1; t <= cases; t++) {
    int n = 0;
    int k = 0;
    std::scanf("%d %d %s", &n, &k, text);
    score = 0;
    for (int i = 0; i < n / 2; i++) {
      if (text[i] != text[n - 1 - i]) score++;
    }
    std::printf("Case #%d: %d\n", t, std::max(score - k, k - score));
  }
}
