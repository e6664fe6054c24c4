"""The experiments on a failure: how the output differs, when, where, and the edit."""
import json
import subprocess

import pytest

from judging import unwrapped
from shelves import in_c, judged, row, save_short_problem, summing, validator

# It ends as soon as it has an answer, and a busy machine must not change that.
EXPLAIN = ("--explain-for", "45")
SIGNED = row(9, 99).replace(", 0, 99", ", -99, 99")
READS = "n = int(input())\na = list(map(int, input().split()))\n"
LARGEST = READS + "print(max(a))\n"


def explained(judge, source, name, verdict="WA", **changes):
    folder = save_short_problem(judge, sample_1_in=None, sample_1_out=None, **changes)
    return judged(judge, verdict, folder, source, *EXPLAIN, name=name)["diagnosis"]


def against(reference, **more):
    return {"correct_c": None, "correct_py": reference, **more}


def in_java(body):
    return ("public class Main {\npublic static void main(String[] words) {\n"
            "java.util.Scanner in = new java.util.Scanner(System.in);\n" + body + "}}\n")


# The source, its wrong line, what mends it, its name, and the problem.
MISTAKES = {
    "start.py": (READS + "best = 0\nfor x in a:\n    best = max(best, x)\nprint(best)\n",
                 3, "best = -10**18", "start-value", against(LARGEST, validator_cpp=SIGNED)),
    "text.py": ("input()\nprint(sorted(map(str, input().split()))[-1])\n",
                2, "map(int,", "numbers-as-text", against(LARGEST)),
    "copy.py": (READS + "g = [[0] * 1] * n\nfor i in range(n):\n    g[i][0] += a[i]\n"
                "print(sum(r[0] for r in g))\n", 3, "for _ in range(n)", "shallow-copy", {}),
    "newline.py": ("import sys\ninput = sys.stdin.readline\ninput()\nprint(len(input()))\n",
                   4, "input().rstrip()", "kept-newline", against("input()\nprint(len(input()))")),
    "bound.c": (summing().replace("i = 0", "i = 1"), 6, "for (int i", None, {}),
    "narrow.c": (in_c('int n, x;\nint sum = 0;\nscanf("%d", &n);\n'
                      'while (n--) { scanf("%d", &x); sum += x; }\nprintf("%d\\n", sum / 2);'),
                 6, 'printf("%lld', "overflow",
                 against(READS + "print(sum(a) // 2)", validator_cpp=row(9, 10**9))),
    "streams.cpp": ("#include <cstdio>\n#include <iostream>\nint main() {\n"
                    "std::ios::sync_with_stdio(false);\nint n, x, sum = 0; std::cin >> n;\n"
                    'while (n--) { scanf("%d", &x); sum += x; }\nstd::cout << sum;\n}\n',
                    4, "{\nint n", "unsynced-streams", {}),
    "Main.java": (in_java("int n = in.nextInt();\nint sum = 0;\n"
                          "while (n-- > 0) sum += in.nextInt();\n"
                          "System.out.println(sum / 2);\nSystem.exit(0);\n"),
                  5, "long sum", "overflow",
                  against(READS + "print(sum(a) // 2)", validator_cpp=row(3, 10**9))),
    "sort.js": ('const a = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).slice(1);\n'
                "a.sort();\nconsole.log(a[a.length - 1]);\n",
                2, "a - b", "numbers-as-text", against(LARGEST)),
}


@pytest.mark.parametrize("name", MISTAKES)
def test_a_usual_mistake_is_mended_and_named(judge, name):
    source, line, mended, mistake, problem = MISTAKES[name]
    found = explained(judge, source, name, **problem)
    assert (found["fix"]["line"], found.get("mistake")) == (line, mistake), found
    assert mended in found["fix"]["source"] and found["suspects"][0]["line"] == line
    assert (judge.folder / name).read_text() == source


@pytest.mark.sanitized
def test_the_condition_and_a_passing_input_are_told(judge):
    source = READS + "print(sum(set(a)))\n"
    found = explained(judge, source, "mine.py", validator_cpp=SIGNED.replace("-99", "1"))
    condition = found["condition"]
    assert condition["text"] == "A has two equal values"
    assert condition["with"]["failed"] == condition["with"]["of"] > 5
    assert condition["without"]["failed"] == 0 < condition["without"]["of"]
    assert found["input"] == "2\n1 1\n" and found["passing_input"] in (
        "2\n2 1\n", "2\n1 2\n", "1\n1\n")
    assert "Each wrong number is too small" in found["explanation"]


def test_the_edit_is_shown_only_when_it_is_asked_for_and_patch_takes_it(judge):
    folder = save_short_problem(judge)
    judge.save("mine.py", READS + "print(sum(a) + 1)\n")
    words = ["judge", folder, "mine.py", *EXPLAIN]
    plain = judge.command(*words, status=1).stdout
    assert "A small change on line 3" in plain and "+print" not in plain
    assert "exactly 1 too large" in plain and plain.count("The smallest failing input") == 1
    shown = judge.command(*words, "--fix", status=1).stdout
    subprocess.run(["patch", "mine.py"], input=shown, text=True, cwd=judge.folder, check=True)
    assert (judge.folder / "mine.py").read_text() == READS + "print(sum(a))\n"


def test_two_edits_are_found(judge):
    source = READS + "if n == 2:\n    print(a[0] - a[1])\nelse:\n    print(sum(a[1:]))\n"
    found = explained(judge, source, "mine.py")
    assert sorted(one["line"] for one in found["suspects"]) == [4, 6] and "fix" in found


def test_an_edit_that_fails_at_the_limits_is_no_fix(judge):
    source = READS + "print(sum(a[i] for i in range(1, n)) if n < 4000 else len(set(a)))\n"
    found = explained(judge, source.replace("4000", "int('4' + '000')"), "mine.py",
                      validator_cpp=row(5000, 99))
    if "fix" in found:
        judged(judge, "AC", "shelf/testcase/boj/1000", found["fix"]["source"], name="fixed.py")
    assert found["suspects"][0]["line"] == 3


def test_another_method_gets_no_line(judge):
    found = explained(judge, READS + "print(n)\n", "mine.py",
                      **against(READS + "print(sum(x * x for x in a) % 97)"))
    assert "suspects" not in found and "No cause was found" in found["explanation"]


def test_stress_explains_too_and_history_counts_the_name(judge):
    judge.save("mine.py", MISTAKES["start.py"][0])
    judge.save("right.py", LARGEST)
    judge.save("format.txt", "N in 1..9\nA[N] in -99..99\n")
    words = ["mine.py", "--against", "right.py", "--format", "format.txt", *EXPLAIN]
    told = unwrapped(judge.command("stress", *words, status=1).stdout)
    assert "It fails when the values of A are all negative" in told and "on line 3" in told
    judge.save("t/1.in", "1\n5\n")
    judge.save("t/1.ans", "5\n")
    judge.command("judge", "t", *words, status=1)
    history = json.loads(judge.command("history", "--json").stdout)
    assert [one["mistake"] for one in history["mistakes"]] == ["start-value"]


def test_a_short_array_is_told_in_plain_words(judge):
    source = in_c('int n, sum = 0; scanf("%d", &n); static int a[20];\n'
                  'for (int i = 0, x; i < n; i++) { scanf("%d", &x); a[i] = x; }\n'
                  'while (n--) sum += a[n] * (n < 20);\nprintf("%d\\n", sum);')
    found = judged(judge, "WA", save_short_problem(judge, validator_cpp=row(30, 9)), source)
    assert "`a` has 20 elements, and this line writes `a[20]`" in found["diagnosis"]["explanation"]


def test_void_main_is_named(judge):
    judge.save("t/1.in", "1\n")
    judge.save("t/1.ans", "3\n")
    source = '#include <stdio.h>\nvoid main() { printf("%d\\n", 3); }\n'
    found = judged(judge, "RE", "t", source)["diagnosis"]
    assert (found["mistake"], found["location"]["line"]) == ("exit-status", 2)


@pytest.mark.parametrize("name, source, words", [
    ("a.cpp", LARGEST, "looks like Python code"),
    ("a.py", summing(), "looks like C code: rename the file, or give --language c."),
    ("a.c", "#include <iostream>\nint main() {}\n", "looks like C++ code"),
    ("a.cpp", "#include <conio.h>\nint main() {}\n", "only for Windows"),
])
def test_a_compile_error_has_its_usual_cause(judge, name, source, words):
    assert words in judge.expect("CE", name, source)["message"]


@pytest.mark.parametrize("top, body, words", [
    (60, "def f(n): return n if n < 2 else f(n - 1) + f(n - 2)\nf(n)", "grows exponentially"),
    (10**12, "for _ in range(n): pass", "grows as N to the power"),
])
def test_growth_is_measured_in_a_value(judge, top, body, words):
    folder = save_short_problem(
        judge, validator_cpp=validator(f'inf.readLong(1, {top}LL, "N"); inf.readEoln();'),
        sample_1_in=f"{top}\n", sample_1_out="0\n", **against("print(0)"))
    found = judged(judge, "TLE", folder, f"n = int(input())\n{body}\nprint(0)", "--time-limit", "1",
                   name="mine.py")["diagnosis"]
    assert words in found["explanation"] and "grows too fast" in found["explanation"]
    assert "PyPy" not in found["explanation"] and found["growth"]["value"] == "N"


TRACED = {
    "a.py": "n = int(input())\nd = [0] * n\nfor i in range(n):\n    d[i] = i * 7\nprint(d[1])\n",
    "a.c": '#include <stdio.h>\nint main(void) { int n, d[2]; scanf("%d", &n);\n'
           'for (int i = 0; i < n; i++)\nd[i] = i * 7;\nprintf("%d\\n", d[1]); }\n',
    "a.cpp": "#include <iostream>\nint main() { int n, d[2]; std::cin >> n;\n"
             'for (int i = 0; i < n; i++)\nd[i] = i * 7;\nstd::cout << d[1] << "\\n"; }\n',
    "Main.java": "public class Main { public static void main(String[] w) {\n"
                 "int n = new java.util.Scanner(System.in).nextInt(); int[] d = new int[2];\n"
                 "for (int i = 0; i < n; i++)\nd[i] = i * 7;\nSystem.out.println(d[1]); } }\n",
}


@pytest.mark.parametrize("name", TRACED)
def test_a_trace_lists_what_each_line_assigned(judge, name):
    judge.save(name, TRACED[name])
    report = json.loads(judge.command("run", name, "--trace", "--json", stdin="2\n").stdout)
    steps = [(one["line"], one["name"], one["value"]) for one in report["steps"]]
    assert steps[0][1:] == ("n", "2") and (report["stdout"], report["stderr"]) == ("7\n", "")
    assert steps[-4:] == [(3, "i", "0"), (4, "d[0]", "0"), (3, "i", "1"), (4, "d[1]", "7")]


def test_a_trace_stops_at_its_limit_and_the_program_goes_on(judge):
    judge.save("a.py", "for i in range(5000): pass\nprint('end')")
    report = json.loads(judge.command("run", "a.py", "--trace", "--json").stdout)
    assert len(report["steps"]) == 1000 and report["stdout"] == "end\n"
    assert "first 1000 steps" in report["warnings"][0]


def test_pypy_is_suggested_to_a_program_that_is_only_a_little_slow(judge):
    judge.save("t/1.in", "1 " * 100_000)
    judge.save("t/1.ans", "1\n")
    slow = "import time\nwhile time.process_time() < 0.5:\n    pass\nprint(1)\n"
    judge.save("a.py", slow)
    words = ["judge", "t", "a.py", "--time-limit", "0.3"]
    assert "try --language pypy" in unwrapped(judge.command(*words, status=1).stdout)


def test_a_float_that_is_too_narrow_is_not_called_an_overflow(judge):
    source = in_c('int n; float x, sum = 0; scanf("%d", &n);\n'
                  'while (n--) { scanf("%f", &x); sum += x; }\nprintf("%.0f\\n", sum);')
    folder = save_short_problem(judge, validator_cpp=row(9, 10**8))
    found = judged(judge, "WA", folder, source, "--explain-for", "30")["diagnosis"]
    assert found["mistake"] == "narrow-float" and '"%lf"' in found["fix"]["source"]


def test_a_harmless_warning_is_no_cause(judge):
    judge.save("t/1.in", "1\n")
    judge.save("t/1.ans", "2\n")
    source = ("#include <cstdio>\n#include <vector>\nint sign(int n) { if (n) return 1; }\n"
              'int main() { int n; scanf("%d", &n);\n'
              'printf("%d", std::vector<int>(sign(n)).size()); }\n')
    assert "location" not in judged(judge, "WA", "t", source, name="a.cpp")["diagnosis"]


def test_c_gets_the_edits_of_a_shared_build_though_it_has_no_max(judge):
    wrong = summing().replace("i = 0", "i = 1")
    found = judged(judge, "WA", save_short_problem(judge), wrong, "--explain-for", "30")
    assert found["diagnosis"]["fix"]["line"] == 6
