"""Dijkstra's method, but a town is settled as soon as it is seen."""
import heapq

n, m = map(int, input().split())
roads = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v, w = map(int, input().split())
    roads[u].append((v, w))
    roads[v].append((u, w))
routes = {1: [1]}
queue = [(0, 1)]
while queue:
    cost, u = heapq.heappop(queue)
    for v, w in roads[u]:
        if v not in routes:
            routes[v] = routes[u] + [v]
            heapq.heappush(queue, (cost + w, v))
print(*routes[n])
