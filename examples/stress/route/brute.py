"""A cheapest route from 1 to N, by relaxing every road until nothing changes."""
n, m = map(int, input().split())
roads = [tuple(map(int, input().split())) for _ in range(m)]
best = {1: (0, [1])}
before = None
while best != before:
    before = dict(best)
    for u, v, w in roads + [(v, u, w) for u, v, w in roads]:
        if u in best and (v not in best or best[u][0] + w < best[v][0]):
            best[v] = (best[u][0] + w, best[u][1] + [v])
print(*best[n][1])
