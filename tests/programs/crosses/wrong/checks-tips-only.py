# verdict: WA
# mistake: none
# fault: Skips a size whose tips are not all stars, but goes on to larger sizes past the gap.
n, m = map(int, input().split())
grid = [input() for _ in range(n)]
left = {(i, j) for i in range(n) for j in range(m) if grid[i][j] == "*"}
found = []
for i in range(n):
    for j in range(m):
        if grid[i][j] != "*":
            continue
        best = 0
        for s in range(1, min(i, j, n - 1 - i, m - 1 - j) + 1):
            if grid[i - s][j] == grid[i + s][j] == grid[i][j - s] == grid[i][j + s] == "*":
                best = s
                left -= {(i, j), (i - s, j), (i + s, j), (i, j - s), (i, j + s)}
        if best:
            found.append((i + 1, j + 1, best))
if left:
    print(-1)
else:
    print(len(found))
    for cross in found:
        print(*cross)
