# verdict: RE
# mistake: none
# fault: Does not stop a cross at the bottom edge.
# line: 15
n, m = map(int, input().split())
g = [input() for _ in range(n)]
left = {(i, j) for i in range(n) for j in range(m) if g[i][j] == '*'}
res = []
for i in range(n):
    for j in range(m):
        if g[i][j] != '*':
            continue
        s = 1
        while i - s >= 0 and j - s >= 0 and j + s < m:
            if not (g[i-s][j] == g[i][j-s] == g[i][j+s] == g[i+s][j] == '*'):
                break
            left -= {(i, j), (i-s, j), (i+s, j), (i, j-s), (i, j+s)}
            s += 1
        if s > 1:
            res.append((i + 1, j + 1, s - 1))
if left:
    print(-1)
else:
    print(len(res))
    for r in res:
        print(*r)
