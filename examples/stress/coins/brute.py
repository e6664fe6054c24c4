"""The fewest coins that pay the amount."""
_, amount = map(int, input().split())
coins = list(map(int, input().split()))
fewest = [0]
for part in range(1, amount + 1):
    fewest.append(1 + min((fewest[part - coin] for coin in coins if coin <= part), default=amount))
print(fewest[amount])
