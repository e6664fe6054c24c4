# Dense Prim on rows and columns: buys all but a maximum spanning tree, known cells costing 0.
import sys


def heaviest_tree(n: int, costs: list[list[int]]) -> int:
    lines = (costs, list(zip(*costs)))
    # For the rows, then the columns, still outside the tree: the dearest edge into it.
    outside = (dict.fromkeys(range(n), 0), dict.fromkeys(range(n), 0))
    total = 0
    for _ in range(2 * n):
        best = [max(waiting.values(), default=-1) for waiting in outside]
        side = 0 if best[0] >= best[1] else 1
        vertex = max(outside[side], key=outside[side].__getitem__)
        total += outside[side].pop(vertex)
        line = lines[side][vertex]
        others = outside[1 - side]
        for other, cost in others.items():
            if line[other] > cost:
                others[other] = line[other]
    return total


def main() -> None:
    read = sys.stdin.buffer.readline
    for case in range(1, int(read()) + 1):
        n = int(read())
        for _ in range(n):
            read()
        costs = [list(map(int, read().split())) for _ in range(n)]
        read()
        read()
        print(f"Case #{case}: {sum(map(sum, costs)) - heaviest_tree(n, costs)}")


main()
