# verdict: WA
# mistake: forest-cost
# fault: Prints the cost of the maximum spanning forest, not of the cells outside it.
import sys
input = sys.stdin.readline


def root(p, x):
    while p[x] != x:
        p[x] = p[p[x]]
        x = p[x]
    return x


def solve():
    n = int(input())
    for _ in range(n):
        input()
    B = []
    for _ in range(n):
        B += map(int, input().split())
    input()
    input()
    p = list(range(2 * n))
    groups = 2 * n
    total = 0
    for cell in sorted(range(n * n), key=B.__getitem__, reverse=True):
        if B[cell] == 0 or groups == 1:
            break
        a, b = root(p, cell // n), root(p, n + cell % n)
        if a != b:
            p[a] = b
            groups -= 1
            total += B[cell]
    return total


for t in range(1, int(input()) + 1):
    print(f"Case #{t}: {solve()}")
