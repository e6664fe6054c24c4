# Keeps each row as a bit mask, and grows all the crosses centred in a row together.
import sys


def main() -> None:
    words = sys.stdin.read().split()
    n, m = int(words[0]), int(words[1])
    rows = [int(row[::-1].replace("*", "1").replace(".", "0"), 2) for row in words[2:]]
    covered = [0] * n
    sizes: dict[tuple[int, int], int] = {}
    for i in range(n):
        centres = rows[i]
        for size in range(1, min(i, n - 1 - i) + 1):
            centres &= rows[i - size] & rows[i + size] & (rows[i] << size) & (rows[i] >> size)
            covered[i - size] |= centres
            covered[i + size] |= centres
            covered[i] |= centres | (centres << size) | (centres >> size)
            for j in range(m):
                if (centres >> j) & 1:
                    sizes[i + 1, j + 1] = size
    if covered != rows:
        print(-1)
        return
    print(len(sizes))
    for (row, column), size in sizes.items():
        print(row, column, size)


main()
