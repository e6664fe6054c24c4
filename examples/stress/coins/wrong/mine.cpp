// Always takes the largest coin that fits.
#include <cstdio>
#include <functional>
#include <set>

int main() {
  int n, amount, coin, count = 0;
  std::set<int, std::greater<>> coins;
  scanf("%d %d", &n, &amount);
  while (n-- && scanf("%d", &coin)) coins.insert(coin);
  for (int largest : coins) {
    count += amount / largest;
    amount %= largest;
  }
  printf("%d\n", count);
}
