#!/usr/bin/env python3
"""Runs clang-tidy on what has no record of a clean run: tidy.py BUILD SOURCE...

Most of clang-tidy's time goes to headers, so a target's sources are checked as one text. They are
joined rather than included, because some checks look only at the main file. A record is named after
all that can change the result: the tool, its settings, the command and every file that is read.
Records are kept outside the checkout, so that they serve a new one too.
"""
import functools
import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

# Versions before 21 also search the system headers, and take five times as long.
TIDY = ["clang-tidy-22", "--quiet"]
SCANNER = ["clang-scan-deps-22", "-format=experimental-full", "-compilation-database"]
# Parsing these takes a third of the time, so they are precompiled where its own compiler is there.
PRECOMPILER = "clang++-22"
COMMON_HEADERS = """algorithm chrono cmath filesystem functional future map random set span
                    unordered_set variant fmt/core.h""".split()
# Its flags serve for the sources that are in no target, such as the examples.
PLAIN_TARGET = "upsolve_test_support"
CHECKOUT = str(Path(__file__).resolve().parents[1])
RECORDS = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "upsolve-tests/tidy")


@dataclass
class Unit:
    file: Path
    compiler: str
    sources: list[Path]

    def write(self) -> None:
        """Each line keeps its place, but an earlier source's includes are not repeated."""
        if self.file in self.sources:
            return
        lines: list[str] = []
        for source in self.sources:
            earlier = {line for line in lines if line.startswith("#include")}
            lines += ["" if line in earlier else line for line in source.read_text().splitlines()]
        self.file.write_text("\n".join(lines) + "\n")

    def common_flags(self) -> tuple[str, ...]:
        """Those that a precompiled header must have been made with."""
        return tuple(re.findall(r"(?<= )-(?:DHWY|DFMT|DNDEBUG|O|std|f(?!file))\S*", self.compiler))

    def place_of(self, line: int) -> str:
        for source in self.sources:
            length = len(source.read_text().splitlines())
            if line <= length:
                break
            line -= length
        return f"{source}:{line}"

    def unused_names(self) -> Iterator[str]:
        """In the joined text, a use in one source would hide that another has none."""
        for source in self.sources:
            code = re.sub(r'//.*|#include.*|"(?:[^"\\\n]|\\.)*"', "", source.read_text())
            for name in re.findall(r"^ *using [\w:]+::(\w+);", code, re.M):
                if not re.search(rf"(?<![\w:]){name}\b", code):
                    yield f"{source}: error: using decl '{name}' is unused\n"

    def faults(self, folder: Path, header: Path | None) -> str:
        command = [*TIDY, "-p", str(folder), str(self.file)]
        # A learner's program may take a name that one of those headers has.
        if header and self.file not in self.sources:
            command += ["--extra-arg=-include-pch", f"--extra-arg={header}"]
        result = subprocess.run(command, capture_output=True, text=True)
        words = ""
        if result.returncode != 0:
            words = f"{result.stdout}{result.stderr}{self.file.stem}: status {result.returncode}\n"
        place = re.compile(re.escape(str(self.file)) + r":(\d+)")
        return place.sub(lambda at: self.place_of(int(at[1])), words) + "".join(self.unused_names())


def output_of(command: list[str]) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


@functools.cache
def digest_of(file: str) -> str:
    return hashlib.sha256(Path(file).read_bytes()).hexdigest()


def units_of(build: Path, sources: list[Path], folder: Path) -> list[Unit]:
    """A kernel is in one target for each instruction set, and is checked for each."""
    compilers: dict[str, str] = {}
    members: dict[str, list[Path]] = defaultdict(list)
    for entry in json.loads((build / "compile_commands.json").read_text()):
        compiler, _, output = entry["command"].partition(" -o ")
        target = re.findall(r"CMakeFiles/(\w+)\.dir", output)[0]
        compilers[target] = compiler
        if Path(entry["file"]).resolve() in sources:
            members[target].append(Path(entry["file"]).resolve())
    units = [Unit(folder / f"{name}.cpp", compilers[name], members[name]) for name in members]
    # These are checked where they are, since their folders may have settings of their own.
    strays = sorted(set(sources).difference(*members.values()))
    return units + [Unit(source, compilers[PLAIN_TARGET], [source]) for source in strays]


def records_of(units: list[Unit], folder: Path) -> list[Path]:
    database = folder / "compile_commands.json"
    database.write_text(json.dumps([
        {"directory": str(folder), "file": str(unit.file),
         "command": f"{unit.compiler} -c '{unit.file}'"} for unit in units]))
    read: dict[Path, list[str]] = {}
    for scanned in json.loads(output_of([*SCANNER, str(database)]))["translation-units"]:
        for command in scanned["commands"]:
            read[Path(command["input-file"])] = list(map(digest_of, command["file-deps"]))
    tool = [output_of([*TIDY, "--version"]), digest_of(__file__)]

    def record_of(unit: Unit) -> Path:
        settings = output_of([*TIDY, "--dump-config", "-p", str(folder), str(unit.file)])
        key = "\n".join([*tool, settings, unit.compiler, *sorted(read[unit.file])])
        return RECORDS / hashlib.sha256(key.replace(CHECKOUT, "").encode()).hexdigest()

    return list(map(record_of, units))


def precompiled(flags: tuple[str, ...], header: Path) -> Path | None:
    names = COMMON_HEADERS + ["hwy/highway.h"] * any(flag.startswith("-DHWY") for flag in flags)
    header.write_text("".join(f"#include <{name}>\n" for name in names))
    made = header.with_suffix(".pch")
    command = [PRECOMPILER, *flags, "-x", "c++-header", str(header), "-o", str(made)]
    return made if subprocess.run(command).returncode == 0 else None


def headers_for(units: list[Unit], folder: Path) -> dict[tuple[str, ...], Path | None]:
    uses = Counter(unit.common_flags() for unit in units if shutil.which(PRECOMPILER))
    return {flags: precompiled(flags, folder / f"common-{number}.hpp")
            for number, flags in enumerate(uses) if uses[flags] > 2}


def main(build: Path, sources: list[Path]) -> int:
    folder = build / "joined"
    folder.mkdir(exist_ok=True)
    RECORDS.mkdir(parents=True, exist_ok=True)
    units = sorted(units_of(build, sources, folder), key=lambda unit: -len(unit.sources))
    for unit in units:
        unit.write()
    due = [pair for pair in zip(units, records_of(units, folder)) if not pair[1].exists()]
    print(f"clang-tidy: {len(due)} of {len(units)} targets to check", flush=True)
    headers = headers_for([unit for unit, _ in due], folder)

    def check(unit: Unit, record: Path) -> bool:
        faults = unit.faults(folder, headers.get(unit.common_flags()))
        print(faults, end="", flush=True)
        if not faults:
            record.touch()
        return not faults

    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = list(pool.map(lambda pair: check(*pair), due))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), [Path(name).resolve() for name in sys.argv[2:]]))
