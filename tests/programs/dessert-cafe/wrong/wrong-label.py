# verdict: WA
# mistake: wrong-label
# fault: Prints a colon after the case number.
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
            for a in range(1, N - c):
                for b in range(1, c + 1):
                    if r + a + b < N and 2 * (a + b) > result and walk(r, c, a, b):
                        result = 2 * (a + b)
    print('#{}: {}'.format(tc, result))
