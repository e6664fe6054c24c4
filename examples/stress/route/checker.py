"""Accepts any route from 1 to N that costs what the reference's does."""
import sys

given, output, answer = (open(name).read().split() for name in sys.argv[1:])
prices = {frozenset(given[i:i + 2]): int(given[i + 2]) for i in range(2, len(given), 3)}


def cost(route):
    steps = [frozenset(step) for step in zip(route, route[1:])]
    if route[:1] + route[-1:] != ["1", given[0]] or not all(step in prices for step in steps):
        sys.exit("this is no route from 1 to N")
    return sum(prices[step] for step in steps)


if cost(output) != cost(answer):
    sys.exit(f"the route costs {cost(output)}, and one of {cost(answer)} exists")
