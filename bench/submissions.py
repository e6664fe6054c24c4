#!/usr/bin/env python3
"""Judges real submissions whose verdicts are known: how many are caught, accused and explained.

docs/measurements.md explains the list and the figures.
"""
import argparse
import csv
import hashlib
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

from tables import print_table

ROOT = Path(__file__).resolve().parent.parent
FAILURES = ("WA", "TLE", "MLE", "OLE", "RE", "CE")
# The judge accepted it, but it fails on a legal input that the judge lacked.
FLAWED = "flawed"
VERDICTS = ("AC", FLAWED, "PE", *FAILURES)


@dataclass(frozen=True)
class Submission:
    problem: str
    source: Path
    verdict: str
    language: str
    # Changes with all that decides its result.
    key: str


@dataclass(frozen=True)
class Result:
    submission: Submission
    seconds: float
    report: dict[str, Any]

    @property
    def language(self) -> str:
        return str(self.report.get("language", self.submission.source.suffix[1:]))

    @property
    def is_failed(self) -> bool:
        return self.report.get("verdict") in FAILURES

    @property
    def is_doubted(self) -> bool:
        return not self.is_failed and bool(self.report.get("doubts"))

    @property
    def is_warned_of_time(self) -> bool:
        """A doubt about a time limit counts too."""
        slowest = self.report.get("coverage", {}).get("slowest", {})
        doubts = [doubt.get("verdict") for doubt in self.report.get("doubts", [])]
        return not self.is_failed and (bool(slowest.get("warned")) or "TLE" in doubts)

    @property
    def is_unjudged(self) -> bool:
        return not self.is_failed and self.report.get("verdict") != "AC"

    @property
    def is_explained(self) -> bool:
        causes = {"mistake", "location", "growth", "hot_spots", "condition", "suspects"}
        return self.is_failed and not causes.isdisjoint(self.report.get("diagnosis", {}))


def has_finding(name: str) -> Callable[[Result], bool]:
    return lambda one: one.is_failed and name in one.report.get("diagnosis", {})


def submissions_in(listing: Path, upsolve: Path) -> list[Submission]:
    build = hashlib.sha256(upsolve.read_bytes()).digest()
    submissions = []
    with listing.open(encoding="utf-8-sig", newline="") as file:
        rows = csv.DictReader(file, restval="", skipinitialspace=True)
        rows.fieldnames = [name.strip().lower() for name in rows.fieldnames or []]
        if not {"problem", "source", "verdict"} <= set(rows.fieldnames):
            sys.exit(f"{listing}:1: the first line must have problem,source,verdict")
        for row in filter(lambda row: any(row.values()), rows):
            problem, name, verdict, language = (
                row.get(key, "").strip() for key in ("problem", "source", "verdict", "language"))
            source = listing.parent / name
            if verdict not in VERDICTS:
                sys.exit(f"{listing}:{rows.line_num}: the verdict must be one of {VERDICTS}")
            if not source.is_file():
                sys.exit(f"{listing}:{rows.line_num}: there is no file {source}")
            key = hashlib.sha256(build + f"{problem} {language} ".encode() + source.read_bytes())
            submissions.append(Submission(problem, source, verdict, language, key.hexdigest()[:24]))
    return submissions


def judged(submission: Submission, upsolve: Path) -> dict[str, Any]:
    """With an empty history, so that nothing that the user has stored takes part."""
    command = [str(upsolve), "judge", submission.problem, str(submission.source)]
    command += ["--json", "--lang=en"]
    command += ["--language", submission.language] if submission.language else []
    with tempfile.TemporaryDirectory(prefix="upsolve-submissions-") as data:
        start = time.perf_counter()
        run = subprocess.run(
            command, capture_output=True, env=os.environ | {"XDG_DATA_HOME": data})
        seconds = time.perf_counter() - start
    report = json.loads(run.stdout or "{}") | {"stderr": run.stderr.decode(errors="replace")}
    return {"key": submission.key, "problem": submission.problem,
            "source": str(submission.source), "seconds": seconds, "report": report}


def records_in(results: Path) -> dict[str, Any]:
    """A line that an interruption cut short is judged again."""
    lines = results.read_text(encoding="utf-8").splitlines() if results.exists() else []
    records = {}
    for line in lines:
        try:
            record = json.loads(line)
            records[record["key"]] = record
        except json.JSONDecodeError:
            continue
    return records


def results_of(submissions: list[Submission], options: argparse.Namespace) -> list[Result]:
    records = records_in(options.results)
    due = {one.key: one for one in submissions if one.key not in records}
    pool = ThreadPoolExecutor(options.jobs)
    try:
        work = [pool.submit(judged, one, options.upsolve.resolve())
                for one in due.values()]
        for count, done in enumerate(as_completed(work), 1):
            record = done.result()
            records[record["key"]] = record
            with options.results.open("a", encoding="utf-8") as file:
                file.write("\n" + json.dumps(record))
            print(f"{count}/{len(due)} {record['problem']} {record['report'].get('verdict')} "
                  f"{record['seconds']:.1f} s", file=sys.stderr, flush=True)
    finally:
        pool.shutdown(cancel_futures=True)
    return [Result(one, records[one.key]["seconds"], records[one.key]["report"])
            for one in submissions]


def print_rates(title: str, results: list[Result],
                columns: dict[str, Callable[[Result], bool]]) -> None:
    def row(name: str, group: list[Result]) -> list[str]:
        counts = [sum(map(holds, group)) for holds in columns.values()]
        seconds = [one.seconds for one in group]
        return [name, str(len(group)), *(f"{n} ({n / len(group):.1%})" for n in counts),
                f"{median(seconds):.1f}", f"{max(seconds):.1f}"]

    if not results:
        return
    rows = [row(language, [one for one in results if one.language == language])
            for language in sorted({one.language for one in results})]
    print_table(title, ["language", "programs", *columns, "median s", "most s"],
                [*rows, row("all", results)])


def print_surprises(results: list[Result]) -> None:
    print("\nTo read\n")
    for one in results:
        is_right = one.submission.verdict == "AC"
        if one.is_failed == is_right or one.is_doubted or one.is_unjudged:
            verdict = "doubt" if one.is_doubted else one.report.get("verdict", "error")
            print(f"{one.submission.verdict} got {verdict}: {one.submission.problem} "
                  f"{one.submission.source}")


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("listing", type=Path, help="a CSV file: problem, source, verdict and any language")
    add("results", type=Path, help="each report is added to this file, and a later run resumes")
    add("--upsolve", type=Path, default=ROOT / "build" / "upsolve", help="the command to test")
    add("--jobs", type=int, default=1, help="judgings at a time")
    return parser.parse_args()


def main() -> None:
    options = parse_options()
    results = results_of(submissions_in(options.listing, options.upsolve), options)
    accepted = [one for one in results if one.submission.verdict in ("AC", FLAWED)]
    rejected = [one for one in results if one.submission.verdict not in ("AC", FLAWED)]
    unsure: dict[str, Callable[[Result], bool]] = {
        "warned of time": lambda one: one.is_warned_of_time,
        "doubted": lambda one: one.is_doubted, "not judged": lambda one: one.is_unjudged}
    print_rates("Programs that the judge accepted", accepted, {
        "accused": lambda one: one.is_failed and one.submission.verdict == "AC",
        "flawed and caught": lambda one: one.is_failed and one.submission.verdict == FLAWED,
        **unsure})
    print_rates("Programs that the judge rejected", rejected, {
        "caught": lambda one: one.is_failed, "explained": lambda one: one.is_explained, **unsure})
    print_rates("What was found of the wrong answers",
                [one for one in rejected if one.submission.verdict == "WA"],
                {"caught": lambda one: one.is_failed, "explained": lambda one: one.is_explained}
                | {name: has_finding(name) for name in ("mistake", "condition", "suspects", "fix")})
    print_surprises(results)


if __name__ == "__main__":
    main()
