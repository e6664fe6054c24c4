"""A failure has to earn its verdict: what is dropped, what is a doubt, and what still counts."""
import json
import subprocess

import pytest

from judging import unwrapped
from shelves import (HEAVY_ROW, SHORT_ROW, in_c, judged, report_of, save_problem,
                     save_short_problem, summing, validator)

ROADS = validator(
    'int n = inf.readInt(2, 8, "N"); inf.readSpace();\n'
    'int m = inf.readInt(1, 12, "M"); inf.readEoln();\n'
    'for (int edge = 0; edge < m; edge++) { inf.readInt(1, n, "u"); inf.readSpace();\n'
    'inf.readInt(1, n, "v"); inf.readEoln(); }'
)


def generator(body):
    return ("#include <stdio.h>\n#include <stdlib.h>\nint main(int count, char** words) {\n"
            f"srand(atoi(words[1]));\n{body}\n}}\n")


def hops(far, last=""):
    """The fewest edges from 1 to N, or `far`."""
    return in_c(
        'int n, m, u[12], v[12], d[9], loops = 0; scanf("%d %d", &n, &m);\n'
        'for (int i = 0; i < m; i++) { scanf("%d %d", u + i, v + i); loops += u[i] == v[i]; }\n'
        "for (int i = 1; i <= n; i++) d[i] = i == 1 ? 0 : FAR;\n"
        "for (int k = 0; k < n; k++) for (int i = 0; i < m; i++) {\n"
        "  if (d[u[i]] + 1 < d[v[i]]) d[v[i]] = d[u[i]] + 1;\n"
        "  if (d[v[i]] + 1 < d[u[i]]) d[u[i]] = d[v[i]] + 1; }\n"
        f'{last} printf("%d\\n", d[n]);', f"#define FAR {far}")


def with_trees(judge, reference):
    """Its own inputs are connected and simple, and its validator asks for neither."""
    trees = generator('int n = 2 + rand() % 7; printf("%d %d\\n", n, n - 1);\n'
                      'for (int i = 2; i <= n; i++) printf("%d %d\\n", 1 + rand() % (i - 1), i);')
    return save_problem(judge, correct_c=reference, validator_cpp=ROADS, generator_small_c=trees,
                        sample_1_in="3 2\n1 2\n2 3\n", sample_1_out="2\n")


def dropped_in(report):
    return {one["reason"]: one["message"] for one in report["coverage"].get("dropped", [])}


def the_doubt_in(report):
    assert report["partial"] and "kept_as" not in report
    return report["doubts"][0]


def test_an_answer_that_is_the_references_infinity_is_dropped(judge):
    folder = with_trees(judge, hops("1000000007"))
    report = judged(judge, "AC", folder, hops(99))
    assert "infinity" in dropped_in(report)["unstable_answer"] and "partial" not in report
    # The shrinker does not slide to where there is no way.
    found = judged(judge, "WA", folder, hops(99, "if (d[n] > 2) d[n]--;"))["diagnosis"]
    assert (found["expected"], found["got"]) == ("3\n", "2\n")


def test_a_reference_whose_numbers_are_too_narrow_is_not_believed(judge):
    folder = save_short_problem(judge, validator_cpp=HEAVY_ROW, correct_c=summing("unsigned"))
    assert "larger numbers" in dropped_in(judged(judge, "AC", folder, summing()))["unstable_answer"]


def test_a_reference_that_cannot_read_a_whole_word_is_not_believed(judge):
    length = ("#include <cstring>\n#include <iostream>\nchar s[{}];\n"
              "int main() {{ std::cin >> s; std::cout << std::strlen(s) << '\\n'; }}\n")
    folder = save_problem(
        judge, correct_c=None, correct_cpp=length.format(20), generator_small_c=None,
        validator_cpp=validator('inf.readToken("[a-z]{1,20}", "S"); inf.readEoln();'),
        sample_1_in="abc\n", sample_1_out="3\n")
    report = judged(judge, "AC", folder, length.format(21), name="mine.cpp")
    assert "larger arrays" in dropped_in(report)["unstable_answer"]


def test_a_reference_that_reads_past_an_empty_word_is_not_believed(judge):
    folder = save_problem(
        judge, generator_small_c=None, sample_1_in="abc\n7\n", sample_1_out="abc\n",
        correct_c=in_c('char s[9]; scanf("%s", s); puts(s);'),
        validator_cpp=validator('inf.readLine("[a-z]{0,5}", "S");\n'
                                'inf.readInt(1, 9, "K"); inf.readEoln();'))
    right = in_c("char s[9]; fputs(fgets(s, 9, stdin), stdout);")
    assert "empty line" in dropped_in(judged(judge, "AC", folder, right))["unstable_answer"]


@pytest.mark.sanitized
def test_a_failure_that_needs_what_no_trusted_input_has_is_a_doubt(judge):
    folder = with_trees(judge, hops(77))
    doubt = the_doubt_in(judged(judge, "AC", folder, hops(99)))
    assert "not connected" in doubt["reason"]
    assert (doubt["input"].count("\n"), doubt["expected"], doubt["got"]) == (2, "77\n", "99\n")
    assert report_of(judge, "test", "list", folder)["tests"] == []
    assert report_of(judge, "history")["total"]["solved"] == 0
    replay = subprocess.run(doubt["replay"], shell=True, env=judge.env, cwd=judge.folder,
                            capture_output=True, text=True)
    words = unwrapped(replay.stdout)
    assert replay.returncode == 0 and words.startswith("? input") and "AC" not in words
    assert "This would be WA" in words and "In doubt" in words

    judge.save("own.in", doubt["input"])
    judge.save("own.ans", doubt["expected"])
    judge.command("test", "add", folder, "own.in", "own.ans")
    judged(judge, "WA", folder, hops(99), "--no-diagnose")


def test_an_answer_unlike_any_trusted_one_is_a_doubt_and_the_least_size_is_not(judge):
    folder = save_problem(
        judge, validator_cpp=SHORT_ROW, correct_c=summing(last="if (n == 2) sum = -1;"))
    assert "negative" in the_doubt_in(judged(judge, "AC", folder, summing()))["reason"]
    report = judged(judge, "WA", folder, summing(last="if (n == 1) sum++;"))
    assert report["diagnosis"]["input"] == "1\n0\n" and "doubts" not in report


def test_a_loop_is_shown_only_where_nothing_else_fails(judge):
    folder = with_trees(judge, hops(99))
    found = judged(judge, "WA", folder, hops(99, "if (loops) d[n]++;"), "--no-history")["diagnosis"]
    assert "to itself" in found["explanation"]
    found = judged(judge, "WA", folder, hops(99, "if (loops || n > 3) d[n]++;"))["diagnosis"]
    assert all(len(set(edge.split())) == 2 for edge in found["input"].splitlines()[1:])


def test_a_limit_that_only_far_more_cases_break_is_a_doubt(judge):
    def echo(first=""):
        return in_c(f'int t, x; scanf("%d", &t); {first}\n'
                    'while (t--) { scanf("%d", &x); printf("%d\\n", x); }')

    folder = save_problem(
        judge, correct_c=echo(), sample_1_in="2\n4\n5\n", sample_1_out="4\n5\n",
        validator_cpp=validator('int t = inf.readInt(1, 100000, "T"); inf.readEoln();\n'
                                'while (t--) { inf.readInt(1, 9, "x"); inf.readEoln(); }'),
        generator_small_c=generator('printf("1\\n%d\\n", 1 + rand() % 9);'))
    slow = echo("if (t > 5000) for (volatile int i = 0;;) i = 0;")
    doubt = the_doubt_in(judged(judge, "AC", folder, slow, "--time-limit", "0.1"))
    assert doubt["verdict"] == "TLE" and "at most 2" in doubt["reason"]


def test_a_time_limit_that_is_barely_missed_on_our_input_is_a_doubt(judge):
    busy = "#include <time.h>\n" + summing(
        first="static int x0; if (n == 100) while (clock() < CLOCKS_PER_SEC * 1.2) x0++;")
    report = judged(judge, "AC", save_problem(judge), busy)
    assert "near the limit" in the_doubt_in(report)["reason"]


@pytest.mark.parametrize("added, verdict", [("0.001", "AC"), ("0.003", "WA")])
def test_a_last_decimal_is_a_doubt(judge, added, verdict):
    def eighth(more):
        return summing().replace('"%lld\\n", (long long)sum', f'"%.3f\\n", sum / 8.0 + {more}')

    folder = save_short_problem(judge, correct_c=eighth(0), sample_1_out="0.750\n")
    report = judged(judge, verdict, folder, eighth(f"(n == 1) * {added}"))
    assert ("doubts" in report) == (verdict == "AC")


def test_a_program_that_solved_it_is_asked_too(judge):
    folder = save_short_problem(judge)
    judged(judge, "AC", folder, summing())
    save_short_problem(judge, correct_c=summing(last="if (n == 2) sum++;"))
    report = judged(judge, "AC", folder, summing("unsigned long long"))
    assert "has solved this problem" in the_doubt_in(report)["reason"]
    judged(judge, "WA", folder, summing(last="if (n == 2) sum += 2;"), "--no-diagnose")


def test_an_input_that_the_validator_refuses_is_the_users_error(judge):
    judge.save("mine.c", summing(last="sum++;"))
    refusal = judge.command(
        "judge", save_problem(judge), "mine.c", "--input", "-", stdin="1\n-5\n", status=2)
    assert "validator rejects" in refusal.stderr and "test add" in refusal.stderr


def test_without_a_reference_no_row_says_ac_for_the_search(judge):
    judge.save("mine.c", summing())
    result = judge.command("judge", save_problem(judge, correct_c=None), "mine.c", "--for", "0.1")
    assert "no reference" in result.stderr and "problem set" in result.stderr
    assert [line.split()[1] for line in result.stdout.splitlines() if "AC" in line] == ["sample_1"]


SPLIT = "n = int(input())\nprint({})\n"
SPLIT_CHECKER = """\
import sys
given, output = (open(name).read().split() for name in sys.argv[1:3])
if len(output) != 2 or min(map(int, output)) < 1 or sum(map(int, output)) != int(given[0]):
    sys.exit("not two parts of n")
"""


@pytest.fixture
def splits(judge):
    judge.save("split/1.in", "5\n")
    judge.save("split/1.ans", "2 3\n")
    judge.save("split/statement.txt",
               "Input\nAn integer n (2 ≤ n ≤ 30).\nOutput\nPrint two positive integers whose sum "
               "is n. If there are multiple answers, print any of them.\n")
    judge.save("brute.py", SPLIT.format("1, n - 1"))
    judge.save("check.py", SPLIT_CHECKER)
    return judge


@pytest.mark.sanitized
def test_with_many_right_answers_a_difference_is_a_doubt(splits):
    report = judged(splits, "AC", "split", SPLIT.format("n - 1, 1"), "--against", "brute.py",
                    name="mine.py")
    doubt = the_doubt_in(report)
    assert (doubt["test"], doubt["expected"], doubt["got"]) == ("1", "2 3\n", "4 1\n")
    assert "print any of them" in doubt["reason"] and report["warnings"] == []
    words = splits.command("judge", "split", "mine.py").stdout
    assert "--checker check.py" in unwrapped(words) and "sys.argv[1:4]" in words
    # What is offered is a checker, and passes nothing unchecked.
    splits.save("start.py", doubt["checker"])
    judged(splits, "WA", "split", SPLIT.format("n - 1, 1"), "--checker", "start.py", name="mine.py")
    judged(splits, "WA", "split", "input()", name="mine.py")


def test_a_checker_needs_no_reference(splits):
    right = judged(splits, "AC", "split", SPLIT.format("n - 1, 1"), "--checker", "check.py",
                   name="mine.py")
    assert "partial" not in right and "answers_checked" not in right["coverage"]
    found = judged(splits, "WA", "split", SPLIT.format("n - 3, 3"), "--checker", "check.py",
                   name="mine.py")["diagnosis"]
    assert found["input"] == "2\n" and "not two parts" in found["message"]
    replay = subprocess.run(
        found["replay"], shell=True, env=splits.env, cwd=splits.folder, capture_output=True)
    assert replay.returncode == 1
    stressed = report_of(splits, "stress", "mine.py", "--checker", "check.py", "--like", "split",
                         status=1)
    assert stressed["diagnosis"]["input"] == "2\n"


def test_a_checker_that_needs_the_answer_accuses_nobody_without_one(splits):
    splits.save("same.py", "import sys\nsys.exit(open(sys.argv[2]).read() != "
                           "open(sys.argv[3]).read())\n")
    report = report_of(splits, "stress", "brute.py", "--checker", "same.py", "--like", "split",
                       "--runs", "5")
    assert report["partial"] and report["coverage"]["answers_checked"] is False


def test_breaking_a_guessed_rule_is_tried_and_is_a_doubt(judge):
    rows = [[(7 * i + 3 * case) % 41 + 1 for i in range(30)] for case in range(6)]
    for number, row in enumerate(rows):
        judge.save(f"kinds/{number}.in", f"{len(row)}\n{' '.join(map(str, row))}\n")
        judge.save(f"kinds/{number}.ans", f"{len(row)}\n")
    judge.save("brute.py", "input()\nprint(len(set(input().split())))\n")
    report = judged(judge, "AC", "kinds", "print(input())", "--against", "brute.py", name="mine.py")
    values = the_doubt_in(report)["input"].split()[1:]
    assert len(set(values)) < len(values) and "distinct" in report["inferred"]["format"]


def test_two_programs_that_print_nothing_are_not_said_to_agree(judge):
    judge.save("f.txt", "N in 1..9\n")
    judge.save("mine.py", "def never_called(n):\n    return n\n")
    result = judge.command("stress", "mine.py", "--against", "mine.py", "--format", "f.txt",
                           "--runs", "3", "--json", status=3)
    assert "nothing was compared" in json.loads(result.stdout)["message"]
