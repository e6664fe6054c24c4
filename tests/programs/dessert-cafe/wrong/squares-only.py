# verdict: WA
# mistake: squares-only
# fault: Tries only the tours whose four sides are equal.
def walk(r, c, a, b):
    eaten = set()
    for dr, dc, steps in ((1, 1, a), (1, -1, b), (-1, -1, a), (-1, 1, b)):
        for _ in range(steps):
            r += dr
            c += dc
            if arr[r][c] in eaten:
                return False
            eaten.add(arr[r][c])
    return True


T = int(input())
for tc in range(1, T + 1):
    N = int(input())
    arr = [list(map(int, input().split())) for _ in range(N)]
    result = -1
    for r in range(N - 2):
        for c in range(1, N - 1):
            for a in range(1, min(N - c, c + 1)):
                if r + 2 * a < N and 4 * a > result and walk(r, c, a, a):
                    result = 4 * a
    print('#{} {}'.format(tc, result))
