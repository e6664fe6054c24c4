#!/usr/bin/env python3
"""Measures what `upsolve judge` adds to each test, and how soon it judges an edited C++ file."""
import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import Any

from corpus import PROGRAMS
from tables import print_table


class Runner:
    """Runs commands in a folder that has a cache of its own."""

    def __init__(self, upsolve: Path, folder: Path) -> None:
        self.upsolve = str(upsolve)
        self.folder = folder
        self.bare = folder / "bare"
        folder.mkdir(exist_ok=True)
        self.env = os.environ | {"XDG_CACHE_HOME": str(folder), "UPSOLVE_SANDBOX": "on"}

    def timed(self, *command: str | Path, stdin: Path = Path(os.devnull)) -> tuple[float, bytes]:
        with stdin.open() as given:
            start = time.perf_counter()
            run = subprocess.run(
                command, stdin=given, stdout=subprocess.PIPE, env=self.env, check=True
            )
            return time.perf_counter() - start, run.stdout

    def compile(self, source: Path) -> float:
        return self.timed("g++", "-std=gnu++20", "-O2", "-o", self.bare, source)[0]

    def judge(self, problem: str, source: Path, *options: str) -> tuple[float, Any]:
        words: list[str | Path] = ["judge", problem, source, "--json", "--no-history", *options]
        seconds, output = self.timed(self.upsolve, *words)
        return seconds, json.loads(output)["tests"]

    def wait_for_headers(self) -> None:
        """A process that outlasts the command makes them: one plain, one for the sanitizers."""
        deadline = time.monotonic() + 300
        while len(list(self.folder.glob("upsolve/headers/[0-9a-f]*/key"))) < 2:
            if time.monotonic() > deadline:
                sys.exit("the headers were not precompiled")
            time.sleep(0.1)


def overhead(runner: Runner, problem: str, rounds: int) -> list[str]:
    """A whole judging, less the same program run bare on the same inputs from files."""
    source = PROGRAMS / problem / "right" / "main.cpp"
    runner.compile(source)
    inputs = []
    for number, test in enumerate(runner.judge(problem, source)[1]):
        inputs.append(path := runner.folder / f"{number}.in")
        path.write_bytes(runner.timed(runner.upsolve, "gen", problem, "--test", test["name"])[1])
    judged, unjudged, outside = [], [], []
    for _ in range(rounds):
        seconds, tests = runner.judge(problem, source)
        judged.append(seconds)
        outside.append(seconds - sum(test["wall_seconds"] for test in tests))
        unjudged.append(sum(runner.timed(runner.bare, stdin=path)[0] for path in inputs))
    return [
        problem,
        str(len(inputs)),
        f"{sum(path.stat().st_size for path in inputs) / 1e6:.1f}",
        f"{median(outside) / len(inputs) * 1e3:.1f}",
        f"{median(judged) / median(unjudged):.2f}×",
    ]


def edit_cycle(runner: Runner, problem: str, rounds: int) -> list[str]:
    text = "#include <bits/stdc++.h>\n" + (PROGRAMS / problem / "right" / "main.cpp").read_text()
    source = runner.folder / "edited.cpp"
    source.write_text(text)
    first = runner.judge(problem, source, "--samples")[0]
    runner.wait_for_headers()
    plain, judged = [], []
    for edit in range(rounds):
        source.write_text(f"{text}// {edit}\n")
        plain.append(runner.compile(source))
        judged.append(runner.judge(problem, source, "--samples")[0])
    unedited = runner.judge(problem, source, "--samples")[0]
    compiling, judging = median(plain), median(judged)
    times = [f"{seconds * 1e3:.0f}" for seconds in (compiling, first, judging, unedited)]
    return [problem, *times, f"{judging / compiling:.2f}×"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("problems", nargs="*", help="default: all")
    parser.add_argument("--upsolve", type=Path, default=Path(__file__).parents[1] / "build/upsolve")
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    problems = options.problems or sorted(path.parent.name for path in PROGRAMS.glob("*/right"))
    with tempfile.TemporaryDirectory(prefix="upsolve-bench-") as folder:
        runners = {name: Runner(options.upsolve.resolve(), Path(folder, name)) for name in problems}
        print_table(
            "Judging a file that includes bits/stdc++.h, on the samples:",
            ["problem", "`g++ -O2`, ms", "first ever, ms", "edited, ms", "unchanged, ms"]
            + ["edited, of `g++`"],
            [edit_cycle(runner, problem, options.rounds) for problem, runner in runners.items()],
        )
        print_table(
            "A whole judging of a cached C++ program, in the sandbox:",
            ["problem", "tests", "input, MB", "outside the program, ms a test", "of bare runs"],
            [overhead(runner, problem, options.rounds) for problem, runner in runners.items()],
        )


if __name__ == "__main__":
    main()
