"""Each sentence of a diagnosis has its evidence, and what was not found is said too."""
import json

import pytest
from judging import PYTHON, c, java, unwrapped
from packages import Folder

CROSSES = """\
n, m = map(int, input().split())
stars = {(r, c) for r in range(n) for c, cell in enumerate(input()) if cell == "*"}
bare, crosses = set(stars), []
for r, c in stars:
    size = 0
    while (tips := {(r + d * (size + 1), c + e * (size + 1))
                    for d, e in [(0, 1), (0, -1), (1, 0), (-1, 0)]}) <= stars:
        bare -= tips | {(r, c)}
        size += 1
    crosses += [f"{r + 1} {c + 1} {size}"] * (size > 0)
"""


def diagnose(judge, problem, name, source, *more, seconds=40):
    judge.save(name, source)
    words = ["judge", problem, name, "--json", "--diagnose-for", seconds, *more]
    return json.loads(judge.command(*map(str, words), status=1).stdout)["diagnosis"]


def on_one_test(judge, name, source, *more, given="2\n3\n4\n", answer="6\n8\n"):
    Folder(judge, {"1.in": given, "1.ans": answer})
    return diagnose(judge, "p", name, source, *more)


def in_main(code):
    return f"#include <stdio.h>\nint main(void) {{\n{code}\n}}\n"


@pytest.mark.parametrize("seconds", [0.001, 1.5])
def test_a_starved_search_does_not_call_a_linear_program_endless(judge, seconds):
    source = c().replace("i++) k -=", "i++) for (volatile int j = 0; j < 99999; j++) k -= !j &&")
    given = judge.save("in", f"1\n200000 0\n{'AB' * 100000}\n")
    diagnosis = diagnose(judge, "k-goodness", "a.c", source, "--time-limit", 2.5, "--input", given,
                         seconds=seconds)
    assert "never ends" not in diagnosis["explanation"] and "input" not in diagnosis
    assert "growth" in diagnosis or "--diagnose-for 30" in diagnosis["explanation"]


def test_a_short_input_that_was_not_shrunk_shows_no_endless_loop(judge):
    source = in_main('long n; scanf("%ld", &n); for (volatile long i = 0; i < n; i++) continue;')
    words = ["stress", judge.save("a.c", source), "--against", judge.save("b.c", in_main("")),
             "--input", judge.save("in", "99000000000\n"), "--time-limit", "0.3", "--json"]
    report = json.loads(judge.command(*words, status=1).stdout)
    assert report["verdict"] == "TLE" and "never ends" not in json.dumps(report)


def test_a_search_that_runs_out_of_time_says_so(judge):
    source = PYTHON.replace("abs(", "(")
    diagnosis = diagnose(judge, "k-goodness", "a.py", source, seconds=0.001)
    assert "time to look ran out; --diagnose-for 30" in diagnosis["explanation"]


@pytest.mark.sanitized
def test_a_failed_test_of_a_folder_is_shown_with_its_input(judge):
    diagnosis = on_one_test(judge, "a.py", "print(6, 9, sep='\\n')")
    assert [diagnosis[key] for key in ["input", "expected", "got", "legal_by"]] == [
        "2\n3\n4\n", "6\n8\n", "6\n9\n", "test"]
    assert "No cause was found" in diagnosis["explanation"]
    for more in [[], ["--no-diagnose"]]:
        text = judge.command("judge", "p", "a.py", *more, status=1).stdout
        assert unwrapped(text).count("input expected got 2 6 6 3 8 9 4") == 1


@pytest.mark.sanitized
@pytest.mark.parametrize("between, line", [(" ", 1), ("\n", 700), ("", 1)])
def test_a_long_output_is_shown_where_it_differs(judge, between, line):
    words = [f"w{number}" for number in range(1, 1000)]
    answer = between.join(words) + "\n"
    Folder(judge, {"1.in": "1\n", "1.ans": answer})
    judge.save("a.py", f"print({answer.replace('w700', 'bad')!r})")
    text = judge.command("judge", "p", "a.py", status=1).stdout
    shown = text[text.index("The failing test"):]
    assert f"line {line}" in text and "w1 " not in shown
    assert all(word in shown for word in ["w699", "w700", "bad", "w701"])
    if line == 1:
        got, mark = shown.split("  got\n")[1].splitlines()[:2]
        assert got[mark.index("^"):].startswith("bad")


def test_shrinking_keeps_the_fault_of_the_test(judge):
    source = CROSSES + "print(-1 if bare or not stars else len(crosses))"
    diagnosis = diagnose(judge, "crosses", "a.py", source)
    assert diagnosis["input"] == "3 3\n.*.\n***\n.*.\n" and "announces" in diagnosis["message"]


def test_a_crash_keeps_its_line(judge):
    steps = "    if n > 1: [][0]\n    if n == 1: [][1]\n    print"
    diagnosis = diagnose(judge, "k-goodness", "a.py", PYTHON.replace("    print", steps), "--input",
                         judge.save("in", "1\n4 0\nABBA\n"))
    assert diagnosis["input"].startswith("1\n2 0\n") and diagnosis["location"]["line"] == 4


@pytest.mark.sanitized
def test_a_far_smaller_input_with_another_fault_is_called_that(judge):
    steps = "    if n > 900: [][0]\n    if n < 9: [][1]\n    print"
    diagnosis = diagnose(judge, "k-goodness", "a.py", PYTHON.replace("    print", steps), "--input",
                         judge.save("in", f"1\n1000 0\n{'A' * 1000}\n"))
    assert len(diagnosis["input"]) == 8 and "may be two faults" in diagnosis["explanation"]


@pytest.mark.sanitized
def test_reading_past_the_end_is_named_and_the_right_answer_is_not_explained(judge):
    judge.save("a.py", PYTHON.replace("int(input()))", "int(input()) + 1)"))
    text = unwrapped(judge.command("judge", "k-goodness", "a.py", status=1).stdout)
    assert "Every answer was right, and then the program read past the end" in text
    assert "The right answer" not in text


@pytest.mark.parametrize(
    "name, source, is_all_right",
    [
        ("a.py", "from sys import stdin\nstdin.readline()\n"
         "while 1: print(2 * int(stdin.readline()))", True),
        ("a.py", "print(*[2 * int(input()) for _ in range(int(input()) + 1)])", False),
        ("a.c", in_main('int t, n; scanf("%d", &t);\n'
                        'while (t-- >= 0) { scanf("%d", &n); printf("%d\\n", 2 * n); }'), True),
        ("a.c", in_main('int n; scanf("%d", &n);\n'
                        'while (scanf("%d", &n)) printf("%d\\n", 2 * n);'), True),
        ("A.java", java("var r = new java.util.Scanner(System.in); r.nextInt();\n"
                        "while (r != null) System.out.println(2 * r.nextInt());"), True),
    ],
    ids=["empty line", "too many", "one more case", "without end", "scanner"],
)
def test_other_ways_to_read_past_the_end(judge, name, source, is_all_right):
    diagnosis = on_one_test(judge, name, source)
    assert diagnosis["mistake"] == "reads-past-end"
    assert ("Every answer was right" in diagnosis["explanation"]) == is_all_right


@pytest.mark.parametrize(
    "source",
    [
        "for n in open(0).read().split()[1:]: print(2 * int(n))\nexit(1)",
        "for n in open(0).read().split()[1:-1]: print(2 * int(n))",
        "a, b = map(int, input().split())",
        "input()\nfor n in open(0): pass\nprint(1 // 0)",
    ],
    ids=["status", "drops the last", "short line", "division"],
)
def test_other_faults_are_not_called_reading_past_the_end(judge, source):
    assert on_one_test(judge, "a.py", source).get("mistake") in (None, "exit-status")


@pytest.mark.parametrize(
    "code, said",
    [
        ('int t, n, s; scanf("%d", &t); while (scanf("%d", &n) > 0) s += n; printf("%d", s);',
         "uninitialized"),
        ('long long big = 1LL << 40; printf("%d", big);', "format"),
        ('int t; scanf("%d", &t); if (t = 1) puts("one");', "assignment"),
    ],
    ids=["unset", "format", "assignment"],
)
def test_what_the_compiler_warns_of_is_named(judge, code, said):
    diagnosis = on_one_test(judge, "a.c", in_main(code))
    assert "compiler warns of line 3" in diagnosis["explanation"]
    assert said in diagnosis["explanation"] and diagnosis["location"]["line"] == 3


def test_a_competitors_style_gets_no_warning(judge):
    code = 'int l, r, unused; scanf("%d%d", &l, &r); printf("%d", l && r || l + r >> 1);'
    assert "No cause was found" in on_one_test(judge, "a.c", in_main(code))["explanation"]


def test_advice_on_copying_has_the_users_variable(judge):
    source = "from copy import deepcopy\nused = [0] * 99\nwhile True:\n    b = deepcopy(used)"
    found = on_one_test(judge, "a.py", source, "--time-limit", 0.3, given="1000000\n")
    assert "used[:]" in found["explanation"] and "never ends" not in found["explanation"]


@pytest.mark.parametrize(
    "name, source",
    [
        ("a.py", "print(sum(i for i in range(int(input()) << 40)))"),
        ("a.c", in_main('int n; scanf("%d", &n); for (volatile int i = n; i;) continue;')),
    ],
    ids=["python", "c"],
)
def test_a_slow_line_that_also_reads_gets_no_advice_on_reading(judge, name, source):
    diagnosis = on_one_test(judge, name, source, "--time-limit", 0.3)
    assert diagnosis["hot_spots"] and "reading" not in diagnosis.get("explanation", "")


def test_a_writer_that_is_never_flushed_is_named(judge):
    source = java("new java.io.PrintWriter(System.out).println(6); System.exit(0);")
    report = Folder(judge, {"1.in": "3\n", "1.ans": "6\n"}).expect("WA", source, name="A.java")
    assert "never calls flush()" in report["message"]


def test_a_crash_is_told_once_and_the_verdict_comes_last(judge):
    judge.save("a.c", c("assert(1 == 2);"))
    text = judge.command("judge", "k-goodness", "a.c", status=1).stdout
    assert text.count("assertion:") == 1 and "failed.." not in text
    assert " got\n" not in text and text.endswith("RE: Runtime error, 0 of 12 points\n")
