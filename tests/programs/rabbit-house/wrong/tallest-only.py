# verdict: WA
# mistake: tallest-only
# fault: Builds a slope down from the first tallest cell alone.
T = int(input())
for case in range(1, T + 1):
    R, C = map(int, input().split())
    G = [list(map(int, input().split())) for _ in range(R)]
    top = max(map(max, G))
    pr = next(r for r in range(R) if top in G[r])
    pc = G[pr].index(top)
    added = 0
    for r in range(R):
        for c in range(C):
            added += max(0, top - abs(r - pr) - abs(c - pc) - G[r][c])
    print(f"Case #{case}: {added}")
