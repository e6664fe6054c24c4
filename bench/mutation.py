#!/usr/bin/env python3
"""Judges every mutant of the right programs, and looks for inputs that tell the survivors apart.

Exits with 1 if a survivor differs on some legal input. docs/measurements.md explains the method.
"""
import argparse
import hashlib
import json
import os
import random
import string
import subprocess
import sys
import tempfile
import threading
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import xor
from pathlib import Path
from typing import Any

from mutants import Mutant, mutants

ROOT = Path(__file__).resolve().parent.parent
PROGRAMS = ROOT / "tests" / "programs"
FILE_NAMES = {"cpp": "main.cpp", "python": "main.py"}
# The judge's own flags, so that undefined behaviour comes out the same.
COMPILER = ["g++", "-std=gnu++20", "-O2", "-pipe", "-DONLINE_JUDGE", "-pthread", "-w"]
# Every right C++ program starts with this header, which is half of its time to compile.
HEADER = "algorithm"
# A mutant is too slow only if it takes this many times as long as the original's slowest test.
SLOWDOWN = 5
DIFFERS = "differs"
SAME = "no difference found"
IDENTICAL = "same machine code"


def rows_of(grid: list[list[int]]) -> str:
    return "".join(" ".join(map(str, row)) + "\n" for row in grid)


def uniform_case(problem: str, rng: random.Random, shortest: int, size: int) -> str:
    """Owes nothing to the families, so that it does not share their blind spots."""
    rows, cols = rng.sample([size, rng.choice([size, rng.randint(shortest, size)])], 2)
    share = rng.random() ** 0.3

    def grid(height: int, width: int, low: int, high: int) -> list[list[int]]:
        return [rng.choices(range(low, high + 1), k=width) for _ in range(height)]

    def flags(height: int, width: int) -> list[list[int]]:
        return [rng.choices([0, 1], [1 - share, share], k=width) for _ in range(height)]

    if problem == "crosses":
        stars = ("".join(".*"[flag] for flag in row) + "\n" for row in flags(rows, cols))
        return f"{rows} {cols}\n" + "".join(stars)
    if problem == "dessert-cafe":
        return f"{size}\n" + rows_of(grid(size, size, 1, rng.choice([4, 20, 100])))
    if problem == "k-goodness":
        letters = rng.choices(string.ascii_uppercase[:rng.choice([2, 26])], k=size)
        return f"{size} {rng.randint(0, size // 2)}\n{''.join(letters)}\n"
    if problem == "l-shaped-plots":
        return f"{rows} {cols}\n" + rows_of(flags(rows, cols))
    if problem == "rabbit-house":
        return f"{rows} {cols}\n" + rows_of(grid(rows, cols, 0, rng.choice([3, size, 2_000_000])))
    if problem == "checksum":
        bits = grid(size, size, 0, 1)
        costs = [[lost * rng.randint(1, 1000) for lost in row] for row in flags(size, size)]
        shown = [[-1 if cost else bit for bit, cost in zip(*pair)] for pair in zip(bits, costs)]
        xors = [[reduce(xor, row) for row in bits], [reduce(xor, col) for col in zip(*bits)]]
        return f"{size}\n" + rows_of(shown + costs + xors)
    raise ValueError(f"no uniform generator for {problem}")


class Results:
    """One line of JSON for each finding, so that an interrupted run loses nothing."""

    def __init__(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
        self.path = path
        self.lock = threading.Lock()
        lines = path.read_text(encoding="utf-8").splitlines()
        self.known: dict[str, dict[str, str]] = dict(map(json.loads, lines))

    @staticmethod
    def key(mutant: Mutant) -> str:
        return hashlib.sha256(mutant.source.encode()).hexdigest()[:16]

    def get(self, mutant: Mutant) -> dict[str, str]:
        return self.known.get(self.key(mutant), {})

    def put(self, mutant: Mutant, result: dict[str, str]) -> None:
        with self.lock, self.path.open("a", encoding="utf-8") as file:
            self.known[self.key(mutant)] = result
            print(json.dumps([self.key(mutant), result]), file=file)


@dataclass(frozen=True)
class Probe:
    """A legal input that is not in the suite."""

    name: str
    path: Path
    answer: bytes


class Campaign:
    """The mutants of one right program."""

    def __init__(self, problem: str, language: str, options: argparse.Namespace, scratch: Path):
        self.problem = problem
        self.language = language
        self.options = options
        self.scratch = scratch
        self.original = PROGRAMS / problem / "right" / FILE_NAMES[language]
        self.mutants = mutants(self.original.read_text(encoding="utf-8"), language)
        if options.sample is not None and options.sample < len(self.mutants):
            chosen = random.Random(options.seed).sample(range(len(self.mutants)), options.sample)
            self.mutants = [self.mutants[index] for index in sorted(chosen)]

    def upsolve(self, command: str, *words: object, allowed: tuple[int, ...] = (0,)) -> bytes:
        line = [self.options.upsolve, command, self.problem, *map(str, words)]
        # The user's cache and table of languages stay out of it.
        environment = {**os.environ, "XDG_CACHE_HOME": str(self.scratch / "cache"),
                       "XDG_CONFIG_HOME": str(self.scratch)}
        run = subprocess.run(line, capture_output=True, env=environment)
        if run.returncode not in allowed:
            sys.exit(f"{' '.join(line)}: {(run.stderr or run.stdout).decode(errors='replace')}")
        return run.stdout

    def judge(self, source: Path, *words: object) -> Any:
        words = (source, "--no-diagnose", "--json", *words)
        return json.loads(self.upsolve("judge", *words, "--no-history", allowed=(0, 1)))

    def saved(self, mutant: Mutant, folder: str) -> Path:
        source = Path(folder) / self.original.name
        source.write_text(mutant.source, encoding="utf-8")
        return source

    def built(self, source: Path) -> Path:
        binary = self.scratch / hashlib.sha256(source.read_bytes()).hexdigest()
        if not binary.exists():
            partial = binary.with_suffix(f".{threading.get_ident()}")
            header = ["-include", str(self.scratch / "header.h")]
            subprocess.run([*COMPILER, *header, "-o", partial, source], check=True)
            partial.replace(binary)
        return binary

    def is_identical(self, source: Path) -> bool:
        if self.language != "cpp":
            return False
        return self.built(source).read_bytes() == self.built(self.original).read_bytes()

    @cached_property
    def suite_seconds(self) -> float:
        report = self.judge(self.original)
        if report["verdict"] != "AC":
            sys.exit(f"{self.original}: {report['message']}")
        slowest = max(test["cpu_seconds"] for test in report["tests"])
        return float(round(self.options.time_limit + SLOWDOWN * slowest, 2))

    def trial(self, mutant: Mutant) -> dict[str, str]:
        with tempfile.TemporaryDirectory(dir=self.scratch) as folder:
            source = self.saved(mutant, folder)
            # Nearly every endless loop shows on the samples, where a short limit is safe.
            report = self.judge(source, "--samples", "--time-limit", self.options.time_limit)
            if report["verdict"] == "AC":
                if self.is_identical(source):
                    return {"verdict": "AC", "search": IDENTICAL}
                report = self.judge(source, "--time-limit", self.suite_seconds)
        if report["verdict"] in ("AC", "CE"):
            return {"verdict": report["verdict"]}
        return {"verdict": report["verdict"], "test": report["tests"][-1]["name"]}

    def inputs(self) -> Iterator[tuple[str, bytes]]:
        facts = json.loads(self.upsolve("list", "--json"))["problems"][0]
        shortest, longest = facts["min_size"], facts["test_sets"][-1]["max_size"]
        most = facts["max_cases"]
        middle = min(longest // 2, 40)
        rng = random.Random(self.options.seed)
        sizes = [shortest, shortest + 1, shortest + 3, shortest + 8, middle - 1, middle, longest]
        for size in sizes:
            cases = min(most, 1 if size > 100 else 30 if size > 12 else 100)
            for _ in range(self.options.rounds * (3 if most == 1 else 1)):
                for family in facts["families"]:
                    words = ["--family", family["name"], "--size", size, "--cases", cases,
                             "--seed", rng.getrandbits(32)]
                    yield " ".join(map(str, ["gen", *words])), self.upsolve("gen", *words)
                # Smaller cases follow, for what a program keeps from one case to the next.
                after = [rng.randint(shortest, min(size, middle)) for _ in range(most - 1)]
                texts = [uniform_case(self.problem, rng, shortest, side) for side in [size, *after]]
                count = f"{most}\n" if most > 1 else ""
                yield f"uniform, size {size}", (count + "".join(texts)).encode()

    @cached_property
    def probes(self) -> list[Probe]:
        folder = self.scratch / self.problem
        folder.mkdir(exist_ok=True)
        probes = []
        for number, (name, text) in enumerate(self.inputs()):
            path = folder / f"{number}.in"
            path.write_bytes(text)
            self.upsolve("validate", path)
            probes.append(Probe(name, path, self.upsolve("solve", path)))
        return probes

    def passes(self, command: list[str], probe: Probe, folder: Path) -> bool:
        output = folder / "output"
        # The shell stops a mutant that prints or computes for ever.
        limits = f'ulimit -c 0; ulimit -f 20000; ulimit -t {self.suite_seconds + 5:.0f}; exec "$@"'
        with probe.path.open("rb") as given, output.open("wb") as printed:
            if subprocess.call(["sh", "-c", limits, "sh", *command], cwd=folder, stdin=given,
                               stdout=printed, stderr=subprocess.DEVNULL) != 0:
                return False
        if output.read_bytes() == probe.answer:
            return True
        report = json.loads(self.upsolve("check", probe.path, output, "--json", allowed=(0, 1)))
        return bool(report["verdict"] == "AC")

    def search(self, mutant: Mutant) -> dict[str, str]:
        with tempfile.TemporaryDirectory(dir=self.scratch) as folder:
            source = self.saved(mutant, folder)
            is_cpp = self.language == "cpp"
            command = [str(self.built(source))] if is_cpp else [sys.executable, "-S", str(source)]
            for probe in self.probes:
                if not self.passes(command, probe, Path(folder)):
                    return {"search": DIFFERS, "input": probe.name}
        return {"search": SAME}

    def run(self, results: Results) -> None:
        def is_due(mutant: Mutant) -> bool:
            verdict = results.get(mutant).get("verdict")
            again = self.options.again
            return verdict is None or again == "all" or (again == "survivors" and verdict == "AC")

        def is_unexplained(mutant: Mutant) -> bool:
            return results.get(mutant) == {"verdict": "AC"}

        def search(mutant: Mutant) -> None:
            results.put(mutant, {"verdict": "AC", **self.search(mutant)})

        # The cached properties are read first, so that the threads do not each compute them.
        with ThreadPoolExecutor(self.options.jobs) as pool:
            due = list(filter(is_due, self.mutants))
            if due and self.suite_seconds:
                list(pool.map(lambda mutant: results.put(mutant, self.trial(mutant)), due))
            survivors = list(filter(is_unexplained, self.mutants))
            if survivors and self.options.rounds > 0 and self.suite_seconds and self.probes:
                list(pool.map(search, survivors))


def tally(result: dict[str, str]) -> list[str]:
    """The columns that a mutant counts in."""
    if result["verdict"] == "CE":
        return ["mutants", "not compiled"]
    if result["verdict"] == "AC":
        return ["mutants", "survivors", result.get("search", "")]
    return ["mutants", "caught", "by samples" if result["test"].startswith("sample/") else ""]


def print_table(rows: dict[str, Counter[str]]) -> None:
    columns = ["mutants", "not compiled", "caught", "by samples", "survivors", IDENTICAL, DIFFERS]
    print("\n| program | " + " | ".join(columns) + " |\n|---|" + "--:|" * len(columns))
    for name, counts in {**rows, "all": sum(rows.values(), Counter[str]())}.items():
        print(f"| {name} | " + " | ".join(str(counts[column]) for column in columns) + " |")


def print_survivors(campaign: Campaign, results: Results) -> None:
    for mutant in campaign.mutants:
        result = results.get(mutant)
        if result["verdict"] == "AC":
            finding = result.get("search", "not searched")
            where = f" on {result['input']}" if "input" in result else ""
            print(f"{campaign.original.relative_to(PROGRAMS)}:{mutant.line}:{mutant.column}: "
                  f"`{mutant.before}` to `{mutant.after}`: {finding}{where}", flush=True)


def parse_options() -> argparse.Namespace:
    problems = sorted(path.parent.name for path in PROGRAMS.glob("*/right"))
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--upsolve", default=str(ROOT / "build" / "upsolve"), help="the command to test")
    add("--problem", nargs="+", choices=problems, default=problems, help="default: all")
    add("--language", nargs="+", choices=FILE_NAMES, default=["cpp"], help="default: cpp")
    add("--sample", type=int, metavar="N", help="only N mutants of each program")
    add("--seed", type=int, default=1, help="picks the sample and the search's inputs")
    add("--jobs", type=int, default=1, help="mutants at a time")
    add("--time-limit", type=float, default=0.3, metavar="SECONDS",
        help=f"for a sample; other tests add {SLOWDOWN} times the original's slowest")
    add("--rounds", type=int, default=1, help="how long to search; 0 for not at all")
    add("--results", type=Path, default=ROOT / "build" / "mutation.jsonl",
        help="mutants that are in this file are not judged again")
    add("--again", choices=["survivors", "all"], help="judge these again, after a suite changed")
    return parser.parse_args()


def prepare(scratch: Path) -> None:
    """Has the header precompiled, both for the judge and for the search."""
    (scratch / "upsolve").mkdir()
    (scratch / "upsolve" / "languages.yaml").write_text(f"cpp:\n  precompile: {HEADER}\n")
    (scratch / "header.h").write_text(f"#include <{HEADER}>\n")
    subprocess.run([*COMPILER, "-x", "c++-header", scratch / "header.h"], check=True)


def main() -> int:
    options = parse_options()
    results = Results(options.results)
    rows: dict[str, Counter[str]] = {}
    with tempfile.TemporaryDirectory(prefix="upsolve-mutation-") as scratch:
        prepare(Path(scratch))
        for language in options.language:
            for problem in options.problem:
                campaign = Campaign(problem, language, options, Path(scratch))
                campaign.run(results)
                print_survivors(campaign, results)
                rows[f"{problem}, {language}"] = Counter(
                    column for mutant in campaign.mutants for column in tally(results.get(mutant))
                )
    print_table(rows)
    return int(any(counts[DIFFERS] for counts in rows.values()))


if __name__ == "__main__":
    sys.exit(main())
