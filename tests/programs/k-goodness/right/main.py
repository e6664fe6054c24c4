# Compares the string with its reverse, which meets every differing pair twice.
import sys


def main() -> None:
    words = iter(sys.stdin.buffer.read().split())
    for case in range(1, int(next(words)) + 1):
        next(words)
        k = int(next(words))
        text = next(words)
        score = sum(a != b for a, b in zip(text, text[::-1])) // 2
        print(f"Case #{case}: {abs(score - k)}")


main()
