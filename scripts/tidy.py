#!/usr/bin/env python3
"""Runs clang-tidy on the sources that have no record of a clean run: tidy.py BUILD SOURCE...

A record is named after all that can change the result: the tool, its settings, the source's
commands, and the text of every file that it includes.
"""
import functools
import hashlib
import json
import os
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

# Versions before 21 also search the system headers, and take five times as long.
TIDY = "clang-tidy-22"
SCANNER = "clang-scan-deps-22"


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


@functools.cache
def digest_of(file: str) -> str:
    return hashlib.sha256(Path(file).read_bytes()).hexdigest()


def ingredients_in(build: Path) -> dict[Path, set[str]]:
    """A kernel has a command for each instruction set, and is checked for each."""
    database = build / "compile_commands.json"
    ingredients: dict[Path, set[str]] = defaultdict(set)
    for entry in json.loads(database.read_text()):
        ingredients[Path(entry["file"])].add(entry["command"])
    scan = output_of(SCANNER, "-compilation-database", database, "-format=experimental-full")
    for unit in json.loads(scan)["translation-units"]:
        for command in unit["commands"]:
            files = (f"{file} {digest_of(file)}" for file in command["file-deps"])
            ingredients[Path(command["input-file"])].update(files)
    return ingredients


def is_clean(build: Path, source: Path, record: Path | None) -> bool:
    result = subprocess.run([TIDY, "--quiet", "-p", build, source], capture_output=True, text=True)
    if result.returncode != 0:
        print(result.stdout + result.stderr, end="", flush=True)
    elif record:
        record.touch()
    return result.returncode == 0


def main(build: Path, sources: list[Path]) -> int:
    ingredients = ingredients_in(build)
    tool = output_of(TIDY, "--version") + output_of(TIDY, "--dump-config")
    folder = build / "clean"
    folder.mkdir(exist_ok=True)

    def record_of(source: Path) -> Path | None:
        if source not in ingredients:
            return None  # Its command is guessed, and so is what it includes.
        words = "\n".join([tool, *sorted(ingredients[source])])
        return folder / hashlib.sha256(words.encode()).hexdigest()

    records = {source: record_of(source) for source in sources}
    due = [source for source, record in records.items() if not (record and record.exists())]
    print(f"clang-tidy: {len(due)} of {len(sources)} sources to check", flush=True)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = list(pool.map(lambda source: is_clean(build, source, records[source]), due))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), [Path(name).absolute() for name in sys.argv[2:]]))
