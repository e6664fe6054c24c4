#!/usr/bin/env python3
"""Diagnoses every wrong program in tests/programs with the default budget, and prints the rates."""
import argparse
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

from corpus import WrongProgram, wrong_programs
from tables import print_table


@dataclass(frozen=True)
class Result:
    program: WrongProgram
    verdict: str
    diagnosis: Any
    seconds: float

    @property
    def ratio(self) -> float | None:
        """The failing input's bytes over those of the smallest known."""
        known = self.program.smallest_bytes
        return len(self.diagnosis.get("input", "")) / known or float("inf") if known else None

    @property
    def line(self) -> int | None:
        places = [self.diagnosis.get("location"), *self.diagnosis.get("hot_spots", [])]
        return next((int(place["line"]) for place in places if place), None)

    @property
    def kind(self) -> str:
        if self.program.verdict in ("TLE", "MLE"):
            return "TLE or MLE"
        return {".java": "Java", ".py": "Python"}.get(self.program.path.suffix, "C and C++")


def examine(upsolve: Path, program: WrongProgram) -> Result:
    """The time is what the diagnosis adds to a judging whose build is cached."""
    program.judge(upsolve, "--samples", "--no-diagnose")
    start = time.monotonic()
    program.judge(upsolve, "--no-diagnose")
    judged = time.monotonic()
    report = program.judge(upsolve)
    seconds = max(0.0, time.monotonic() - judged - (judged - start))
    return Result(program, report["verdict"], report.get("diagnosis", {}), seconds)


def rate(name: str, outcomes: list[bool]) -> list[str]:
    return [name, f"{sum(outcomes)} of {len(outcomes)}"]


def summarise(results: list[Result]) -> None:
    named = [(each.diagnosis.get("mistake"), each.program.mistake) for each in results]
    rates = [
        rate("right verdict", [each.verdict == each.program.verdict for each in results]),
        rate("input within 1.5×", [each.ratio <= 1.5 for each in results if each.ratio]),
        rate("input as small as any known", [each.ratio <= 1 for each in results if each.ratio]),
        rate("known mistake named", [given == true for given, true in named if true]),
        rate("wrong name given", [given not in (None, true) for given, true in named]),
        rate("right line", [it.line == it.program.line for it in results if it.program.line]),
    ]
    print_table("Rates:", ["finding", "programs"], rates)
    times = []
    for kind in sorted({each.kind for each in results}):
        seconds = [each.seconds for each in results if each.kind == kind]
        times.append([kind, str(len(seconds)), f"{median(seconds):.1f}", f"{max(seconds):.1f}"])
    print_table("Seconds for a diagnosis:", ["programs", "count", "median", "most"], times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", default="", help="a part of the programs' names")
    parser.add_argument("--upsolve", type=Path, default=Path(__file__).parents[1] / "build/upsolve")
    options = parser.parse_args()
    results = []
    for program in wrong_programs():
        if options.only not in program.name:
            continue
        results.append(result := examine(options.upsolve, program))
        ratio = f"{result.ratio:.2f}×" if result.ratio else ""
        line = f"line {result.line} for {program.line}" if program.line else ""
        mistake = f"{result.diagnosis.get('mistake', 'none')} for {program.mistake or 'none'}"
        print(f"{program.name:48} {result.verdict:3} {result.seconds:4.1f} s {ratio:6}",
              mistake, line, flush=True)
    summarise(results)


if __name__ == "__main__":
    main()
