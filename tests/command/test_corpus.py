"""The programs in tests/programs get their verdicts, and the wrong ones a sound diagnosis."""
import json
import sys

import pytest
from conftest import PROGRAM, ROOT, not_sanitized, upsolve

sys.path.append(str(ROOT / "bench"))
from corpus import PROGRAMS, wrong_programs  # noqa: E402

pytestmark = not_sanitized

# Enough on a busy machine too. The benchmark uses the default.
AMPLE = 60
# Its fault is a crash, and mistakes are named only by their answers.
UNNAMED = {"dessert-cafe/kind-100.java"}


@pytest.mark.parametrize(
    "path", sorted(PROGRAMS.glob("*/right/*")), ids=lambda path: f"{path.parts[-3]}/{path.name}"
)
def test_a_right_program_gets_every_point(judge, path):
    report = judge.expect("AC", path, None, "--time-limit", 100, problem=path.parts[-3],
                          samples=False)
    assert report["score"] == report["max_score"] > 0
    assert report["warnings"] == []


def check_diagnosis(program, diagnosis):
    assert diagnosis.get("mistake") == (None if program.name in UNNAMED else program.mistake)
    if program.verdict == "RE":
        assert diagnosis.get("location") == {"file": str(program.path), "line": program.line}
    if program.verdict == "TLE":
        assert program.line in [spot["line"] for spot in diagnosis.get("hot_spots", [])]
    if program.smallest_bytes:
        assert "input" in diagnosis and len(diagnosis["input"]) <= 1.5 * program.smallest_bytes


def sound_diagnosis(judge, program):
    """Most of an ample budget would go on the last few bytes, so short ones are tried first."""
    is_slow = program.path.suffix == ".java" or program.verdict in ("TLE", "MLE")
    for seconds in [7, AMPLE] if is_slow else [1.5, 6, AMPLE]:
        report = program.judge(PROGRAM, "--diagnose-for", str(seconds), env=judge.env)
        assert report["verdict"] == program.verdict
        try:
            check_diagnosis(program, report["diagnosis"])
            return report["diagnosis"]
        except AssertionError:
            if seconds == AMPLE:
                raise


@pytest.mark.parametrize("program", wrong_programs(), ids=lambda program: program.name)
def test_a_wrong_program_is_caught_and_explained(judge, program):
    diagnosis = sound_diagnosis(judge, program)
    if program.smallest_bytes:
        upsolve("validate", program.problem, stdin=diagnosis["input"])
        again = judge.command("judge", program.problem, program.path, "--input", "-", "--json",
                              "--no-diagnose", stdin=diagnosis["input"], status=1)
        assert json.loads(again.stdout)["verdict"] == program.verdict
