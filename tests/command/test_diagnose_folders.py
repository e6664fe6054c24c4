"""What `upsolve judge FOLDER` finds out after a failure, with a description and without."""
import json
import shlex

import pytest

FORMAT = "T in 1..100\ncases T:\n  N in 1..9\n  A[N] in 0..999\n"
ROWS = [[number, 7, number % 5] for number in range(1, 101)]
CHECKER = """\
import sys
answer, output = open(sys.argv[2]).read().split(), sys.stdin.read().split()
sys.exit(42 if output == answer else 43)
"""


def program(step, printed=r'"Case #%d: %d\n", t, sum'):
    """It sums each case, and takes a step of its own on line 7."""
    return f"""#include <stdio.h>
int a[9], n, cases, kept;
int main(void) {{
  scanf("%d", &cases);
  for (int t = 1, sum = 0; t <= cases && scanf("%d", &n); t++, sum = 0) {{
    for (int i = 0; i < n; sum += a[i++]) scanf("%d", &a[i]);
    {step}
    printf({printed});
  }}
}}
"""


def diagnose(judge, source, *more, line="Case #{0}: {1}\n", description=FORMAT, name="a.c",
             validation="default"):
    given = "".join(f"3\n{' '.join(map(str, row))}\n" for row in ROWS)
    answer = line if callable(line) else line.format
    answers = [answer(number, sum(row)) for number, row in enumerate(ROWS, 1)]
    judge.save("sums/data/secret/1.in", f"100\n{given}")
    judge.save("sums/data/secret/1.ans", "".join(answers))
    judge.save("sums/problem.yaml", f"name: Sums\nvalidation: {validation}\n")
    judge.save(name, source)
    if description:
        more += ("--format", judge.save("format.txt", description))
    words = ["judge", "./sums", name, "--json", "--diagnose-for", "40", *more]
    return json.loads(judge.command(*words, status=1).stdout).get("diagnosis")


def is_whole(diagnosis):
    return diagnosis["input"].count("\n") == 201 and diagnosis["legal_by"] == "test"


@pytest.mark.parametrize(
    "line, printed",
    [
        ("Case #{0}: {1}\n", r'"Case #%d: %d\n", t, sum'),
        ("#{0} {1}\r\n", r'"#%d %d\n", t, sum'),
        ("{1}\n", r'"%d\n", sum'),
        ("YES\n{1}\n", r'"YES\n%d\n", sum'),
    ],
)
def test_a_wrong_answer_is_cut_down_to_its_case(judge, line, printed):
    diagnosis = diagnose(judge, program("sum += a[0] == 73;", printed), line=line)
    assert diagnosis["input"] == "1\n3\n73 7 3\n" and "case 73 of" in diagnosis["explanation"]
    assert diagnosis["expected"] == line.format(1, 83).replace("\r", "")
    assert diagnosis["got"] == line.format(1, 84).replace("\r", "")
    replay = shlex.split(diagnosis["replay"])[1:]
    assert "WA   input" in judge.command(*replay, status=1).stdout
    judge.save("a.c", program("", printed))
    assert "AC   input" in judge.command(*replay).stdout


def test_the_folders_checker_judges_each_cut(judge):
    judge.save("sums/output_validators/same/same.py", CHECKER)
    diagnosis = diagnose(judge, program("sum += a[0] == 73;"), validation="custom")
    assert diagnosis["input"] == "1\n3\n73 7 3\n"


@pytest.mark.sanitized
def test_cases_that_fail_only_together_are_both_kept(judge):
    diagnosis = diagnose(judge, program("kept |= a[0] == 20; sum += kept && a[0] == 60;"))
    assert diagnosis["input"] == "2\n3\n20 7 0\n3\n60 7 0\n"
    assert diagnosis["expected"] == "Case #1: 27\nCase #2: 67\n"


@pytest.mark.sanitized
def test_answers_of_unequal_lengths_are_not_cut_by_guess(judge):
    source = program('if (t % 2) puts("1\\n2");', r'"%d\n", t == 73')
    diagnosis = diagnose(judge, source, line=lambda number, _: "1\n2\n" * (number % 2) + "0\n")
    assert is_whole(diagnosis) and "cannot be cut" in diagnosis["explanation"]


@pytest.mark.sanitized
def test_a_description_that_does_not_fit_is_named(judge):
    diagnosis = diagnose(judge, program("sum++;"), description=FORMAT.replace("[N]", ""))
    assert is_whole(diagnosis) and "the description has ended" in diagnosis["explanation"]


def test_a_crash_is_shrunk_below_its_case(judge):
    diagnosis = diagnose(judge, program("if (a[0] > 70) return 3;"))
    assert diagnosis["input"] == "1\n1\n71\n" and not diagnosis.get("expected")
    assert diagnosis["legal_by"] == "format"


def test_without_a_description_a_crash_is_shrunk_within_the_tests(judge):
    diagnosis = diagnose(judge, program("if (a[0] == 73) sum /= kept;"), description=None)
    assert diagnosis["location"] == {"file": "a.c", "line": 7}
    assert (diagnosis["input"], diagnosis["legal_by"]) == ("1\n3\n73 0 0\n", "inferred")
    assert "division by zero" in diagnosis["explanation"]
    diagnosis = diagnose(judge, "input()\n[][0]", description=None, name="a.py")
    assert diagnosis["location"] == {"file": "a.py", "line": 2}


@pytest.mark.parametrize("description", [None, FORMAT])
def test_a_slow_program_gets_its_hot_line(judge, description):
    source = program("for (volatile int i = a[0]; i == 73;) continue;")
    diagnosis = diagnose(judge, source, "--time-limit", "0.5", description=description)
    assert diagnosis["hot_spots"][0]["line"] == 7
    assert diagnosis["input"] == ("1\n1\n73\n" if description else "1\n3\n73 0 0\n")


def test_a_built_in_problem_takes_no_description(judge):
    judge.save("a.c", program(""))
    words = ["judge", "checksum", "a.c", "--format", judge.save("format.txt", FORMAT)]
    assert "--format is for a folder" in judge.command(*words, status=2).stderr
