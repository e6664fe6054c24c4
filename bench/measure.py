"""Time and memory of whole commands."""
import json
import shlex
import subprocess
import sys
import tempfile
from statistics import median


def median_seconds(commands: dict[str, str], rounds: int, shell: bool = True) -> dict[str, float]:
    """The commands take turns, so that a busy spell on the machine slows them all alike.

    Output goes through a pipe. The start of the shell is included, which favours the slower side.
    """
    lines = [
        f"sh -c {shlex.quote(command)}" if shell else command for command in commands.values()
    ]
    times: dict[str, list[float]] = {name: [] for name in commands}
    with tempfile.NamedTemporaryFile(suffix=".json") as report:
        options = ["--shell=none", "--runs=1", "--output=pipe", f"--export-json={report.name}"]
        for _ in range(rounds):
            run = subprocess.run(["hyperfine", *options, *lines], capture_output=True, text=True)
            if run.returncode != 0:
                sys.exit(run.stderr)
            with open(report.name, encoding="utf-8") as file:
                for name, result in zip(commands, json.load(file)["results"]):
                    times[name] += result["times"]
    return {name: median(values) for name, values in times.items()}


def peak_megabytes(command: str) -> float:
    """Through GNU time, because a child of Python would start with Python's own peak."""
    run = subprocess.run(
        ["time", "--format=%M", *shlex.split(command)],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        check=True,
    )
    return int(run.stderr.split()[-1]) * 1024 / 1e6
