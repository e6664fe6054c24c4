# Packs the grid into one integer, and grows the arms of all corners together by shifting it.
import sys


def count_shapes(grid: int, short_step: int, long_step: int) -> int:
    def moved(distance: int) -> int:
        return grid << distance if distance > 0 else grid >> -distance

    corners = grid & moved(long_step)
    total = 0
    reach = 1
    while corners:
        corners &= moved(reach * short_step)
        corners &= moved(2 * reach * long_step) & moved((2 * reach + 1) * long_step)
        total += corners.bit_count()
        reach += 1
    return total


def main() -> None:
    read = sys.stdin.buffer.readline
    for case in range(1, int(read()) + 1):
        rows, columns = map(int, read().split())
        # A zero between the rows stops an arm from running on into the next one.
        grid = int(b"0".join(b"".join(read().split()) for _ in range(rows)), 2)
        total = 0
        for across in (1, -1):
            for down in (columns + 1, -columns - 1):
                total += count_shapes(grid, across, down) + count_shapes(grid, down, across)
        print(f"Case #{case}: {total}")


main()
