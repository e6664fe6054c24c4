# Tests each rectangle, longest first, with prefix XORs of one-hot kinds along the diagonals.
import sys


def longest_tour(n: int, kinds: list[list[int]]) -> int:
    falling = [[0] * (n + 2) for _ in range(n + 1)]
    rising = [[0] * (n + 2) for _ in range(n + 1)]
    for i in range(1, n + 1):
        for j in range(1, n + 1):
            bit = 1 << kinds[i - 1][j - 1]
            falling[i][j] = falling[i - 1][j - 1] ^ bit
            rising[i][j] = rising[i - 1][j + 1] ^ bit
    for half in range(n - 1, 1, -1):
        for a in range(1, half):
            b = half - a
            for i in range(1, n - half + 1):
                for j in range(b + 1, n - a + 1):
                    mask = falling[i + a][j + a] ^ falling[i - 1][j - 1]
                    mask ^= rising[i + half][j + a - b] ^ rising[i + a][j + a]
                    mask ^= rising[i + b][j - b] ^ rising[i][j]
                    mask ^= falling[i + half - 1][j + a - b - 1] ^ falling[i + b][j - b]
                    if bin(mask).count("1") == 2 * half:
                        return 2 * half
    return -1


def main() -> None:
    numbers = map(int, sys.stdin.buffer.read().split())
    for case in range(1, next(numbers) + 1):
        n = next(numbers)
        kinds = [[next(numbers) for _ in range(n)] for _ in range(n)]
        print(f"#{case} {longest_tour(n, kinds)}")


main()
