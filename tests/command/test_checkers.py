"""Where a checker is found, how its protocol is chosen, and testlib's statuses."""
import json

import pytest
from packages import DOUBLES, Folder, doubles_but, pairs, prints, scores

COMPARES = """import sys
right = open(sys.argv[2]).read().split() == open(sys.argv[3]).read().split()
"""
TESTLIB_LIKE = COMPARES + "sys.exit(0 if right else 'too far')\n"
KATTIS_LIKE = "import sys\nright = input() == open(sys.argv[2]).read().strip()\n"
# As much of testlib's interface as a checker needs.
TESTLIB_H = """#include <stdio.h>
#include <stdlib.h>
static int ouf = -1, ans;
static void registerTestlibCmd(int argc, char** argv) {
  fscanf(fopen(argv[2], "r"), "%d", &ouf);
  fscanf(fopen(argv[3], "r"), "%d", &ans);
}
"""
USES_TESTLIB = """#include "testlib.h"
int main(int argc, char** argv) { registerTestlibCmd(argc, argv); return ouf != ans; }
"""


def ending(status, words=""):
    """A checker that ends so for an output that differs."""
    return COMPARES + f"right or (print({words!r}, file=sys.stderr), sys.exit({status}))\n"


def stress(judge, checker, *more, mine=DOUBLES, name="check.py"):
    for file, source in {"a.py": mine, "b.py": DOUBLES, name: checker}.items():
        judge.save(file, source)
    words = ["stress", "a.py", "--against", "b.py", "--input", "-", "--checker", name, "--json"]
    return json.loads(judge.command(*words, *more, stdin="1\n", status=None).stdout)


@pytest.mark.sanitized
@pytest.mark.parametrize(
    "files",
    [
        {"checker.py": TESTLIB_LIKE},
        {"check.c": USES_TESTLIB, "testlib.h": TESTLIB_H, "check.exe": "MZ"},
        {"files/check.c": USES_TESTLIB, "files/testlib.h": TESTLIB_H},
        {"problem.yaml": "checker: tools/any.py", "tools/any.py": TESTLIB_LIKE},
        {"problem.yaml": "validation: custom", "output_validators/a.py": TESTLIB_LIKE},
        {
            "problem.yaml": "validation: custom",
            "output_validators/a.py": KATTIS_LIKE + "exit(43 - right)",
        },
        {"checker.py": KATTIS_LIKE + "AC, WA = 42, 43\nexit(AC if right else WA)"},
    ],
)
def test_a_checker_in_a_plain_folder(judge, files):
    folder = Folder(judge, pairs(".", 1, 2) | files)
    assert not folder.expect("AC", DOUBLES).get("warnings")
    assert "the checker" in folder.expect("WA", doubles_but({2: "print(5)"}))["message"]


@pytest.mark.parametrize("home", ["output_validators", "output_validators/v", "output_validator"])
def test_a_testlib_checker_in_a_package(judge, home):
    files = {"problem.yaml": "validation: custom", f"{home}/testlib.h": TESTLIB_H}
    folder = Folder(judge, pairs("data/secret", 1) | files | {f"{home}/c.c": USES_TESTLIB})
    folder.expect("AC", DOUBLES)
    folder.expect("WA", prints("3"))


def test_a_testlib_that_was_changed_for_domjudge_keeps_to_the_format(judge):
    header = TESTLIB_H.replace('fopen(argv[2], "r")', "stdin").replace("argv[3]", "argv[2]")
    files = {
        "problem.yaml": "validation: custom",
        "output_validators/testlib.h": header
        + "#define OK_EXIT_CODE 42\n#define WA_EXIT_CODE 43\n",
        "output_validators/c.c": USES_TESTLIB.replace("ouf != ans", "OK_EXIT_CODE + (ouf != ans)"),
    }
    Folder(judge, pairs("data/secret", 1) | files).expect("AC", DOUBLES)


@pytest.mark.parametrize(
    "files, unused",
    [
        ({"checker.py": DOUBLES}, "p/checker.py"),
        ({"check.exe": "MZ"}, "p/check.exe"),
        ({"check.py": TESTLIB_LIKE, "problem.yaml": "validator_flags: ''"}, "p/check.py"),
        ({"output_validators/v.py": "", "problem.yaml": "validation: default"}, "v.py"),
    ],
)
def test_a_checker_that_is_not_used_is_named(judge, files, unused):
    report = Folder(judge, pairs(".", 1) | files).expect("WA", prints("3"))
    assert "expected" in report["message"] and f"{unused} is left aside" in report["warnings"][0]


@pytest.mark.sanitized
@pytest.mark.parametrize(
    "files, said",
    [
        ({"check.py": TESTLIB_LIKE, "spj.py": TESTLIB_LIKE}, "both check.py and spj.py"),
        ({"check.py": TESTLIB_LIKE, "interactor.py": TESTLIB_LIKE}, "checker: interactor.py"),
        ({"problem.yaml": "checker: gone.py"}, "there is no p/gone.py"),
        ({"problem.yaml": "checker_protocol: testlib"}, "a checker is needed"),
        ({"problem.yaml": "checker_protocol: cms", "check.py": TESTLIB_LIKE}, 'found "cms"'),
    ],
)
def test_a_checker_that_cannot_be_chosen(judge, files, said):
    assert said in Folder(judge, pairs(".", 1) | files).refusal()


@pytest.mark.sanitized
def test_a_testlib_interactor(judge):
    interactor = """import sys
n = int(open(sys.argv[1]).read())
print(n, flush=True)
open(sys.argv[2], "w").close()
sys.exit(0 if sys.stdin.readline().strip() == str(2 * n) else "wrong answer not twice")"""
    folder = Folder(judge, pairs(".", 1) | {"interactor.py": interactor})
    folder.expect("AC", DOUBLES)
    assert "not twice" in folder.expect("WA", "input(); print(3)")["message"]


@pytest.mark.sanitized
@pytest.mark.parametrize(
    "status, words, verdict, said",
    [
        (2, "", "WA", "exit status 2"),
        (2, "wrong output format Expected integer", "WA", "Expected integer"),
        (4, "wrong output format Extra information", "WA", "Extra information"),
        (8, "unexpected eof", "WA", "unexpected eof"),
        (3, "FAIL the jury has a worse answer", "JE", "the jury has a worse answer"),
        (7, "points 0.5 half", "WA", "0.5 points, where the answer gets full marks"),
        (7, "", "JE", "exit status 7"),
        (0, "debug\npartially correct (0) none", "WA", "partially correct (0)"),
        (42, "partially correct (42) some", "WA", "partially correct (42)"),
        (9, "", "JE", "exit status 9"),
    ],
)
def test_testlibs_statuses(judge, status, words, verdict, said):
    files = {"problem.yaml": "checker_protocol: testlib", "checker.py": ending(status, words)}
    folder = Folder(judge, pairs(".", 1) | files)
    folder.expect("AC", DOUBLES)
    message = folder.expect(verdict, prints("3"))["message"]
    assert said in message and "guessed" not in message


@pytest.mark.sanitized
def test_testlibs_points_are_weighed_against_the_answers_or_are_the_score(judge):
    checker = COMPARES + """near = open(sys.argv[2]).read() == "3"
print("points", 10 if right else 4 * near, file=sys.stderr)
sys.exit(7)"""
    folder = Folder(judge, pairs("data/secret", 1) | {"c.py": checker})
    folder.add({"problem.yaml": "checker: c.py"})
    folder.expect("AC", DOUBLES)
    assert "4 points, where the answer gets 10" in folder.expect("WA", prints("3"))["message"]
    folder.add({"problem.yaml": "checker: c.py\ntype: scoring\nvalidation: custom score"})
    assert scores(folder.expect("AC", None)) == (4, None)


@pytest.mark.parametrize(
    "more",
    [
        "# n <= 42, m <= 43; exit(42), exit(43)",
        "note = 'exit 42 or exit 43'",
        "n = 1\nif n <= 42 and n != 43: pass",
        "rows, columns = 42, 43",
        "print('status: ok')",
        "print('status: VALID' if right else 'status: INVALID', 'no internal error',"
        " file=sys.stderr)",
        "# cocolib",
    ],
)
def test_comments_and_messages_do_not_choose_a_protocol(judge, more):
    checker = f"{COMPARES}{more}\nsys.exit(not right)"
    assert stress(judge, checker)["verdict"] == "AC"
    assert stress(judge, checker, mine=prints("3"))["verdict"] == "WA"


def test_a_checker_finds_testlib_where_the_option_says(judge):
    judge.save("lib/testlib.h", TESTLIB_H)
    assert stress(judge, USES_TESTLIB, "-I", "lib", name="check.c")["verdict"] == "AC"


@pytest.mark.sanitized
def test_googles_status_file_is_known_by_its_argument(judge):
    writes = "open(sys.argv[4], 'w').write('status: ' + ('VALID' if right else 'INVALID'))"
    checker = COMPARES + writes
    assert stress(judge, checker)["verdict"] == "AC"
    assert stress(judge, checker, mine=prints("3"))["verdict"] == "WA"


@pytest.mark.sanitized
def test_a_wrong_guess_is_je_and_says_how_to_state_the_protocol(judge):
    checker = KATTIS_LIKE + "exit(6 * 7 + (not right))"
    report = stress(judge, checker)
    assert report["verdict"] == "JE" and "called as testlib's are" in report["message"]
    assert "--checker-protocol" in report["message"]
    report = stress(judge, checker, "--checker-protocol", "kattis", mine=prints("3"))
    assert report["verdict"] == "WA"
    assert "--checker-protocol kattis" in report["diagnosis"]["replay"]

    folder = Folder(judge, pairs(".", 1) | {"checker.py": checker})
    assert "checker_protocol" in folder.expect("JE", DOUBLES)["message"]
    folder.add({"problem.yaml": "checker_protocol: kattis"})
    folder.expect("AC", DOUBLES)


def test_a_guessed_checker_that_rejects_its_own_answer_gives_no_wa(judge):
    checker = "import sys\nsys.exit(len(sys.argv) != 3)"
    folder = Folder(judge, pairs(".", 1) | {"checker.py": checker})
    assert "rejects the answer file too" in folder.expect("JE", DOUBLES)["message"]


@pytest.mark.parametrize(
    "problem",
    ["source: Google Code Jam 2015", "output_validator_flags: float_tolerance 1e-6"],
)
def test_only_googles_packages_are_read_as_theirs(judge, problem):
    files = {"problem.yaml": problem, "problem_statement/problem.html": "<p>Twice</p>"}
    assert Folder(judge, pairs("data/secret", 1) | files).json("show")["format"] == "kattis-legacy"
