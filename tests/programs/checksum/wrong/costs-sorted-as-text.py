# verdict: WA
# mistake: none
# fault: Sorts the costs as text, so 9 counts as dearer than 10.
import sys
from collections import defaultdict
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
        B += input().split()
    input()
    input()
    p = list(range(2 * n))
    groups = 2 * n
    free = 0
    cells = defaultdict(list)
    for cell, cost in enumerate(B):
        cells[cost].append(cell)
    for cell in (c for cost in sorted(cells, reverse=True) for c in cells[cost]):
        if B[cell] == "0" or groups == 1:
            break
        a, b = root(p, cell // n), root(p, n + cell % n)
        if a != b:
            p[a] = b
            groups -= 1
            free += int(B[cell])
    return sum(int(cost) * len(where) for cost, where in cells.items()) - free


for t in range(1, int(input()) + 1):
    print(f"Case #{t}: {solve()}")
