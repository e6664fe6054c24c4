# verdict: WA
# mistake: none
# fault: Goes through the costs from 1000 down to 2, so a cell of cost 1 is never bought.
def find(v):
    while parent[v] != v:
        parent[v] = v = parent[parent[v]]
    return v


for case in range(1, int(input()) + 1):
    n = int(input())
    for _ in range(n):
        input()
    cells = [[] for _ in range(1001)]
    for i in range(n):
        for j, cost in enumerate(map(int, input().split())):
            cells[cost].append((i, n + j))
    input()
    input()
    parent = list(range(2 * n))
    bought = 0
    for cost in range(1000, 1, -1):
        for row, column in cells[cost]:
            a, b = find(row), find(column)
            if a == b:
                bought += cost
            parent[a] = b
    print(f"Case #{case}: {bought}")
