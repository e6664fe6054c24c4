"""The servers that screen small inputs, and what a search learns from many runs."""
import pytest

from judging import Marker, unwrapped
from shelves import in_c, judged, row, save_problem, save_short_problem, summing, validator

PAIR = validator(
    'inf.readInt(1, 9, "A"); inf.readSpace(); inf.readInt(1, 9, "B"); inf.readEoln();')
NO_TESTS = dict.fromkeys(["generator_small_c", "sample_1_in", "sample_1_out"])
READS_IN_PYTHON = "input()\ntotal = sum(map(int, input().split()))\n"
READS_IN_JS = (
    'const total = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).slice(1)'
    ".reduce((sum, word) => sum + Number(word), 0);\n")


def adding(more=""):
    return in_c(f'int a, b; scanf("%d %d", &a, &b);\nprintf("%d\\n", a + b {more});')


def in_java(last):
    return f"""public class Main {{
      static long total;
      public static void main(String[] words) throws Exception {{
        java.util.Scanner in = new java.util.Scanner(System.in);
        for (int n = in.nextInt(); n > 0; n--) total += in.nextInt();
        {last}
      }}
    }}"""


# TOTAL stands for what each prints. All but the first of each language do something that a server
# has to undo between inputs, or cannot do at all.
PROGRAMS = {
    "plain.c": summing(last="sum = TOTAL;").replace("sum", "total"),
    "large_table.c": summing(first="static char seen[50 << 20]; sum += seen[n]++;",
                             last="sum = TOTAL;").replace("sum", "total"),
    "plain.py": READS_IN_PYTHON + "print(TOTAL)",
    "descriptors.py": "import os\ntotal = sum(map(int, os.read(0, 9999).split()[1:]))\n"
                      "os.write(1, b'%d\\n' % (TOTAL))\nos._exit(0)",
    "thread.py": READS_IN_PYTHON + "from threading import *\nTimer(0.001, print, [TOTAL]).start()",
    "at_exit.py": READS_IN_PYTHON + "import atexit\natexit.register(print, TOTAL)\nexit()",
    "Plain.java": in_java("System.out.println(TOTAL); System.out.close();"),
    "Exits.java": in_java("System.out.println(TOTAL); System.exit(0);"),
    "plain.js": READS_IN_JS + "console.log(TOTAL);",
    "state.js": READS_IN_JS + (
        "Math.runs = (Math.runs ?? 0) + 1;\nconsole.log(Math.runs * (TOTAL)); process.exit();"),
}


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_verdict_is_that_of_an_ordinary_run(judge, name):
    folder = save_problem(judge, validator_cpp=row(2, 4), **NO_TESTS)
    right = judged(judge, "AC", folder, PROGRAMS[name].replace("TOTAL", "total"), name=name)
    assert right["coverage"]["exhaustive"] and "doubts" not in right and not right["warnings"]
    wrong = PROGRAMS[name].replace("TOTAL", "total % 8")
    found = judged(judge, "WA", folder, wrong, name=name)["diagnosis"]
    assert (found["input"], found["got"]) == ("2\n4 4\n", "0\n")


@pytest.mark.sanitized
def test_a_few_inputs_are_all_tried(judge):
    folder = save_problem(judge, validator_cpp=PAIR, correct_c=adding(), **NO_TESTS)
    report = judged(judge, "AC", folder, adding())
    assert report["coverage"]["exhaustive"] and report["coverage"]["inputs"] == 81
    assert "no proof" not in unwrapped(judge.command("judge", folder, "mine.c").stdout)
    found = judged(judge, "WA", folder, adding("+ (a * 10 + b == 27)"))["diagnosis"]
    assert found["input"] == "2 7\n"


def test_a_constant_in_the_source_is_tried(judge):
    folder = save_short_problem(judge, validator_cpp=row(9, 10**6))
    rare = summing().replace("sum += x;", "if (x != 738211) sum += x;")
    assert judged(judge, "WA", folder, rare)["diagnosis"]["input"] == "1\n738211\n"


def test_a_branch_that_no_input_takes_is_told(judge):
    source = READS_IN_PYTHON + "if total < 0:\n    total = 0\nprint(total)\n"
    coverage = judged(judge, "AC", save_short_problem(judge), source, name="mine.py")["coverage"]
    assert not coverage["exhaustive"]
    assert (coverage["branches"]["taken"], coverage["branches"]["of"]) == (1, 2)
    assert coverage["branches"]["missed"] == [{"line": 3, "never": True}]


def test_an_overrun_that_passes_is_warned_of(judge):
    source = summing(first="volatile int* ways = malloc(4 * (n + 1)); ways[2] = 0;")
    [warning] = judged(judge, "AC", save_short_problem(judge), source)["warnings"]
    assert "line 5" in warning and 'the input "1 / 0"' in warning


def test_an_overrun_is_found_where_the_format_is_inferred(judge):
    for name, text in {"1.in": "1\n", "1.ans": "1\n", "2.in": "5\n", "2.ans": "5\n"}.items():
        judge.save(f"t/{name}", text)
    judge.save("right.py", "print(input())")
    source = in_c('int n; scanf("%d", &n); volatile int* a = malloc(4 * (n + 1)); a[2] = 0;\n'
                  'printf("%d\\n", n);')
    [warning] = judged(judge, "AC", "t", source, "--against", "right.py")["warnings"]
    assert "line 5" in warning and 'the input "1"' in warning


def test_a_second_judging_sees_a_changed_reference(judge):
    judged(judge, "AC", save_short_problem(judge), summing())
    folder = save_short_problem(judge, correct_c=summing(last="if (n == 7) sum++;"))
    assert judged(judge, "WA", folder, summing())["diagnosis"]["input"].startswith("7\n")


def test_a_child_of_a_served_program_is_not_left_behind(judge):
    marker = Marker()
    source = "#include <sys/prctl.h>\n#include <unistd.h>\n" + summing(
        first=f"if (n == 7 && fork() == 0) {{ {marker.in_c} setsid(); pause(); }}")
    judged(judge, "AC", save_short_problem(judge), source)
    assert marker.count() == 0
