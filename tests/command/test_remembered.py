"""What happens to kept tests and the history when a problem is corrected, replaced or moved."""
import json
import resource
import shlex
import shutil

import pytest
from conftest import ROOT
from packages import DOUBLES, Folder, cases, doubles_but, pairs, ran
from shelves import commit, judged, report_of, save_problem, summing
from test_history import attempts, database_of, query
from test_own_tests import add, listed

WRONG_ON_4 = doubles_but({4: "print(0)"})


def judge_p(judge, verdict, source, *more, problem="p"):
    return judged(judge, verdict, problem, source, *more, name="a.py")


@pytest.fixture
def found(judge):
    """p has the counterexample 4."""
    folder = Folder(judge, pairs("sample", 1, 9) | {"format.txt": "N in 1..9\n"})
    report = judge_p(judge, "WA", WRONG_ON_4, "--against", judge.save("brute.py", DOUBLES))
    assert (report["kept_as"], report["diagnosis"]["input"]) == ("found/1", "4\n")
    return folder


CORRECTIONS = {
    "the format": {"p/format.txt": "N in 1..3\n"},
    "a test": {"p/sample/9.in": "8\n", "p/sample/9.ans": "16\n"},
    "the reference": {"brute.py": WRONG_ON_4},
    "the checker": {"p/problem.yaml": "validator_flags: float_tolerance 1e-9\n"},
}


@pytest.mark.parametrize("part", CORRECTIONS)
def test_a_counterexample_goes_with_its_ground(judge, found, part):
    for name, text in CORRECTIONS[part].items():
        judge.save(name, text)
    [warning] = [one for one in judge_p(judge, "AC", WRONG_ON_4)["warnings"] if "found/1" in one]
    assert f"dropped: {part} has changed" in warning and listed(judge) == []


def test_a_new_validator_takes_counterexamples_and_leaves_the_users_tests(judge, found):
    add(judge, "p", "5", "10")
    validator = judge.save("v.py", "assert int(input()) != 4")
    judge_p(judge, "AC", WRONG_ON_4, "--validator", validator, "--samples")
    assert listed(judge) == [("own/2", "5\n", "10\n")]


@pytest.mark.sanitized
def test_a_counterexample_outlasts_one_more_sample_and_a_move(judge, found):
    found.add(pairs("sample", 2))
    found.path.rename(judge.folder / "q")
    assert ran(judge_p(judge, "WA", WRONG_ON_4, problem="q")) == [("found/1", "WA")]


@pytest.mark.parametrize("legal_by", ["test", "inferred", "generator", "format", "validator"])
def test_one_whose_ground_was_not_stored_fails_no_program(judge, found, legal_by):
    (found.path / "format.txt").unlink()
    query(judge, f"UPDATE tests SET ground = '', answer = '7', legal_by = '{legal_by}'")
    assert judge_p(judge, "AC", DOUBLES)["doubts"] and listed(judge) == []


@pytest.mark.sanitized
def test_a_case_goes_with_the_large_answer_that_it_was_cut_from(judge):
    numbers = range(1000, 3000)
    answers = "".join(f"Case #{t}: {2 * n}\n" for t, n in enumerate(numbers, 1))
    given = "".join(f"{n}\n" for n in [len(numbers), *numbers])
    folder = Folder(judge, {"1.in": given, "1.ans": answers.replace(": 4000", ": 4001")})
    assert judge_p(judge, "WA", cases("2 * n"))["kept_as"] == "found/1"
    folder.add({"1.ans": answers})
    assert ran(judge_p(judge, "AC", cases("2 * n"))) == [("1", "AC")]


def test_the_answer_that_a_reference_gave_to_an_added_test_follows_it(judge):
    problem = save_problem(judge, correct_c=summing(last="sum += n == 2;"))
    add(judge, problem, "2\n4 5\n")
    save_problem(judge)
    assert ran(judged(judge, "AC", problem, summing(), "--samples"))[0] == ("own/1", "AC")


@pytest.mark.sanitized
def test_an_answer_overrules_the_validator_and_the_reference(judge):
    problem = save_problem(judge, correct_c=summing(last="sum += n == 2;"))
    assert "give the test's answer" in add(judge, problem, "0\n", status=2).stderr
    assert "not a legal input" in add(judge, problem, "0\n \n", "0").stderr
    assert "wrong by the problem's reference" in add(judge, problem, "2\n4 5\n", "9").stderr
    assert listed(judge) == [("own/1", "0\n \n", "0\n"), ("own/2", "2\n4 5\n", "9\n")]
    judged(judge, "AC", problem, summing(), "--samples")
    for n, name, answer in [(0, "own/1", "0\n"), (2, "own/2", "9\n")]:
        report = judged(judge, "WA", problem, summing(last=f"sum += n == {n};"), "--samples")
        assert ran(report)[-1] == (name, "WA") and report["diagnosis"]["expected"] == answer
        replay = shlex.split(report["diagnosis"]["replay"])
        judge.command(*replay[1:], status=1)
    judged(judge, "AC", problem, summing(), "--samples")


def save_cph(judge, name, given, answer):
    tests = [{"input": given, "output": answer}]
    saved = {"name": name, "url": f"https://judge.example/{name}", "tests": tests}
    judge.save(".cph/.a.py_0123.prob", json.dumps(saved | {"timeLimit": 2000, "memoryLimit": 256}))


@pytest.mark.sanitized
@pytest.mark.parametrize("sample", [("2", "4"), ("3", "9")])
def test_a_source_that_is_reused_starts_afresh_until_its_problem_returns(judge, sample):
    save_cph(judge, "Twice", "2", "4")
    judge.save("a.py", DOUBLES)
    add(judge, "a.py", "5", "10")
    save_cph(judge, "Square", *sample)
    judge.save("a.py", "print(int(input()) ** 2)")
    assert "test list 'a#1'" in judge.command("judge", "a.py").stderr
    assert listed(judge, "a.py") == [] and len(listed(judge, "a#1")) == 1
    save_cph(judge, "Twice", "2", "4")
    assert ran(report_of(judge, "judge", "a.py", status=1)) == [("own/1", "WA")]
    assert attempts(judge, "a.py") == [("a", "WA")]


@pytest.mark.parametrize(
    "files, is_same",
    [({"1.ans": "2"}, True), ({"1.in": "0"}, True), ({"1.in": "3", "1.ans": "6"}, False)],
)
def test_a_corrected_sample_makes_no_other_problem(judge, files, is_same):
    folder = Folder(judge, {"1.in": "1", "1.ans": "0"})
    add(judge, "p", "5", "10")
    folder.add(files)
    assert len(listed(judge, "p")) == is_same and len(listed(judge)) == 1


@pytest.mark.sanitized
def test_all_follows_a_move_and_nothing_a_copy(judge):
    folder = Folder(judge, pairs("tests", 1), "old/p")
    add(judge, "old/p", "4", "8")
    judge_p(judge, "AC", DOUBLES, problem="old/p")
    shutil.copytree(folder.path, judge.folder / "copy/p")
    judge_p(judge, "AC", WRONG_ON_4, "--no-history", problem="copy/p")
    (judge.folder / "old").rename(judge.folder / "new")
    assert report_of(judge, "list", "new")["problems"][0]["solved"]
    assert ran(judge_p(judge, "WA", WRONG_ON_4, problem="new/p")) == [("own/1", "WA")]
    assert attempts(judge, "new/p") == [("p", "WA"), ("p", "AC")]


@pytest.mark.parametrize("name", ["problem.yaml", "statement.txt"])
def test_another_problem_with_the_same_samples_takes_nothing(judge, name):
    easy = Folder(judge, pairs("tests", 1) | {name: "name: Easy\n"})
    add(judge, "p", "4", "8")
    shutil.rmtree(easy.path)
    Folder(judge, pairs("tests", 1) | {name: "name: Hard\n"}, "q").expect("AC", WRONG_ON_4)


def test_a_collection_that_is_added_under_another_name_keeps_its_own_tests(judge):
    Folder(judge, pairs("tests", 1), "up/p")
    url = commit(judge.folder / "up")
    judge.command("collection", "add", url, "--name", "club")
    add(judge, "p", "4", "8")
    judge.command("collection", "remove", "club")
    judge.command("collection", "add", url, "--name", "renamed")
    assert ran(judge_p(judge, "WA", WRONG_ON_4)) == [("own/1", "WA")]


@pytest.mark.sanitized
def test_forgetting_gives_the_space_back(judge):
    Folder(judge, pairs("tests", 1)).expect("AC", DOUBLES + "#" * 500000)
    add(judge, "p", "5" * 500000, "0")
    sizes = [database_of(judge).stat().st_size]
    for words in ["history --forget all", "test remove p all"]:
        judge.command(*words.split())
        sizes.append(database_of(judge).stat().st_size)
    assert sizes[0] - 400000 > sizes[1] > sizes[2] + 400000


@pytest.mark.sanitized
def test_an_older_file_with_no_room_to_grow_is_still_read(judge):
    stored = ROOT / "tests/stored/history-1.db"
    shutil.copy(stored, database_of(judge))

    def leave_no_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))

    assert "own/2" in judge.command("test", "list", preexec_fn=leave_no_room).stdout
    judge.command("history", "--forget", "all", status=2, preexec_fn=leave_no_room)
    assert database_of(judge).read_bytes() == stored.read_bytes()
