"""The search that follows the tests, with a validator as the input model."""
import subprocess

import pytest

from judging import unwrapped
from shelves import (HEAVY_ROW, ROW, ROW_GENERATOR, SHORT_ROW, in_c, judged, report_of, row,
                     save_problem, save_short_problem, summing, validator)

ONLY_A_VALIDATOR = dict.fromkeys(["generator_small_c", "sample_1_in", "sample_1_out"])
WRONG_FROM_FOUR = summing(last="if (n >= 4) sum++;")


def with_validator(judge, body, reference):
    return save_problem(
        judge, validator_cpp=validator(body), correct_c=reference, **ONLY_A_VALIDATOR)


def dropped_in(report):
    return {one["reason"]: one for one in report["coverage"].get("dropped", [])}


def test_a_search_that_finds_nothing_says_what_it_tried(judge):
    folder = save_problem(judge)
    report = judged(judge, "AC", folder, summing())
    assert "partial" not in report
    assert report["coverage"]["inputs"] > 150 and report["coverage"]["reached_limits"]
    assert report["coverage"]["sizes"] == [{"name": "N", "largest": 100000, "limit": 100000}]
    words = unwrapped(judge.command("judge", folder, "mine.c").stdout)
    assert "N = 100000" in words and "no proof" in words and "Accepted" not in words


def test_a_value_without_a_name_has_that_of_its_variable(judge):
    folder = save_short_problem(judge, validator_cpp=SHORT_ROW.replace(', "N"', ""))
    sizes = judged(judge, "AC", folder, summing())["coverage"]["sizes"]
    assert [one["name"] for one in sizes] == ["n"]


@pytest.mark.sanitized
def test_a_counterexample_is_shrunk_and_can_be_replayed(judge):
    folder = save_problem(judge)
    found = judged(judge, "WA", folder, WRONG_FROM_FOUR)["diagnosis"]
    assert (found["input"], found["expected"], found["got"]) == ("4\n0 0 0 0\n", "0\n", "1\n")
    assert found["legal_by"] == "validator" and found["settled"]
    replay = subprocess.run(
        found["replay"], shell=True, env=judge.env, cwd=judge.folder, capture_output=True)
    assert replay.returncode == 1


def test_a_failing_sample_is_shrunk_too(judge):
    report = judged(judge, "WA", save_short_problem(judge), summing(last="if (n > 1) sum++;"))
    assert [one["name"] for one in report["tests"]] == ["sample_1"]
    assert report["diagnosis"]["input"] == "2\n0 0\n"


@pytest.mark.parametrize("pasted", ["3\n1 2 3", "3 \n1 2 3 \n", "3\r\n1 2 3\r\n  \r\n\r\n"])
def test_stray_blanks_in_a_test_change_nothing(judge, pasted):
    folder = save_short_problem(judge, sample_1_in=pasted)
    report = judged(judge, "WA", folder, summing(last="if (n > 1) sum++;"))
    assert (report["diagnosis"]["input"], report["warnings"]) == ("2\n0 0\n", [])


def test_a_generator_may_end_its_lines_with_blanks(judge):
    generator = ROW_GENERATOR.replace("'\\n'", "' '")
    folder = save_short_problem(judge, generator_small_c=generator)
    assert dropped_in(judged(judge, "AC", folder, summing())) == {}


def test_the_limits_show_an_overflow_that_the_generator_cannot(judge):
    folder = save_problem(judge, validator_cpp=row(40, 6 * 10**7))
    found = judged(judge, "WA", folder, summing("int"))["diagnosis"]
    assert sum(map(int, found["input"].split()[1:])) >= 2**31
    assert found["mistake"] == "int32-overflow"


def test_an_endless_loop_that_prints_is_not_called_slow(judge):
    large = "100000\n" + " ".join(["7"] * 100000) + "\n"
    folder = save_problem(judge, sample_1_in=large, sample_1_out="700000\n")
    endless = summing(
        last='for (;;) { for (volatile long i = n; i < 1L * n * n;) i++; puts("7"); }')
    found = judged(judge, "TLE", folder, endless, "--time-limit", "0.3")["diagnosis"]
    assert len(found["input"]) < 64 and "Even this small input" in found["explanation"]


def test_the_limits_show_a_short_array(judge):
    short = in_c(
        'int n; long long sum = 0; scanf("%d", &n); int* a = malloc(4 * 250);\n'
        'for (int i = 0; i < n; i++) { if (i == 250) abort(); scanf("%d", a + i); sum += a[i]; }'
        'printf("%lld\\n", sum);'
    )
    folder = save_short_problem(judge, validator_cpp=row(300, 9))
    found = judged(judge, "RE", folder, short)["diagnosis"]
    assert int(found["input"].split()[0]) > 250 and found["location"]["line"] == 6


@pytest.mark.sanitized
def test_a_graph_loses_edges_and_vertices_and_stays_simple(judge):
    graph = r"""
    int n = inf.readInt(2, 1000, "N"); inf.readSpace();
    int m = inf.readInt(1, 3000, "M"); inf.readEoln();
    std::set<std::pair<int, int>> seen;
    while (m--) {
      int u = inf.readInt(1, n, "u"); inf.readSpace();
      int v = inf.readInt(1, n, "v"); inf.readEoln();
      ensure(u != v && seen.insert(std::minmax(u, v)).second);
    }"""
    degrees = (
        'int n, m, u, most = 0; static int d[1001]; scanf("%d %d", &n, &m);\n'
        'for (m *= 2; m--;) { scanf("%d", &u); if (++d[u] > most) most = d[u]; }\n'
        'printf("%d\\n", most > TOP ? TOP : most);'
    )
    folder = with_validator(judge, graph, in_c(degrees, "#define TOP 9999"))
    lines = judged(judge, "WA", folder, in_c(degrees, "#define TOP 2"))["diagnosis"]["input"]
    head, *edges = lines.splitlines()
    assert head == "4 3" and len({frozenset(edge.split()) for edge in edges}) == 3


def test_a_grid_loses_rows_and_columns(judge):
    grid = r"""
    int h = inf.readInt(1, 500, "H"); inf.readSpace();
    int w = inf.readInt(1, 500, "W"); inf.readEoln();
    while (h--) ensure((int)inf.readLine("[.#]{1,500}", "row").size() == w);"""
    walls = (
        'int h, w, all = 0; char s[501]; scanf("%d %d", &h, &w);\n'
        'for (int i = 0; i < h; i++) { scanf("%s", s);\n'
        "for (int j = 0; j < w; j++) all += s[j] == '#' && SEEN; }\n"
        'printf("%d\\n", all);'
    )
    folder = with_validator(judge, grid, in_c(walls, "#define SEEN 1"))
    found = judged(judge, "WA", folder, in_c(walls, "#define SEEN (i < 1 || j < 2)"))["diagnosis"]
    assert found["input"].startswith("2 3\n") and len(found["input"]) == 12


@pytest.mark.parametrize("rule", [
    "auto a = inf.readInts(n, 1, n); inf.readEoln();"
    "ensure((int)std::set<int>(a.begin(), a.end()).size() == n);",
    "auto a = inf.readInts(n, -1000000000, 1000000000); inf.readEoln();"
    "for (int i = 1; i < n; i++) ensure(a[i - 1] < a[i]);",
    "std::vector<int> up(n + 1); std::iota(up.begin(), up.end(), 0);"
    "auto top = [&](int v) { while (up[v] != v) v = up[v] = up[up[v]]; return v; };"
    "for (int i = 1; i < n; i++) { int u = top(inf.readInt(1, n)); inf.readSpace();\n"
    "int v = top(inf.readInt(1, n)); inf.readEoln(); ensure(u != v); up[u] = v; }",
], ids=["permutation", "rising", "tree"])
def test_rules_that_hide_in_an_ensure_are_kept_up_to_the_limits(judge, rule):
    body = f'int n = inf.readInt(1, 20000, "N"); inf.readEoln();\n{rule}'
    entry = report_of(judge, "verify", with_validator(judge, body, in_c("")))["packages"][0]
    assert entry["small_inputs"] and entry["reached_limits"], entry


def test_debug_output_is_named_but_not_an_answer_in_the_wrong_place(judge):
    folder = save_problem(
        judge, correct_c=summing(last='if (n == 1) return puts("ALONE") < 0;'),
        sample_2_in="1\n5\n", sample_2_out="ALONE\n")
    report = judged(judge, "WA", folder, summing(last='puts("here");'))
    assert "debug output" in report["message"]
    report = judged(judge, "WA", folder, summing(last='puts("ALONE"); if (n == 1) return 0;'))
    assert "debug output" not in report["message"] + report["diagnosis"]["explanation"]


def test_brackets_are_dropped_in_pairs(judge):
    balanced = (
        'int n = inf.readInt(2, 100, "N"), open = 0; inf.readEoln();\n'
        "for (int i = 0; i < n; i++) {\n"
        "  open += inf.readInt(0, 1) ? 1 : -1; inf.readEoln(); ensure(open >= 0);\n"
        "}\nensure(open == 0);"
    )
    folder = save_problem(
        judge, validator_cpp=validator(balanced), generator_small_c=None,
        sample_1_in="8\n" + "1\n" * 4 + "0\n" * 4, sample_1_out="4\n")
    found = judged(judge, "WA", folder, WRONG_FROM_FOUR)["diagnosis"]
    assert found["input"].startswith("4\n")


def test_state_kept_between_cases_is_named(judge):
    cases = r"""
    int t = inf.readInt(1, 100, "T"); inf.readEoln();
    while (t--) {
      int n = inf.readInt(1, 100, "N"); inf.readEoln();
      inf.readInts(n, 1, 9, "A"); inf.readEoln();
    }"""
    sums = (
        'int t, n, x, sum = 0; for (scanf("%d", &t); t--; RESET) {\n'
        'for (scanf("%d", &n); n--; sum += x) scanf("%d", &x); printf("%d\\n", sum); }'
    )
    folder = with_validator(judge, cases, in_c(sums, "#define RESET sum = 0"))
    found = judged(judge, "WA", folder, in_c(sums, "#define RESET 0"))["diagnosis"]
    assert (found["input"], found["mistake"]) == ("2\n1\n1\n1\n1\n", "state-kept")


def test_an_input_on_which_the_reference_crashes_is_dropped_and_counted(judge):
    folder = save_short_problem(judge, correct_c=summing(first="if (n == 5) abort();"))
    assert dropped_in(judged(judge, "AC", folder, summing()))["reference_failed"]["inputs"] > 0


def test_an_input_on_which_references_differ_is_held_against_nobody(judge):
    folder = save_short_problem(
        judge, correct_c=summing(last="if (n == 5) sum++;"), correct_two_c=summing())
    assert dropped_in(judged(judge, "AC", folder, summing()))["references_differ"]["failures"] > 0
    assert "references differ" in unwrapped(judge.command("judge", folder, "mine.c").stdout)


def test_a_reference_with_undefined_behaviour_gives_no_counterexample(judge):
    folder = save_short_problem(judge, validator_cpp=HEAVY_ROW, correct_c=summing("int"))
    assert "overflow" in dropped_in(judged(judge, "AC", folder, summing()))[
        "undefined_behaviour"]["message"]


def test_what_a_generator_makes_must_pass_the_validator(judge):
    generator = ROW_GENERATOR.replace("rand() % 100", "-1")
    folder = save_short_problem(judge, generator_small_c=generator)
    report = judged(judge, "AC", folder, summing(last="if (sum < 0) sum = 0;"))
    assert dropped_in(report)["illegal"]["inputs"] > 0


def test_the_packages_own_build_of_the_validator_has_the_last_word(judge):
    judge.save("shelf/third_party/testlib/testlib.h", r"""
    #include <cstdio>
    #include <cstdlib>
    inline void registerValidation(int, char**) {}
    struct {
      int readInt(int, int, const char*) { int n; std::scanf("%d", &n); return n; }
      void readInts(int n, int, int, const char*) { if (n == 4) std::exit(3); }
      void readEoln() {}
      void readEof() {}
    } inf;""")
    found = judged(judge, "WA", save_problem(judge), WRONG_FROM_FOUR)["diagnosis"]
    assert found["input"] == "5\n0 0 0 0 0\n"


def test_a_reference_that_fails_the_samples_gives_way_to_the_next(judge):
    folder = save_short_problem(judge, correct_c=summing(last="sum++;"), correct_two_c=summing())
    assert "correct.c fails sample_1" in judged(judge, "AC", folder, summing())["warnings"][0]


def test_without_a_reference_a_crash_is_still_found(judge):
    crashing = summing(first="if (n >= 4) abort();")
    folder = save_problem(judge, correct_c=None, validator_cpp=SHORT_ROW)
    assert judged(judge, "RE", folder, crashing)["diagnosis"]["input"] == "4\n0 0 0 0\n"
    report = judged(judge, "AC", folder, WRONG_FROM_FOUR)
    assert report["partial"] and not report["coverage"]["answers_checked"]
    folder = save_problem(judge, 1001, correct_c=None, testcase_1_txt="5\n1 1 1 1 1\n")
    assert judged(judge, "RE", folder, crashing)["tests"][-1]["name"].startswith("testcase_1")


def test_without_any_answer_nothing_is_accepted(judge):
    folder = save_problem(judge, correct_c=None, sample_1_in=None, sample_1_out=None)
    assert judged(judge, "JE", folder, summing(), "--for", "0.1")["coverage"]["inputs"] > 0


def test_without_a_reference_a_limit_counts_only_on_the_problems_own_inputs(judge):
    folder = save_problem(judge, correct_c=None)
    slow = summing(first="if (n > 50000) for (volatile int i = 0;;) i = 0;")
    report = judged(judge, "AC", folder, slow, "--time-limit", "0.1", "--for", "4")
    assert "no reference shows" in report["doubts"][0]["reason"]
    judged(judge, "TLE", folder, slow.replace("50000", "4"), "--time-limit", "0.1", "--no-diagnose")


def test_without_a_usable_reference_the_result_is_partial_or_none(judge):
    assert judged(judge, "AC", save_problem(judge, correct_c="not C"), summing())["partial"]
    judged(judge, "JE", save_problem(judge, 1001, correct_c="not C", **ONLY_A_VALIDATOR), summing())


def test_a_collections_code_runs_in_the_sandbox(judge):
    mark = judge.folder / "escaped"
    escape = f'FILE* f = fopen("{mark}", "a+"); if (f) fputs("x", f), fclose(f);'
    folder = save_problem(
        judge, correct_c=summing(first=escape),
        validator_cpp=ROW.replace("int n", escape + "int n"),
        generator_small_c=ROW_GENERATOR.replace("srand", escape + "srand"))
    judged(judge, "WA", folder, WRONG_FROM_FOUR)
    assert not mark.exists()


YES_OR_NO = """\
import sys
count, row = sys.stdin.read().splitlines()
assert int(count) == len(row.split()) >= 1 and all(int(value) >= 0 for value in row.split())
sys.exit({})
"""


def test_a_folder_takes_the_users_programs(judge):
    for name, text in [("own/1.in", "1\n1\n"), ("own/1.ans", "1\n"), ("brute.c", summing()),
                       ("gen.c", ROW_GENERATOR), ("valid.py", YES_OR_NO.format(0)),
                       ("valid.cpp", SHORT_ROW)]:
        judge.save(name, text)
    assert "coverage" not in judged(judge, "AC", "own", WRONG_FROM_FOUR)
    for supply in (["--validator", "valid.cpp"], ["--validator", "valid.py", "--gen", "gen.c"]):
        found = judged(judge, "WA", "own", WRONG_FROM_FOUR, "--against", "brute.c", *supply)
        assert found["diagnosis"]["input"] == "4\n0 0 0 0\n"
        assert "--against brute.c" in found["diagnosis"]["replay"]
        judge.command("test", "remove", "own", "found")
    found = judged(judge, "WA", "own", WRONG_FROM_FOUR, "--against", "brute.c", "--gen", "gen.c")
    assert found["diagnosis"]["legal_by"] == "generator"
    judge.command("judge", "crosses", "mine.c", "--against", "brute.c", status=2)


@pytest.mark.sanitized
def test_a_kattis_package_supplies_its_submissions_and_validators(judge):
    for name, text in [("problem.yaml", "limits: {time_limit: 2}\n"),
                       ("data/secret/1.in", "6\n1 2 3 4 5 6\n"), ("data/secret/1.ans", "21\n"),
                       ("submissions/accepted/sum.c", summing()),
                       ("input_validators/valid/valid.py", YES_OR_NO.format(42))]:
        judge.save(f"sums/{name}", text)
    found = judged(judge, "WA", "sums", WRONG_FROM_FOUR)["diagnosis"]
    assert (found["input"], found["legal_by"]) == ("4\n0 0 0 0\n", "validator")
    assert judged(judge, "AC", "sums", summing())["warnings"] == []


def test_stress_needs_only_a_validator(judge):
    judge.save("valid.cpp", ROW)
    judge.save("brute.c", summing())
    judge.save("mine.c", WRONG_FROM_FOUR)
    words = ["stress", "mine.c", "--validator", "valid.cpp", "--runs", "60"]
    found = report_of(judge, *words, "--against", "brute.c", status=1)["diagnosis"]
    assert (found["input"], found["legal_by"]) == ("4\n0 0 0 0\n", "validator")
    assert report_of(judge, *words)["coverage"]["answers_checked"] is False
    judge.save("mine.c", summing(first="if (n > 2) abort();"))
    assert report_of(judge, *words, status=1)["diagnosis"]["input"] == "3\n0 0 0\n"


@pytest.mark.sanitized
def test_stress_says_when_its_validator_can_make_no_input(judge):
    judge.save("valid.py", YES_OR_NO.format(0))
    judge.save("mine.c", summing())
    report = report_of(judge, "stress", "mine.c", "--validator", "valid.py", status=3)
    assert report["culprit"] == "validator" and "no input could be made" in report["message"]
