"""Tests that the user adds, counterexamples that are kept, and --all."""
import pytest
from judging import PYTHON
from packages import DOUBLES, Folder, doubles_but, pairs, ran, scores
from shelves import ROW_GENERATOR, judged, report_of, save_problem, save_short_problem, summing


def add(judge, problem, given, answer=None, status=0):
    files = [] if answer is None else [judge.save("answer.txt", answer)]
    return judge.command("test", "add", problem, "-", *files, stdin=given, status=status)


def listed(judge, *problem):
    tests = report_of(judge, "test", "list", *problem)["tests"]
    return [(test["name"], test["input"], test.get("answer")) for test in tests]


@pytest.mark.sanitized
def test_they_run_first_and_are_not_written_into_the_folder(judge):
    folder = Folder(judge, pairs("tests", 1))
    before = folder.snapshot()
    add(judge, "p", "\ufeff5\r\n", "10")
    assert folder.snapshot() == before and listed(judge, "p") == [("own/1", "5\n", "10\n")]
    assert ran(folder.expect("AC", DOUBLES)) == [("own/1", "AC"), ("tests/1", "AC")]
    wrong = doubles_but({5: "print(0)"})
    for more in [[], ["--samples"], ["--no-history"]]:
        assert ran(folder.expect("WA", wrong, *more)) == [("own/1", "WA")]
    folder.expect("AC", wrong, "--input", "p/tests/1.in")
    Folder(judge, pairs("tests", 1), "other/p").expect("AC", wrong)
    judge.command("test", "remove", "p", "1")
    folder.expect("AC", wrong)
    assert "no such test" in judge.command("test", "remove", "p", "1", status=2).stderr


@pytest.mark.sanitized
def test_an_input_is_kept_once(judge):
    Folder(judge, pairs("tests", 1))
    for given, answer in [("5", None), ("6", "12"), ("5\n", "10"), ("6", None)]:
        add(judge, "p", given, answer)
    assert listed(judge) == [("own/1", "5\n", "10\n"), ("own/2", "6\n", "12\n")]


@pytest.mark.sanitized
def test_with_no_answer_the_output_is_shown_and_not_called_right(judge):
    folder = Folder(judge, pairs("tests", 1))
    add(judge, "p", "21")
    report = folder.expect("AC", DOUBLES)
    assert ran(report) == [("tests/1", "AC")] and "partial" not in report
    assert report["not_judged"][0]["got"] == "42\n"
    assert "own/1 ran to its end" in folder.text(DOUBLES).stdout
    assert ran(folder.expect("RE", doubles_but({21: "1 / 0"}))) == [("own/1", "RE")]
    brute = judge.save("brute.py", DOUBLES)
    report = folder.expect("WA", doubles_but({21: "print(0)"}), "--against", brute)
    assert ran(report) == [("own/1", "WA")]


@pytest.mark.sanitized
def test_a_reference_supplies_the_answer_and_vets_the_test(judge):
    problem = save_problem(judge)
    add(judge, problem, "2 \n4 5\n\n")
    add(judge, "k-goodness", "1\n2 1\nAA\n")
    assert listed(judge, problem) == [("own/1", "2\n4 5\n", "9\n")]
    assert listed(judge, "k-goodness")[0][2] == "Case #1: 1\n"
    assert "not a legal input" in add(judge, problem, "2\n4\n", status=2).stderr
    add(judge, "k-goodness", "1\n2 1\nAA\n", "Case #1: 0", status=2)
    add(judge, "k-goodness", "1\n2 9\nAA\n", status=2)
    assert len(listed(judge)) == 2


@pytest.mark.sanitized
@pytest.mark.parametrize("words", ["add p", "remove p", "list p 1", "remove p 1 2", "add p - -"])
def test_wrong_usage(judge, words):
    Folder(judge, pairs("tests", 1))
    assert report_of(judge, "test", *words.split(), status=2)["error"]["kind"] == "usage"


@pytest.mark.sanitized
def test_a_counterexample_is_kept_and_confirms_the_fix(judge):
    problem = save_short_problem(judge)
    wrong = summing(last="sum += n == 2;")
    assert "kept_as" not in judged(judge, "WA", problem, wrong, "--no-history")
    assert listed(judge) == []
    first = judged(judge, "WA", problem, wrong)
    assert listed(judge) == [(first["kept_as"], first["diagnosis"]["input"], "0\n")]
    again = judged(judge, "WA", problem, wrong)
    assert ran(again) == [("found/1", "WA")]
    for field in ["input", "expected", "got", "legal_by", "replay"]:
        assert again["diagnosis"][field] == first["diagnosis"][field]
    assert ran(judged(judge, "AC", problem, summing(), "--samples"))[0] == ("found/1", "AC")
    judged(judge, "AC", problem, wrong, "--samples", "--no-history")
    judge.command("test", "remove", problem, "found")
    assert listed(judge) == []


def test_a_kept_counterexample_changes_no_score(judge):
    small = PYTHON.replace("n // 2", "min(n, 100) // 2")
    first = judged(judge, "WA", "k-goodness", small, name="a.py")
    again = judged(judge, "WA", "k-goodness", small, name="a.py")
    assert ran(again) == [("found/1", "WA"), *ran(first)]
    assert scores(again) == scores(first) == (5, 12)


def test_an_answer_from_the_users_reference_says_so_and_follows_that(judge):
    Folder(judge, pairs("sample", 1, 9))
    brute = judge.save("brute.py", doubles_but({4: "print(0)"}))
    judged(judge, "WA", "p", DOUBLES, "--against", brute, name="a.py")
    assert "test remove p 1" in judged(judge, "WA", "p", DOUBLES, name="a.py")["warnings"][0]
    judge.save("brute.py", DOUBLES)
    judged(judge, "AC", "p", DOUBLES, "--against", brute, "--samples", name="a.py")


def test_a_crash_that_was_shrunk_by_a_guessed_format_fails_no_right_program(judge):
    Folder(judge, {"1.in": "4\n8 1 4 7\n", "1.ans": "20", "2.in": "2\n9 2\n", "2.ans": "11"})
    sums = "input()\nrow = list(map(int, input().split()))\n{}\nprint(sum(row))"
    crash = judged(judge, "RE", "p", sums.format("assert len(row) < 4"), name="a.py")
    assert crash["diagnosis"]["legal_by"] == "inferred" and crash["kept_as"] == "found/1"
    report = judged(judge, "AC", "p", sums.format("assert sum(row) > 10"), name="a.py")
    assert ran(report)[0] == ("found/1", "RE") and "may be illegal" in report["doubts"][0]["reason"]
    assert listed(judge) == []


def test_a_kept_counterexample_is_not_shrunk_again_by_a_guess(judge):
    Folder(judge, {"1.in": "1\n1\n", "1.ans": "1\n"})
    words = ["--against", judge.save("b.c", summing()), "--gen", judge.save("g.c", ROW_GENERATOR)]
    first, again = [judged(judge, "WA", "p", summing(last="sum += n > 3;"), *words) for _ in "12"]
    assert ran(again) == [("found/1", "WA")] and again["diagnosis"]["legal_by"] == "generator"
    assert again["diagnosis"]["input"] == first["diagnosis"]["input"]


@pytest.mark.parametrize("given", ["900\n", "900 and more\nlines\n"])
@pytest.mark.parametrize("verdict, act", [("WA", "print(0)"), ("RE", "1 / 0")])
def test_one_that_is_unlike_the_samples_is_still_shown(judge, given, verdict, act):
    Folder(judge, pairs("sample", 1, 9))
    add(judge, "p", given)
    sources = [DOUBLES, doubles_but({900: act})]
    right, wrong = [text.replace("input()", "input()[:3]") for text in sources]
    report = judged(judge, verdict, "p", wrong, "--against", judge.save("b.py", right), name="a.py")
    assert report["diagnosis"]["input"] == given


def test_all_goes_on_after_a_failure_and_changes_no_result(judge):
    folder = Folder(judge, pairs("tests", 1, 2, 3))
    report = folder.expect("WA", doubles_but({1: "print(0)", 3: "1 / 0"}), "--all")
    assert ran(report) == [("tests/1", "WA"), ("tests/2", "AC"), ("tests/3", "RE")]
    large = PYTHON.replace("{abs(", "{(n == 200000) + abs(")
    usual = judge.expect("WA", "a.py", large, samples=False)
    whole = judge.expect("WA", "a.py", large, "--all", samples=False)
    assert len(whole["tests"]) > len(usual["tests"])
    assert (scores(whole), whole["message"]) == (scores(usual), usual["message"])
