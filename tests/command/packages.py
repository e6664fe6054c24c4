"""Writes small problem folders, and has programs and checkers for them.

The problem is to double a number, or to split it into two positive parts where there is a checker.
"""
import json
import os
import shutil
from pathlib import Path

import pytest

PYTHON2 = Path(os.environ.get("HOME", "/"), ".local/share/upsolve/python2/bin/python2.7")
needs_python2 = pytest.mark.skipif(
    not PYTHON2.exists() and not shutil.which("python2.7", path="/usr/bin"), reason="needs Python 2"
)

DOUBLES = "print(2 * int(input()))\n"


def doubles_but(wrong):
    """Goes wrong on the inputs that `wrong` has, in the ways that it gives."""
    lines = ["n = int(input())"] + [f"if n == {n}: {act}; exit()" for n, act in wrong.items()]
    return "\n".join(lines) + "\nprint(2 * n)\n"


def prints(output):
    return f"print({output!r}, end='')\n"


def pairs(folder, *numbers):
    files = {}
    for n in numbers:
        files |= {f"{folder}/{n}.in": f"{n}\n", f"{folder}/{n}.ans": f"{2 * n}\n"}
    return files


def cases(expression):
    return (
        "for t in range(int(input())):\n"
        f"    n = int(input())\n    print(f'Case #{{t + 1}}:', {expression})\n"
    )


def page(limits="<p>Time limit: 7 seconds per test set.<br>Memory limit: 1GB.</p>", more=""):
    return f"<html><body><h1>Twice</h1><h3>Limits</h3>{limits}{more}</body></html>"


def google(validation="output_validator_flags: float_tolerance 1e-6", answers=("2", "4000000")):
    files = {
        "problem.yaml": "author: Google\nsource: Code Jam 2015 - Round 1B\ntype: scoring\n"
        f"name: Twice 2: It's Back\n{validation}\n",
        "problem_statement/problem.html": page(),
    }
    for number, (n, points, answer) in enumerate(zip([1, 2000000], [5, 8], answers), 1):
        folder = f"data/secret/subtask{number}"
        files[f"{folder}/testdata.yaml"] = f"accept_score: {points}\nrange: 0 {points}\n"
        files[f"{folder}/1.in"] = f"1\n{n}\n"
        files[f"{folder}/1.ans"] = f"Case #1: {answer}\n"
    return files


class Folder:
    """The problem `p`, in a judge's working folder."""

    def __init__(self, judge, files, name="p"):
        self.judge, self.name = judge, name
        self.path = judge.folder / name
        self.add(files)

    def add(self, files):
        for name, content in files.items():
            self.judge.save(f"{self.name}/{name}", content)

    def expect(self, verdict, source, *more, name="a.py"):
        before = self.snapshot()
        report = self.judge.expect(verdict, name, source, *more, problem=self.name, samples=False)
        assert self.snapshot() == before
        return report

    def text(self, source, *more, status=0):
        scope = {"problem": self.name, "samples": False}
        return self.judge.run("a.py", source, *more, status=status, **scope)

    def refusal(self):
        return self.text(DOUBLES, status=2).stderr

    def json(self, command, *more, status=0, **options):
        result = self.judge.command(command, self.name, *more, "--json", status=status, **options)
        return json.loads(result.stdout)

    def snapshot(self):
        return {file: file.stat().st_mtime_ns for file in self.path.rglob("*")}


def ran(report):
    return [(test["name"], test["verdict"]) for test in report["tests"]]


def scores(report):
    return report.get("score"), report.get("max_score")
