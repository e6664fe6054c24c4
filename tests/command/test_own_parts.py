"""`problem set`, and the marks of a problem that has no reference."""
import pytest
from packages import DOUBLES, Folder, doubles_but, pairs
from shelves import judged, report_of, save_problem, summing
from test_own_tests import add, listed

WRONG_ON_4 = doubles_but({4: "print(0)"})


def set_parts(judge, *words, problem="p"):
    return report_of(judge, "problem", "set", problem, *words)["parts"]


def test_a_reference_serves_every_command_until_it_is_unset(judge):
    folder = Folder(judge, pairs("sample", 1, 9))
    before = folder.snapshot()
    parts = set_parts(judge, "--against", judge.save("right.py", DOUBLES))
    assert parts == {"against": str(judge.folder.resolve() / "right.py")}
    assert folder.snapshot() == before
    shown = folder.json("show")
    assert shown["has_reference"] and shown["parts"] == parts
    assert report_of(judge, "list", ".")["problems"][0]["has_reference"]
    folder.expect("WA", WRONG_ON_4, "--no-history")
    add(judge, "p", "21")
    assert listed(judge) == [("own/1", "21\n", "42\n")]
    judge.command("check", "p", judge.save("4.txt", "4\n"), "-", stdin="0\n", status=1)
    folder.expect("AC", WRONG_ON_4, "--against", "a.py", "--input", "4.txt")
    assert report_of(judge, "problem", "unset", "p")["forgotten"] == parts
    folder.expect("AC", WRONG_ON_4)
    assert not folder.json("show")["has_reference"]


@pytest.mark.sanitized
def test_a_checker_is_used_unless_another_is_named(judge):
    folder = Folder(judge, pairs("tests", 1))
    even = "import sys\nsys.exit(int(open(sys.argv[2]).read()) % {})\n"
    set_parts(judge, "--checker", judge.save("even.py", even.format(2)))
    folder.expect("AC", "print(6)")
    judge.command("check", "p", "p/tests/1.in", "-", stdin="6\n")
    folder.expect("WA", "print(3)", "--no-history")
    (judge.folder / "even.py").unlink()
    folder.expect("AC", "print(8)", "--checker", judge.save("other.py", even.format(2)))


def test_limits_add_up_and_options_win(judge):
    problem = save_problem(judge)
    set_parts(judge, "--time-limit", "0.2", problem=problem)
    parts = set_parts(judge, "--memory-limit", "64", problem=problem)
    assert parts == {"time_limit": 0.2, "memory_limit": 64}
    words = ["--samples", "--no-diagnose"]
    report = judged(judge, "TLE", problem, "while True: pass", *words, name="a.py")
    assert "0.2 s" in report["message"]
    assert "0.2 s" in report_of(judge, "run", "a.py", status=1)["message"]
    large = "x = b'x' * (100 << 20); print(6)"
    judged(judge, "MLE", problem, large, *words, "--time-limit", "9", name="a.py")
    judged(judge, "AC", problem, large, *words, "--time-limit=9", "--memory-limit=256", name="a.py")


def test_a_statement_is_shown_and_gives_the_limits_of_inputs(judge):
    folder = Folder(judge, pairs("sample", 1, 9))
    task = "Time Limit: 3 sec\nInput\nThe only line has N.\nConstraints\n1 <= N <= 5000\n"
    statement = judge.save("task.txt", task)
    set_parts(judge, "--statement", statement, "--against", judge.save("right.py", DOUBLES))
    shown = folder.json("show")
    assert "N <= 5000" in shown["statement"] and shown["seconds"] == 3
    folder.expect("WA", "n = int(input()); print(2 * n % 9000)")


@pytest.mark.sanitized
def test_a_file_that_has_gone_is_named_and_one_in_the_folder_moves_with_it(judge):
    folder = Folder(judge, pairs("sample", 1, 9) | {"right.py": DOUBLES})
    set_parts(judge, "--against", "p/right.py")
    moved = folder.path.rename(judge.folder / "q")
    judged(judge, "AC", "q", DOUBLES, "--samples", name="a.py")
    (moved / "right.py").unlink()
    refusal = judge.command("judge", "q", "a.py", status=2).stderr
    assert "q/right.py is gone" in refusal and "problem unset q" in refusal
    assert "is gone" in judge.command("show", "q").stderr
    judged(judge, "AC", "q", DOUBLES, "--samples", "--against", "a.py", name="a.py")


@pytest.mark.sanitized
@pytest.mark.parametrize(
    "words, cause",
    [
        ("set p --against missing.py", "missing.py"),
        ("set p --gen /dev/null", "stays where it is"),
        ("set p --time-limit 0", "--time-limit"),
        ("set p --checker-protocol kattis", "needs --checker"),
        ("set crosses --against p/tests/1.in", "built-in"),
        ("unset p --time-limit 1", "takes no --time-limit"),
    ],
)
def test_a_slip_is_refused_at_once(judge, words, cause):
    Folder(judge, pairs("tests", 1))
    assert cause in judge.command("problem", *words.split(), status=2).stderr
    assert set_parts(judge) == {}


def test_list_and_show_mark_what_has_no_reference_that_runs_here(judge):
    settings = f"{judge.env['XDG_CONFIG_HOME']}/upsolve/languages.yaml"
    judge.save(settings, "rust:\n  compile: no-such-rustc {source}\n")
    save_problem(judge, 1000)
    save_problem(judge, 1002, correct_c=None)
    save_problem(judge, 1004, correct_c=None, correct_rs="fn main() {}")
    save_problem(judge, 1006, correct_rs="fn main() {}")
    Folder(judge, pairs("tests", 1) | {"problem.yaml": "link: https://boj.kr/1000\n"}, "mine/p")
    judge.command("collection", "add", "shelf")
    expected = [(True, None), (False, None), (False, "Rust"), (True, None)]
    shown = [report_of(judge, "show", str(number)) for number in range(1000, 1008, 2)]
    lists = [report_of(judge, "list", *words)["problems"] for words in [["./shelf"], ["수열"]]]
    for entries in [shown, *lists]:
        assert [(one["has_reference"], one.get("reference_needs")) for one in entries] == expected
    assert report_of(judge, "list", "mine")["problems"][0]["has_reference"]
    result = judge.command("list", "수열")
    marks = [line.partition("[")[2] for line in result.stdout.splitlines()]
    assert marks == ["", "no reference]", "reference needs Rust]", ""]
    assert "problem set PROBLEM --against" in result.stderr
    assert "problem set 1002" in " ".join(judge.command("show", "1002").stdout.split())
    assert "no-such-rustc" in judge.command("show", "1004").stdout
    set_parts(judge, "--against", judge.save("right.c", summing()), problem="1002")
    assert "[" not in judge.command("list", "1002").stdout
