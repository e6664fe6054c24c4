#!/usr/bin/env python3
"""Measures how many comparisons a second `upsolve stress` makes for two small C++ programs."""
import argparse
import json
import resource
import tempfile
from pathlib import Path
from statistics import median

from judging import Runner
from tables import print_table

PROGRAM = """#include <algorithm>
#include <iostream>
#include <vector>
int main(int, char** words) {
  long long n = 0, best = -1e18;
  %s
}
"""
READ = "std::cin >> n; std::vector<long long> a(n); for (auto& x : a) std::cin >> x;"
FILES = {
    "mine.cpp": PROGRAM % f"""{READ} long long run = 0;
  for (auto x : a) best = std::max(best, run = std::max(run, 0LL) + x);
  std::cout << best << '\\n';""",
    "brute.cpp": PROGRAM % f"""{READ}
  for (int i = 0; i < n; ++i)
    for (long long j = i, sum = 0; j < n; ++j) best = std::max(best, sum += a[j]);
  std::cout << best << '\\n';""",
    "gen.cpp": PROGRAM % """std::srand(std::atoi(words[1]));
  std::cout << (n = std::atoi(words[2])) << '\\n';
  while (n--) std::cout << std::rand() % 2000001 - 1000000 << (n ? ' ' : '\\n');""",
    "format.txt": "N in 1..10^5\nA[N] in -10^9..10^9\n",
}


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(runner: Runner, option: str, file: str, runs: int, rounds: int) -> list[str]:
    command: list[str | Path] = [runner.upsolve, "stress", runner.folder / "mine.cpp", "--json"]
    command += ["--against", runner.folder / "brute.cpp", option, runner.folder / file]
    runner.timed(*command, "--runs", "1")  # It compiles them.
    rates, costs = [], []
    for _ in range(rounds):
        before = cpu_seconds()
        report = json.loads(runner.timed(*command, "--runs", str(runs))[1])
        rates.append(report["comparisons"] / report["seconds"])
        costs.append((cpu_seconds() - before) / report["comparisons"])
    return [f"`{option}`", f"{median(rates):.0f}", f"{median(costs) * 1e3:.1f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--upsolve", type=Path, default=Path(__file__).parents[1] / "build/upsolve")
    parser.add_argument("--runs", type=int, default=2000, help="different inputs in a round")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="upsolve-bench-") as folder:
        runner = Runner(options.upsolve.resolve(), Path(folder))
        for name, text in FILES.items():
            (runner.folder / name).write_text(text)
        print_table(
            "Two C++ programs that agree, in the sandbox, with one case to an input:",
            ["inputs from", "comparisons a second", "CPU time of all processes, ms each"],
            [
                measure(runner, option, file, options.runs, options.rounds)
                for option, file in [("--format", "format.txt"), ("--gen", "gen.cpp")]
            ],
        )


if __name__ == "__main__":
    main()
