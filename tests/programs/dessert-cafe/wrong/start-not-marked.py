# verdict: WA
# mistake: none
# fault: Stops one step early, so the kind of the top corner is never compared with the others.
MOVES = [(1, 1), (1, -1), (-1, -1), (-1, 1)]


def is_tour(kinds, i, j, a, b):
    eaten = set()
    for (di, dj), steps in zip(MOVES, (a, b, a, b - 1)):
        for _ in range(steps):
            i += di
            j += dj
            if kinds[i][j] in eaten:
                return False
            eaten.add(kinds[i][j])
    return True


for case in range(1, int(input()) + 1):
    n = int(input())
    kinds = [input().split() for _ in range(n)]
    best = -1
    for i in range(n):
        for j in range(n):
            for a in range(1, n - j):
                for b in range(1, min(j, n - 1 - i - a) + 1):
                    if 2 * (a + b) > best and is_tour(kinds, i, j, a, b):
                        best = 2 * (a + b)
    print(f"#{case} {best}")
