"""What is remembered of each judging, and what happens when that cannot be done."""
import contextlib
import datetime
import json
import resource
import shutil
import sqlite3
import subprocess
from pathlib import Path

import pytest
from conftest import PROGRAM, ROOT
from judging import PATIENCE, PYTHON
from packages import DOUBLES, Folder, doubles_but, pairs, ran
from shelves import judged, report_of


def database_of(judge):
    file = Path(judge.env["XDG_DATA_HOME"]) / "upsolve/history.db"
    file.parent.mkdir(parents=True, exist_ok=True)
    return file


def query(judge, sql):
    with contextlib.closing(sqlite3.connect(database_of(judge), isolation_level=None)) as database:
        return database.execute(sql).fetchall()


def attempts(judge, *more):
    entries = report_of(judge, "history", *more)["attempts"]
    return [(entry["problem"], entry["verdict"]) for entry in entries]


@pytest.fixture
def week(judge):
    """p is solved at the second try, q is not, and r has only samples."""
    for name, tests in {"p": "tests", "q": "tests", "r": "sample"}.items():
        Folder(judge, pairs(tests, 1), name)
    judged(judge, "RE", "p", "[][0]  # first\n", name="a.py")
    judged(judge, "AC", "p", DOUBLES, name="a.py")
    judged(judge, "RE", "q", "[][1]  # third\n", name="a.py")
    judged(judge, "AC", "r", DOUBLES, name="a.py")


@pytest.mark.sanitized
def test_each_attempt_has_its_problem_verdict_time_source_and_cause(judge, week):
    assert attempts(judge) == [("r", "AC"), ("q", "RE"), ("p", "AC"), ("p", "RE")]
    assert attempts(judge, "p", "--last", "1") == [("p", "AC")]
    first = report_of(judge, "history")["attempts"][-1]
    assert first["source"] == str(judge.folder.resolve() / "a.py")
    assert "IndexError" in first["cause"]
    age = datetime.datetime.now(datetime.UTC) - datetime.datetime.fromisoformat(first["time"])
    assert datetime.timedelta() <= age < datetime.timedelta(hours=1)
    assert judge.command("history", "--source", "1").stdout == "[][0]  # first\n"
    assert judge.command("history", "p", "--source", "last").stdout == DOUBLES


@pytest.mark.sanitized
def test_what_is_solved_unsolved_and_keeps_coming_back(judge, week):
    past = report_of(judge, "history", "--by", "day")
    assert [one["problem"] for one in past["unsolved"]] == ["q"]
    assert [one["problem"] for one in past["problems"] if one["solved"]] == ["p"]
    assert [(one["mistake"], one["problems"]) for one in past["mistakes"]] == [("IndexError", 2)]
    assert sum(day["attempts"] for day in past["days"]) == past["total"]["attempts"] == 4
    text = judge.command("history").stdout
    assert "Still unsolved" in text and "keep coming back" in text
    assert text.endswith("4 attempts at 3 problems: 1 solved, 1 unsolved\n")
    listed = report_of(judge, "list", ".")["problems"]
    assert [one["id"] for one in listed if one.get("solved")] == ["p"]


def test_only_a_whole_judging_solves_a_problem(judge):
    judge.expect("AC", "a.py", PYTHON)
    judge.expect("AC", "a.py", PYTHON, "--no-history", samples=False)
    assert "solved" not in judge.command("list").stdout and len(attempts(judge)) == 1
    judge.expect("AC", "a.py", PYTHON, samples=False)
    marked = [line for line in judge.command("list").stdout.splitlines() if "✓ solved" in line]
    assert [line.split()[0] for line in marked] == ["k-goodness"]


def test_forgetting_takes_the_source_too_and_needs_no_folder(judge, week):
    assert report_of(judge, "history", "--forget", "3") == {"forgotten": 1}
    assert b"# third" not in database_of(judge).read_bytes()
    assert "no such attempt" in judge.command("history", "r", "--forget", "1", status=2).stderr
    shutil.rmtree(judge.folder / "p")
    assert report_of(judge, "history", "p", "--forget", "all") == {"forgotten": 2}
    assert attempts(judge) == [("r", "AC")]
    assert judge.command("history", "--source", "4").stdout == DOUBLES


def test_looking_makes_no_file(judge):
    assert attempts(judge) == [] and "no attempts yet" in judge.command("history").stdout
    judge.command("test", "list")
    assert not database_of(judge).exists()


def test_eight_judges_at_once_lose_nothing(judge):
    Folder(judge, pairs("tests", 1))
    judge.save("a.py", DOUBLES)
    loop = f"for turn in 1 2 3; do '{PROGRAM}' judge p a.py --json; done"
    where = {"env": judge.env, "cwd": judge.folder, "stdout": subprocess.PIPE}
    judges = [subprocess.Popen(loop, shell=True, **where) for _ in range(8)]
    lines = [line for one in judges for line in one.communicate(timeout=PATIENCE)[0].splitlines()]
    assert sorted(json.loads(line)["attempt"] for line in lines) == list(range(1, 25))
    assert len(attempts(judge)) == 24


def test_an_attempt_is_stored_before_its_verdict_is_told(judge):
    judge.use_empty_cache()
    judge.save("a.py", "while True: pass")
    words = [PROGRAM, "judge", "k-goodness", "a.py", "--time-limit", "0.2", "--diagnose-for", "99"]
    with subprocess.Popen(words, env=judge.env, cwd=judge.folder, stdout=subprocess.PIPE) as one:
        assert any(b"CPU time allowed" in line for line in one.stdout)
        one.kill()
    assert attempts(judge) == [("k-goodness", "TLE")]
    # It was killed, and could not clear up.
    for leftover in judge.leftovers():
        shutil.rmtree(leftover, ignore_errors=True)


def cut_short(judge):
    database_of(judge).write_bytes(database_of(judge).read_bytes()[:5000])


SPOILERS = {
    "damaged": lambda judge: database_of(judge).write_bytes(b"no database" * 999),
    "damaged;": cut_short,
    "a later release": lambda judge: query(judge, "PRAGMA user_version = 99"),
    "another program's": lambda judge: query(judge, "PRAGMA application_id = 7"),
}


@pytest.mark.sanitized
@pytest.mark.parametrize("fault", SPOILERS)
def test_a_file_that_cannot_be_used_is_a_warning_and_is_left_as_it_is(judge, fault):
    folder = Folder(judge, pairs("tests", 1))
    folder.expect("AC", DOUBLES)
    SPOILERS[fault](judge)
    before = database_of(judge).read_bytes()
    for verdict, source in [("AC", DOUBLES), ("WA", "")]:
        report = folder.expect(verdict, source)
        [warning] = report["warnings"]
        assert fault in warning and "history.db" in warning
        assert "own tests and settings are left out" in warning
        assert [test["name"] for test in report["not_judged"]] == ["own/*"]
        assert report["partial"]
    assert fault in judge.command("list").stderr
    for words in ["history", "history --forget all", "test add p p/tests/1.in"]:
        assert fault in judge.command(*words.split(), status=2).stderr
    assert database_of(judge).read_bytes() == before


def test_no_room_is_a_warning_and_loses_nothing(judge):
    folder = Folder(judge, pairs("tests", 1))
    source = DOUBLES + "#" * 200000
    folder.expect("AC", DOUBLES)
    folder.expect("AC", source, "--no-history")
    room = database_of(judge).stat().st_size + 8192

    def leave_little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, resource.RLIM_INFINITY))

    result = judge.command("judge", "p", "a.py", "--json", preexec_fn=leave_little_room)
    [warning] = json.loads(result.stdout)["warnings"]
    assert warning.startswith("this attempt is not recorded: ") and "history.db" in warning
    assert attempts(judge) == [("p", "AC")] and query(judge, "PRAGMA integrity_check") == [("ok",)]


@pytest.mark.sanitized
def test_a_file_of_version_one_opens_whole(judge):
    shutil.copy(ROOT / "tests/stored/history-1.db", database_of(judge))
    old = report_of(judge, "history")["attempts"]
    assert [(one["verdict"], one["solved"], one.get("mistake")) for one in old] == [
        ("AC", True, None),
        ("WA", False, "missing-abs"),
    ]
    assert (old[1]["time"], old[1]["source"]) == ("2021-03-21T04:00:00Z", "/practice/k.py")
    assert "절댓값" in report_of(judge, "history", "--lang", "ko")["attempts"][1]["cause"]
    assert judge.command("history", "--source", "2").stdout == PYTHON
    report = judge.expect("AC", "a.py", PYTHON)
    assert [test["name"] for test in report["tests"]] == ["found/1", "own/2", "sample/1"]
    assert report["attempt"] == 3


@pytest.mark.sanitized
def test_a_file_of_version_two_opens_whole(judge):
    shutil.copy(ROOT / "tests/stored/history-2.db", database_of(judge))
    assert attempts(judge) == [("p", "WA"), ("k-goodness", "AC"), ("k-goodness", "WA")]
    assert report_of(judge, "problem", "set", "k-goodness")["parts"] == {"time_limit": 3}
    # It was at /practice/p.
    report = Folder(judge, pairs("sample", 1, 9)).expect("WA", doubles_but({4: "print(0)"}))
    assert ran(report) == [("found/1", "WA")]


def test_a_file_of_version_three_keeps_its_reports(judge, site):
    shutil.copy(ROOT / "tests/stored/history-3.db", database_of(judge))
    assert "ZeroDivisionError" in site.call("attempt", number=4)["report"]["outcome"]
    assert "런타임 에러" in site.call("attempt", number=4, lang="ko")["report"]["outcome"]
    assert "report" not in site.call("attempt", number=3)
