"""What `upsolve judge` finds out after a failure. test_corpus.py has the usual mistakes."""
import json
import signal
import subprocess
import sys

import pytest
from conftest import PROGRAM, ROOT
from judging import PYTHON, Marker, c, java, unwrapped, wait_until

BLOG = ROOT.parent / "shared/blog-solutions"
NO_ABS = PYTHON.replace("abs(", "(")


def diagnose(judge, name, source, *more, problem="k-goodness"):
    if source:
        judge.save(name, source)
    words = ["judge", problem, name, "--json", "--diagnose-for", "40", *more]
    return json.loads(judge.command(*words, status=1).stdout).get("diagnosis")


def c_with(step, top=""):
    """A right program that takes one more step for each case, on its line 20."""
    source = c(top=top).replace("    printf(", "@\n    printf(")
    padding = 19 - source[:source.index("@")].count("\n")
    return source.replace("@", "\n" * padding + step)


@pytest.mark.sanitized
def test_a_missing_absolute_value_shrinks_to_two_letters(judge):
    diagnosis = diagnose(judge, "a.py", NO_ABS)
    assert diagnosis["input"] in ("1\n2 0\nAB\n", "1\n2 0\nBA\n")
    assert (diagnosis["expected"], diagnosis["got"]) == ("Case #1: 1\n", "Case #1: -1\n")
    assert diagnosis["mistake"] == "missing-abs" and diagnosis["settled"]
    assert diagnosis["legal_by"] == "rules"


def test_no_diagnose_stops_at_the_verdict(judge):
    assert diagnose(judge, "a.py", NO_ABS, "--no-diagnose") is None


@pytest.mark.parametrize("length", [2, 300])
def test_the_replay_command_fails_again(judge, length):
    source = PYTHON.replace("abs(", f"(n >= {length}) + abs(")
    diagnosis = diagnose(judge, "it's $HOME 풀이.py", source)
    assert diagnosis["input"] == f"1\n{length} 0\n{'A' * length}\n"
    assert "mistake" not in diagnosis and "No cause was found" in diagnosis["explanation"]
    again = subprocess.run(f"{diagnosis['replay']} --no-diagnose", shell=True, cwd=judge.folder,
                           env=judge.env, capture_output=True, text=True)
    assert again.returncode == 1 and "WA   input" in again.stdout


@pytest.mark.parametrize(
    "language, words",
    [("en", ["Why: missing-abs", "Replay", "absolute value"]), ("ko", ["반례", "원인", "절댓값"])],
)
def test_the_text_has_the_input_the_answers_and_the_cause(judge, language, words):
    judge.save("a.py", NO_ABS)
    text = judge.command("judge", "k-goodness", "a.py", "--lang", language, "--diagnose-for", "40",
                         status=1).stdout
    assert all(word in unwrapped(text) for word in [*words, "1 Case #1: 1 Case #1: -1 2 0"])


@pytest.mark.sanitized
def test_a_long_input_is_folded_round_what_matters(judge):
    source = ROOT / "tests/programs/rabbit-house/wrong/int32-overflow.c"
    text = judge.command("judge", "rabbit-house", source, "--diagnose-for", "40", status=1).stdout
    assert all(part in text for part in ["33 33", "0(×33)", "such lines", "2000000"])


def test_a_mistake_is_not_named_for_a_program_that_only_partly_makes_it(judge):
    source = PYTHON.replace("abs(", "(int if n < 5 else abs)(")
    diagnosis = diagnose(judge, "a.py", source)
    assert diagnosis["got"] == "Case #1: -1\n" and "mistake" not in diagnosis


@pytest.mark.sanitized
def test_a_fault_that_needs_two_cases_keeps_both(judge):
    diagnosis = diagnose(judge, "a.c", c_with("static int kept; kept += k; k = kept;"))
    assert diagnosis["input"].startswith("2\n") and diagnosis["mistake"] == "state-kept"
    assert "passes alone" in diagnosis["explanation"]


@pytest.mark.parametrize(
    "source, said",
    [
        (c_with("if (t == 2) k++;"), "passes alone"),
        (c_with("if (t == 2) break;"), "passes alone"),
        (c().replace('scanf("%d %d %s", &n, &k, s);',
                     'n = k = 0; scanf("%d %d", &n, &k); if (n > 1) scanf("%s", s);'),
         "stops reading"),
    ],
    ids=["by number", "stops early", "leaves input"],
)
def test_other_faults_across_cases_are_not_called_state(judge, source, said):
    diagnosis = diagnose(judge, "a.c", source)
    assert said in diagnosis["explanation"] and "mistake" not in diagnosis


def test_a_fault_of_the_first_case_alone_is_shrunk_without_batches(judge):
    diagnosis = diagnose(judge, "a.c", c_with("if (t == 1 && n > 40) k = 999;"))
    assert diagnosis["input"] == f"1\n41 0\n{'A' * 41}\n"


@pytest.mark.sanitized
def test_a_program_that_varies_is_reported_as_such(judge):
    diagnosis = diagnose(judge, "a.c", c_with("k = 1000 + getpid();"))
    assert diagnosis["nondeterministic"] and "mistake" not in diagnosis
    assert "answers differently" in diagnosis["explanation"]


@pytest.mark.sanitized
def test_the_kind_of_crash_stays_the_same(judge):
    source = PYTHON.replace("    print", "    1 // (n != 1), [][:1][0] if n > 5 else 0\n    print")
    diagnosis = diagnose(judge, "a.py", source)
    assert "IndexError" in diagnosis["message"] and diagnosis["input"] == "1\n6 0\nAAAAAA\n"
    assert diagnosis["location"] == {"file": "a.py", "line": 4}


@pytest.mark.parametrize(
    "name, top, step, said",
    [
        ("a.c", "", "int* volatile p = 0; if (n > 3) *p = 1;", "null pointer"),
        ("a.c", "", "volatile int d = n - 4; k += 0 * (d = 8 / d);", "division by zero"),
        ("a.cpp", "#include <vector>", "std::vector<int>(5).at(n);", "out_of_range"),
        ("a.cpp", "#include <vector>", "if (n > 4) k += 99 + !std::vector<int>(5)[n];",
         "index out of range"),
        ("a.c", "", "volatile int big = 2147483647; if (n > 3) k = big + n;", "integer overflow"),
    ],
)
def test_sanitizers_give_the_users_own_line(judge, name, top, step, said):
    diagnosis = diagnose(judge, name, c_with(step, top))
    assert diagnosis["location"] == {"file": name, "line": 20}
    assert said in diagnosis["explanation"]


def test_a_recursion_without_end_is_shrunk(judge):
    top = "volatile int v; int f(int a) { int r = a ? f(a + (a < 0 ? -0 : -1)) : 0; return v = r; }"
    diagnosis = diagnose(judge, "a.c", c_with("f(k);", top), "--memory-limit", "128")
    assert len(diagnosis["input"]) == 9 and diagnosis["location"]["line"] == 1
    assert "stack overflow" in diagnosis["explanation"]


def test_a_loop_without_end_gets_an_input_and_a_line(judge):
    source = c_with("for (volatile int i = k; i < 0;) continue;")
    diagnosis = diagnose(judge, "a.c", source, "--time-limit", "0.5")
    assert len(diagnosis["input"]) == 9 and "never ends" in diagnosis["explanation"]
    assert diagnosis["hot_spots"][0]["line"] == 20


def test_a_quadratic_method_grows_too_fast_on_the_hardest_of_equally_large_cases(judge):
    source = c_with("for (volatile long i = 0; s[0] == 'B' && i < 1L * n * n; i++) continue;")
    given = "3\n" + "".join(f"200000 0\n{letter * 200000}\n" for letter in "ABC")
    diagnosis = diagnose(judge, "a.c", source, "--time-limit", "1", "--input",
                         judge.save("in", given))
    assert diagnosis["growth"]["exponent"] > 1.5 and diagnosis["growth"]["projected_seconds"] > 1
    assert "grows too fast" in diagnosis["explanation"]
    assert diagnosis["hot_spots"][0] | {"share": 1} == {
        "file": "a.c", "line": 20, "function": "main", "share": 1}


def test_a_locking_queue_gets_its_advice(judge):
    step = "    q = queue.PriorityQueue()\n    for x in s * 8: q.put(x)\n    print"
    source = "import queue\n" + PYTHON.replace("    print", step)
    diagnosis = diagnose(judge, "a.py", source, "--time-limit", "1")
    assert diagnosis["hot_spots"][0]["line"] == 6
    assert diagnosis["hot_spots"][0]["function"] == "queue.put"
    assert "heapq" in diagnosis["explanation"]


def test_javas_scanner_gets_its_advice(judge):
    step = "String s = in.next();\nfor (int i = 0; i < 4 * n; i++) new Scanner(\"1\").nextInt();"
    source = java(head="import java.util.*; class Solution").replace("String s = in.next();", step)
    given = f"1\n200000 0\n{'A' * 200000}\n"
    diagnosis = diagnose(judge, "A.java", source, "--time-limit", "1", "--diagnose-for", "2",
                         "--input", judge.save("in", given))
    assert diagnosis["hot_spots"][0]["function"].startswith("java.util.Scanner")
    assert "BufferedReader" in diagnosis["explanation"]


def test_memory_gets_its_growth_and_the_size_that_passes_the_limit(judge):
    step = "volatile char* p = malloc(1L * n * n); " \
           "for (long i = 0; i < 1L * n * n; i += 4096) p[i] = 1; free((void*)p);"
    growth = diagnose(judge, "a.c", c_with(step), "--memory-limit", "100")["growth"]
    assert growth["exponent"] == pytest.approx(2, abs=0.15)
    assert growth["size_at_limit"] == pytest.approx(10240, rel=0.1)


def test_memory_that_is_never_given_back_is_told_from_growth(judge):
    step = "volatile char* p = malloc(1 << 23); for (int i = 0; i < 1 << 23; i += 4096) p[i] = 1;"
    diagnosis = diagnose(judge, "a.c", c_with(step), "--memory-limit", "100")
    assert "never given back" in diagnosis["explanation"]


@pytest.mark.sanitized
def test_the_end_of_the_budget_gives_the_best_so_far(judge):
    judge.save("a.c", c_with("usleep(100000); k = 999;"))
    words = ["judge", "k-goodness", "a.c", "--json", "--diagnose-for", "0.001"]
    diagnosis = json.loads(judge.command(*words, status=1).stdout)["diagnosis"]
    assert not diagnosis["settled"] and "999" in diagnosis["got"]


@pytest.mark.sanitized
def test_ctrl_c_gives_the_best_so_far(judge):
    marker = Marker()
    judge.save("a.c", c_with(f"k = 999; if (cases == 1 && n < 3) {{ {marker.in_c} pause(); }}"))
    words = [PROGRAM, "judge", "k-goodness", "a.c", "--json", "--diagnose-for", "600"]
    with subprocess.Popen(["env", "--default-signal", *words], env=judge.env, cwd=judge.folder,
                          stdout=subprocess.PIPE) as process:
        wait_until(marker.count)
        process.send_signal(signal.SIGINT)
        diagnosis = json.loads(process.stdout.read())["diagnosis"]
    assert process.returncode == -signal.SIGINT and marker.count() == 0
    assert not diagnosis["settled"] and "999" in diagnosis["got"]


@pytest.mark.skipif(not BLOG.exists(), reason="needs the blog solutions")
def test_the_blogs_java_program_announces_one_count_and_prints_another(judge):
    diagnosis = diagnose(judge, BLOG / "crosses.java", None, problem="crosses")
    assert diagnosis["input"].startswith("5 5\n") and diagnosis["mistake"] == "count-mismatch"


def test_the_python_sampler_leaves_a_lock_working(tmp_path):
    source = tmp_path / "a.py"
    source.write_text("import threading\nlock = threading.Lock()\nlock.acquire()\n"
                      "for i in range(20_000_000): assert not lock.acquire(False)\n")
    words = [sys.executable, ROOT / "src/language/samplers/sampler.py", source]
    run = subprocess.run(words, capture_output=True, text=True)
    assert "a.py" in run.stdout and run.stderr == ""
