#!/usr/bin/env python3
"""Judges mutants of a collection's references: how many are caught, how small and how soon.

docs/measurements.md explains the method.
"""
import argparse
import json
import random
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from statistics import geometric_mean, median
from typing import Any

from mutants import Mutant, mutants
from tables import print_table

ROOT = Path(__file__).resolve().parent.parent
MUTANTS_OF_A_PROBLEM = 2


@dataclass(frozen=True)
class Subject:
    problem: Path
    mutant: Mutant
    source: Path

    def __str__(self) -> str:
        mutant = self.mutant
        return (f"{self.problem.name}/{self.source.name}:{mutant.line}: "
                f"`{mutant.before}` to `{mutant.after}`")


@dataclass(frozen=True)
class Finding:
    subject: Subject
    verdict: str
    # Of the failing input that each shows, if it shows one.
    own_bytes: int | None
    rival_bytes: int | None
    is_illegal: bool

    @property
    def is_caught(self) -> bool:
        return self.verdict not in ("AC", "JE")


def subjects_for(options: argparse.Namespace, scratch: Path) -> Iterator[Subject]:
    rng = random.Random(options.seed)
    problems = sorted(one.parent for one in options.collection.glob("testcase/*/*/validator.cpp"))
    rng.shuffle(problems)
    for problem in problems:
        references = sorted(
            one for one in problem.glob("correct*") if one.suffix[1:] in options.languages)
        if not references or not any(problem.glob("generator*")):
            continue
        reference = rng.choice(references)
        found = mutants(reference.read_text(encoding="utf-8"), reference.suffix[1:])
        for mutant in rng.sample(found, min(len(found), MUTANTS_OF_A_PROBLEM)):
            source = Path(tempfile.mkdtemp(dir=scratch)) / reference.name
            source.write_text(mutant.source, encoding="utf-8")
            yield Subject(problem, mutant, source)


def judged(subject: Subject, options: argparse.Namespace) -> Any:
    command = [options.upsolve, "judge", subject.problem, subject.source, "--json"]
    command.append("--explain-for=0")
    command.append("--no-history")
    return json.loads(subprocess.run(command, capture_output=True).stdout)


def asked(command: str, *words: Path, given: str = "") -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(
        [*shlex.split(command), *words], input=given.encode(), stdout=subprocess.PIPE)


def examine(subject: Subject, options: argparse.Namespace) -> Finding | None:
    """Nothing for a mutant that does not compile, or a problem that upsolve refuses."""
    report = judged(subject, options)
    if report.get("verdict", "CE") == "CE":
        return None
    shown = report.get("diagnosis", {}).get("input")
    rival = asked(options.rival, subject.problem, subject.source) if options.rival else None
    finding = Finding(
        subject,
        report["verdict"],
        own_bytes=None if shown is None else len(shown.encode()),
        rival_bytes=len(rival.stdout) if rival and rival.returncode == 1 else None,
        is_illegal=bool(options.validate and shown is not None
                        and asked(options.validate, subject.problem, given=shown).returncode),
    )
    print(f"{subject}: {finding.verdict}, {finding.own_bytes} bytes, rival {finding.rival_bytes}"
          + ", ILLEGAL" * finding.is_illegal, file=sys.stderr, flush=True)
    return finding


def findings_for(subjects: Iterator[Subject], options: argparse.Namespace) -> list[Finding]:
    findings: list[Finding] = []
    with ThreadPoolExecutor(options.jobs) as pool:
        while batch := list(islice(subjects, options.mutants - len(findings))):
            findings += filter(None, pool.map(lambda subject: examine(subject, options), batch))
    return findings


def counts_of(findings: list[Finding], options: argparse.Namespace) -> list[list[str]]:
    rows = [["mutants", str(len(findings))],
            ["caught", str(sum(one.is_caught for one in findings))]]
    if options.rival:
        rivals = [one for one in findings if one.rival_bytes is not None]
        ratios = [one.own_bytes / one.rival_bytes
                  for one in rivals if one.own_bytes and one.rival_bytes]
        rows += [["caught by the rival", str(len(rivals))],
                 ["by the rival alone", str(sum(not one.is_caught for one in rivals))],
                 [f"size beside the rival's, of {len(ratios)}", f"{geometric_mean(ratios):.2f}×"]]
    if options.validate:
        rows += [["shown inputs that are illegal", str(sum(one.is_illegal for one in findings))]]
    return rows


def times_of(findings: list[Finding], options: argparse.Namespace) -> list[list[str]]:
    """One at a time, and with every build in the cache by now."""
    def seconds_for(finding: Finding) -> float:
        start = time.perf_counter()
        judged(finding.subject, options)
        return time.perf_counter() - start

    rows = []
    for name, suffix in [("C++", ".cpp"), ("Python", ".py")]:
        faults = [one for one in findings
                  if one.verdict in ("WA", "RE") and one.subject.source.suffix == suffix]
        if times := [seconds_for(fault) for fault in faults[:options.timed]]:
            rows.append([name, str(len(times)), f"{median(times):.2f}", f"{max(times):.1f}"])
    return rows


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("collection", type=Path, help="a folder in testcase.ac's layout")
    add("--upsolve", default=str(ROOT / "build" / "upsolve"), help="the command to test")
    add("--mutants", type=int, default=200, metavar="N", help="how many, of those that compile")
    add("--languages", nargs="+", choices=["cpp", "py"], default=["cpp", "py"])
    add("--timed", type=int, default=40, metavar="N", help="how many in each language to time")
    add("--seed", type=int, default=1, help="picks the problems and the mutants")
    add("--jobs", type=int, default=1, help="mutants at a time, until the timing")
    add("--rival", metavar="COMMAND",
        help="given a problem's folder and a source, prints a failing input and exits with 1")
    add("--validate", metavar="COMMAND",
        help="given a problem's folder, exits with 0 if its standard input is legal")
    return parser.parse_args()


def main() -> None:
    options = parse_options()
    with tempfile.TemporaryDirectory(prefix="upsolve-search-") as scratch:
        findings = findings_for(subjects_for(options, Path(scratch)), options)
        print_table("Mutants", ["", "result"], counts_of(findings, options))
        print_table("Seconds to a shrunk counterexample, builds aside",
                    ["language", "mutants", "median", "most"], times_of(findings, options))


if __name__ == "__main__":
    main()
