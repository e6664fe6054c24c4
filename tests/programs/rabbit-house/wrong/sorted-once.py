# verdict: WA
# mistake: none
# fault: Visits the cells in the order of their original heights, even after raising them.
import sys
input = sys.stdin.readline


def solve():
    r, c = map(int, input().split())
    h = []
    for _ in range(r):
        h += map(int, input().split())
    before = sum(h)
    for p in sorted(range(r * c), key=h.__getitem__, reverse=True):
        need = h[p] - 1
        if p >= c and h[p - c] < need:
            h[p - c] = need
        if p + c < r * c and h[p + c] < need:
            h[p + c] = need
        if p % c > 0 and h[p - 1] < need:
            h[p - 1] = need
        if p % c < c - 1 and h[p + 1] < need:
            h[p + 1] = need
    return sum(h) - before


for i in range(int(input())):
    print("Case #" + str(i + 1) + ": " + str(solve()))
