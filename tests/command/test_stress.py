"""`upsolve stress`. The description language itself is tested in tests/judge/description*."""
import json
import re
import shlex
import signal
import subprocess

import pytest
from conftest import PROGRAM, ROOT
from judging import Marker, unwrapped, wait_until

ARRAY = "N in 1..10^5\nA[N] in 1..10^9\n"
CASES = "T in 1..50\ncases T:\n  N in 1..9\n  A[N] in 1..99\nsum N <= 20\n"
GENERATOR = """\
import random, sys
seed, size = map(int, sys.argv[1:])
random.seed(seed)
n = random.randint(1, size)
print(n)
print(*[random.randint(1, 9) for _ in range(n)])
"""


def summing(step="", cases=False):
    """In C, which starts soonest. It takes a step of its own, on line 9, before it prints."""
    return f"""#include <stdio.h>
#include <sys/prctl.h>
int a[100000], n, cases = 1, kept;
int main(void) {{
  for ({'scanf("%d", &cases)' if cases else ''}; cases--;) {{
    long long sum = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; sum += a[i++]) scanf("%d", &a[i]);
    {step}
    printf("%lld\\n", sum);
  }}
}}
"""


def words_for(judge, mine, reference=summing(), description=ARRAY, **files):
    names = ["a.c" if "#include" in mine else "a.py", "b.c" if "#include" in reference else "b.py"]
    judge.save(names[0], mine)
    judge.save(names[1], reference)
    words = ["stress", names[0], "--against", names[1]]
    if "gen" not in files and description:
        words += ["--format", judge.save("format.txt", description).name]
    for option, source in files.items():
        words += [f"--{option}", judge.save(f"{option}.py", source).name]
    return words


def stress(judge, verdict, mine, *more, **files):
    """The JSON report, once its verdict and the exit status have been checked."""
    usual = ["--json", "--runs", "60" if verdict == "AC" else "3000", "--diagnose-for", "60"]
    result = judge.command(*words_for(judge, mine, **files), *usual, *more, status=None)
    report = json.loads(result.stdout)
    assert report.get("verdict") == verdict, result.stdout
    assert result.returncode == {"AC": 0, "JE": 3}.get(verdict, 1)
    return report


def test_programs_that_agree_are_accepted(judge):
    report = stress(judge, "AC", summing())
    assert (report["comparisons"], report["warnings"]) == (60, []) and "diagnosis" not in report


def test_the_search_ends_when_there_is_no_other_input(judge):
    assert stress(judge, "AC", summing(), description="N in 1..2\nA[N] in 1..2")["comparisons"] == 6


@pytest.mark.sanitized
def test_a_difference_is_shrunk_to_its_edge(judge):
    diagnosis = stress(judge, "WA", summing("sum += n > 40 && a[n - 1] > 12345;"))["diagnosis"]
    assert diagnosis["input"] == f"41\n{'1 ' * 40}12346\n" and diagnosis["settled"]
    assert (diagnosis["expected"], diagnosis["got"]) == ("12386\n", "12387\n")


def test_the_seed_picks_the_inputs(judge):
    def first(seed):
        report = stress(judge, "WA", summing("sum += n > 4;"), "--no-diagnose", "--seed", seed)
        return report["diagnosis"]["input"]

    assert first("7") == first("7") != first("7000")


@pytest.mark.sanitized
def test_state_that_is_kept_leaves_two_cases(judge):
    report = stress(judge, "WA", summing("sum += kept; kept = n > 2;", cases=True),
                    reference=summing(cases=True), description=CASES)
    assert report["diagnosis"]["input"] == "2\n3\n1 1 1\n1\n1\n"
    assert "passes alone" in report["diagnosis"]["explanation"]


def test_no_input_breaks_a_sum_over_the_cases(judge):
    reference = summing("if ((kept += n) > 20) return 1;", cases=True)
    report = stress(judge, "WA", summing("sum += n > 8 && a[0] > a[8];", cases=True),
                    reference=reference, description=CASES)
    assert report["diagnosis"]["input"] == f"1\n9\n2{' 1' * 8}\n"


def test_a_crash_gets_its_input_and_its_line(judge):
    diagnosis = stress(judge, "RE", summing("if (a[0] > 4) sum /= kept;"))["diagnosis"]
    assert diagnosis["input"] == "1\n5\n" and diagnosis["location"] == {"file": "a.c", "line": 9}


def test_an_endless_loop_is_shrunk(judge):
    mine = summing("for (volatile int i = n; i > 2;) continue;")
    diagnosis = stress(judge, "TLE", mine, "--time-limit", "0.3")["diagnosis"]
    assert diagnosis["input"] == "3\n1 1 1\n" and "never ends" in diagnosis["explanation"]


def test_a_program_that_is_only_slow_fails_on_a_large_input(judge):
    mine = summing("for (volatile long i = 0; i < 9L * n * n * n; i++) continue;")
    report = stress(judge, "TLE", mine, "--time-limit", "0.3", "--diagnose-for", "1")
    assert len(report["diagnosis"]["input"].split()) > 100


def test_what_is_too_much_for_the_reference_is_skipped(judge):
    reference = summing("for (volatile int i = n; i > 3;) continue;")
    report = stress(judge, "AC", summing("sum += n > 3;"), "--time-limit", "0.3",
                    reference=reference)
    assert report["skipped"] > 0 and "skipped" in report["warnings"][0]


def test_a_rule_on_the_diagonal_leaves_the_rest_of_a_matrix_alone(judge):
    total = "print(sum(map(int, open(0).read().split()[1:])))"
    report = stress(judge, "WA", "print(0)", reference=total,
                    description="N in 2..4\nS[N][N] in 0..100\nS[i][i] = 0\nS[i][j] = S[j][i]")
    assert report["diagnosis"]["input"] == "2\n0 1\n1 0\n"


def test_a_fault_at_a_large_size_is_found_and_shrunk_to_just_past_it(judge):
    report = stress(judge, "WA", summing("sum += n > 5000;"),
                    description="N in 1..10^5\nA[N] in 1..1")
    assert report["diagnosis"]["input"].split()[0] == "5001"


def test_a_field_is_nearly_filled(judge):
    field = "M, N in 1..50, K in 1..2500\nrepeat K distinct: X in 0..M-1, Y in 0..N-1"
    mine = '#include <stdio.h>\nint main(void) { int k; scanf("%*d%*d%d", &k); return k > 2400; }'
    stress(judge, "RE", mine, "--no-diagnose", "--runs", "100", reference=summing("return 0;"),
           description=field)


@pytest.mark.parametrize("beyond", ["for (volatile int i = 1; i;) continue;", "return 1;"])
def test_a_crash_is_looked_for_where_the_reference_cannot_go(judge, beyond):
    report = stress(judge, "RE", summing("if (n > 50000) return 3;"), "--no-diagnose",
                    "--time-limit", "0.5", reference=summing(f"if (n > 2000) {beyond}"))
    assert report["culprit"] == "program" and "exit status 3" in report["message"]


def test_an_ac_says_how_far_the_inputs_went(judge):
    small = "N in 1..3000\nA[N] in 1..9"
    coverage = stress(judge, "AC", summing(), "--runs", "90", description=small)["coverage"]
    assert not coverage.pop("slowest")["warned"] and not coverage.pop("exhaustive")
    assert coverage == {"inputs": 90, "largest_bytes": 6005, "reached_limits": True,
                        "sizes": [{"name": "N", "largest": 3000, "limit": 3000}]}
    assert not stress(judge, "AC", summing(), "--size", "50")["coverage"]["reached_limits"]
    text = judge.command(*words_for(judge, summing()), "--size", "50", "--runs", "9").stdout
    assert "N stayed under 1% of its range" in text and text.splitlines()[-1].startswith("AC")


def test_an_ac_does_not_count_what_the_reference_could_not_answer(judge):
    report = stress(judge, "AC", summing(), "--runs", "90",
                    description="N in 1..3000\nA[N] in 1..9",
                    reference=summing("if (n > 2000) return 1;"))
    assert not report["coverage"]["reached_limits"]
    assert report["coverage"]["unanswered"]["reached_limits"]
    assert "the reference crashed on a large input" in report["warnings"][0]


def test_a_slow_program_that_prints_what_it_should_is_tle(judge):
    printing = 'for (int i = 0; i < 300000; i++) puts("123456");'
    stress(judge, "TLE", summing(f"{printing} for (volatile int i = 1; i;) continue;"), "--input",
           judge.save("in", "1\n1\n"), "--time-limit", "0.3", "--no-diagnose",
           reference=summing(printing))


def test_a_failure_is_told_once_with_its_standard_error_and_the_verdict_last(judge):
    mine = summing('fputs("seen it", stderr); return 7;')
    text = judge.command(*words_for(judge, mine), "--no-diagnose", status=1).stdout
    assert text.count("exit status 7") == text.count("seen it") == 1
    assert text.splitlines()[-1].startswith("RE")


def test_a_given_input_that_breaks_its_description_is_warned_of(judge):
    report = stress(judge, "AC", summing(), "--input", judge.save("in", "1\n0\n"))
    assert "A[1] is 0, against line 2" in report["warnings"][0]


def test_a_generator_gives_its_shortest_failing_input_and_how_to_make_it(judge):
    report = stress(judge, "WA", summing("sum += n > 2;"), gen=GENERATOR)
    made = subprocess.run(["python3", "gen.py", *map(str, report["generator"].values())],
                          cwd=judge.folder, env=judge.env, capture_output=True, text=True).stdout
    assert report["diagnosis"]["input"] == made and len(made) == len("3\n1 1 1\n")


@pytest.mark.sanitized
@pytest.mark.parametrize(
    "files, culprit, said",
    [
        ({"reference": "n = int(input()); print([sum(map(int, input().split()))][n > 1])"},
         "reference", "b.py:1: IndexError"),
        ({"reference": "#include <no.h>"}, "reference", "the reference b.c does not compile"),
        ({"gen": "1 / 0"}, "generator", "seed 1 and the size 1"),
        ({"gen": "pass"}, "generator", "printed nothing"),
        ({"checker": "1 / 0"}, "checker", "ZeroDivisionError"),
        ({"checker": "exit(1)"}, "checker", "rejects the reference's own output"),
        ({"checker": "exit(2)"}, "checker", "exit status 2"),
        ({"checker": "pass"}, "checker", "accepts nonsense"),
    ],
)
def test_a_failure_of_another_is_reported_as_theirs(judge, files, culprit, said):
    report = stress(judge, "JE", summing(), **files)
    assert report["culprit"] == culprit and said in report["message"]
    text = judge.command(*words_for(judge, summing(), **files), "--no-diagnose", status=3).stdout
    assert said in unwrapped(text)


def test_a_crash_of_the_reference_is_shrunk(judge):
    report = stress(judge, "JE", summing(), reference=summing("if (n > 6) return 9;"))
    assert report["diagnosis"]["input"] == f"7\n1{' 1' * 6}\n"


def test_a_program_that_does_not_compile_is_ce(judge):
    assert "a.c:9" in stress(judge, "CE", summing("oops"))["compiler_output"]


def test_an_output_that_testlib_cannot_read_is_wrong(judge):
    checker = """import sys
if open(sys.argv[2]).read() != open(sys.argv[3]).read():
    print("wrong output format Expected integer", file=sys.stderr)
    exit(2)"""
    report = stress(judge, "WA", summing("sum++;"), checker=checker)
    assert "Expected integer" in report["message"]


def test_a_kattis_validator_is_called_in_its_own_way(judge):
    checker = """import sys
answer = int(open(sys.argv[2]).read())
exit(42 if sys.stdin.read() in (f"{answer}\\n", f"{answer + 1}\\n") else 43)"""
    report = stress(judge, "WA", summing("sum += n > 2 ? 2 : 1;"), checker=checker)
    assert report["diagnosis"]["input"] == "3\n1 1 1\n"


@pytest.mark.parametrize(
    "got, expected, more, verdict",
    [
        ("0.3333333", "0.333333333", [], "AC"),
        ("0.333", "0.333333333", [], "WA"),
        ("0.333", "0.333333333", ["--tolerance", "1e-3"], "AC"),
        ("10000001", "10000000", [], "WA"),
        ("Yes", "YES", [], "WA"),
    ],
)
def test_only_decimals_may_differ(judge, got, expected, more, verdict):
    stress(judge, verdict, f"print('{got}')", "--input", "-", "--no-diagnose", *more,
           reference=f"print('{expected}')", description=None)


def test_the_replay_command_gives_the_same_text_whatever_its_letters(judge):
    description = '-1 S: string 5 of "%\\\'$n" distinct'
    report = stress(judge, "WA", "print(input()[1:])", "--no-diagnose", reference="print(input())",
                    description=description)["diagnosis"]
    again = subprocess.run(f"{report['replay']} --json", shell=True, cwd=judge.folder,
                           env=judge.env, capture_output=True)
    assert json.loads(again.stdout)["diagnosis"]["input"] == report["input"]


@pytest.mark.sanitized
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
def test_a_description_and_an_input_may_be_saved_in_any_way(judge, encoding):
    description = "길이 in 1..9  # 개수\r\nA[길이] in 1..9\r\n".encode(encoding)
    given = judge.save("in", "3\r\n4 8 6\r\n".encode(encoding))
    report = stress(judge, "WA", summing("sum += n > 1;"), "--input", given,
                    description=description)
    assert report["diagnosis"]["input"] == "2\n1 1\n"


@pytest.mark.sanitized
@pytest.mark.parametrize(
    "more, description, said",
    [
        ([], "N in 1..5\nA[n] in 1..5", "format.txt: line 2, column 3: unknown name"),
        ([], None, "say where the inputs come from"),
        (["--gen", "a.c"], ARRAY, "--gen cannot be given with --format"),
        (["--checker", "none.py"], ARRAY, "none.py"),
        (["--tolerance", "nan"], ARRAY, "--tolerance takes a number"),
    ],
)
def test_explains_wrong_usage(judge, more, description, said):
    result = judge.command(*words_for(judge, summing(), description=description), *more, status=2)
    assert said in result.stderr and result.stdout == ""


@pytest.mark.sanitized
def test_ctrl_c_gives_the_best_so_far(judge):
    marker = Marker()
    hang = f"{marker.in_c} for (volatile int i = 1; i;) continue;"
    words = words_for(judge, summing(f"if (n == 1) {{ {hang} }} sum++;"))
    words += ["--json", "--input", judge.save("in", "2\n5 6\n")]
    with subprocess.Popen(["env", "--default-signal", PROGRAM, *words], env=judge.env,
                          cwd=judge.folder, stdout=subprocess.PIPE) as process:
        wait_until(marker.count)
        process.send_signal(signal.SIGINT)
        diagnosis = json.loads(process.stdout.read())["diagnosis"]
    assert process.returncode == -signal.SIGINT and marker.count() == 0
    assert not diagnosis["settled"] and int(diagnosis["got"]) == int(diagnosis["expected"]) + 1


MANUAL = (ROOT / "docs/guide.md").read_text()


@pytest.mark.parametrize("name, most_bytes", [("subarray", 34), ("route", 22), ("coins", 10)])
def test_the_manuals_examples_find_their_faults(judge, name, most_bytes):
    folder = ROOT / "examples/stress" / name
    line = re.search(rf"\$ cd examples/stress/{name}\n\$ upsolve (.*)", MANUAL)[1]
    words = [PROGRAM, *shlex.split(line), "--json", "--for", "100", "--diagnose-for", "100"]
    result = subprocess.run(words, cwd=folder, env=judge.env, capture_output=True)
    report = json.loads(result.stdout)
    assert report["verdict"] == "WA" and len(report["diagnosis"]["input"]) <= most_bytes
    assert all(file.read_text() in MANUAL for file in folder.glob("format.txt"))


def assert_makes_valid_inputs(judge, description):
    words = ["--format", judge.save("format.txt", description)]
    made = judge.save("made", judge.command("gen", *words).stdout)
    assert judge.command("validate", *words, made).stdout.startswith("valid")


def test_every_form_in_the_manual_is_understood(judge):
    manual = (ROOT / "docs/descriptions.md").read_text()
    reference = manual[manual.index("## Values"):manual.index("## Repeats")]
    reference += manual[manual.index("## Trees"):manual.index("| word after")]
    cells = re.findall(r"^\| `(.*?)`[ ,]", reference, re.MULTILINE)
    forms = [cell for cell in cells if " " in cell and cell != "N M K"]
    assert len(forms) > 20
    for form in forms:
        names = [name for name in "NMRC" if not form.startswith((f"{name} ", f"{name}:"))]
        head = f"{', '.join(names)} in 2..5\n" + ("A[N] in 1..5\n" if "A[i]" in form else "")
        assert_makes_valid_inputs(judge, head + form)
    cells = manual[manual.index("## Rules on cells"):manual.index("## Trying")]
    rules = re.findall(r"^\| `(.*?)`[ ,]", cells, re.MULTILINE)
    assert len(rules) > 10
    for rule in rules:
        head = 'N, M in 3..5, R in 1..3\nA[N] in 0..9\nS[N][M] in 0..9\nG: grid N M of ".#"\n'
        assert_makes_valid_inputs(judge, head + rule)
