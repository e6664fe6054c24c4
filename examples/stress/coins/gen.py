"""Kinds of coin, and an amount that can be paid with them."""
import random
import sys

seed, size = map(int, sys.argv[1:])
random.seed(seed)
coins = random.sample(range(1, size + 4), random.randint(1, min(size, 10)))
print(len(coins), sum(random.choices(coins, k=random.randint(1, size))))
print(*coins)
