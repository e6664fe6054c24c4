# Manhattan distance separates, so it is enough to level every row and then every column.
import sys
from collections.abc import Iterable


def slope(heights: Iterable[int]) -> list[int]:
    raised = []
    level = 0
    for height in heights:
        level = height if height >= level else level - 1
        raised.append(level)
    return raised


def both_ways(heights: Iterable[int]) -> list[int]:
    return slope(reversed(slope(heights)))


def main() -> None:
    read = sys.stdin.buffer.readline
    for case in range(1, int(read()) + 1):
        rows = int(read().split()[0])
        grid = [list(map(int, read().split())) for _ in range(rows)]
        levelled = [both_ways(row) for row in grid]
        after = sum(sum(both_ways(column)) for column in zip(*levelled))
        print(f"Case #{case}: {after - sum(map(sum, grid))}")


main()
