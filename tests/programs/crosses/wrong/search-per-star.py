# verdict: TLE
# mistake: none
# fault: Measures every cross again for each star that it must cover.
# line: 12
import sys


def arm(r, c):
    if board[r][c] != "*":
        return 0
    for s in range(1, 100):
        if not all(0 <= y < N and 0 <= x < M and board[y][x] == "*" for y, x in ((r - s, c), (r + s, c), (r, c - s), (r, c + s))):
            return s - 1


N, M = map(int, input().split())
board = [input() for _ in range(N)]
stars = [(r, c) for r in range(N) for c in range(M) if board[r][c] == "*"]
chosen = set()
ok = True
for y, x in stars:
    options = []
    for r, c in stars:
        s = arm(r, c)
        if s > 0 and (r == y or c == x) and abs(r - y) + abs(c - x) <= s:
            options.append((s, r + 1, c + 1))
    if options:
        chosen.add(max(options))
    else:
        ok = False
if not ok:
    print(-1)
    sys.exit()
print(len(chosen))
for s, r, c in sorted(chosen):
    print(r, c, s)
