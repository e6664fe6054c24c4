"""The judge says a number, and the program answers with its double."""
import pytest
from packages import Folder, page, ran

DOUBLES = "for _ in range(int(input())): print(2 * int(input()), flush=True)\n"
HEADINGS = "<h4>Test set 1 (Visible)</h4><h4>Test set 2 (Hidden)</h4><h3>Sample interaction</h3>"
ASKS = """import sys
count = 3 + 100 * int(sys.argv[1])
print(count, flush=True)
for n in range(count):
    print(n, flush=True)
    if input() != str(2 * n):
        print(-1, flush=True)
        sys.exit(f"Case #{n + 1} failed: not the double")
"""
ASKS_UNTIL_THE_END = ASKS + "if sys.stdin.read(): sys.exit('more follows')"


def google(judge, interactor=ASKS_UNTIL_THE_END):
    return Folder(
        judge,
        {
            "problem.yaml": "author: Google\nvalidation: custom interactive",
            "problem_statement/problem.html": page(more=HEADINGS),
            "output_validators/validator/judge.py3": interactor,
        },
    )


@pytest.mark.sanitized
def test_each_set_is_one_dialogue(judge):
    folder = google(judge)
    assert ran(folder.expect("AC", DOUBLES)) == [(f"secret/subtask{n}/1", "AC") for n in (1, 2)]
    report = folder.expect("WA", DOUBLES.replace("input()),", "input()) % 10,"))
    assert [each["verdict"] for each in report["test_sets"]] == ["AC", "WA"]
    assert report["message"] == "case 6: the interactor says: not the double"
    assert "< 4\n> 8\n< 5\n> 0\n" in report["tests"][1]["dialogue"]
    assert "is interactive" in folder.json("check", "-", "a.py", status=2)["error"]["message"]


@pytest.mark.parametrize(
    "verdict, source, words",
    [
        ("TLE", "import os; input(); input(); os.write(1, b'0'); input()", "waiting for the other"),
        ("TLE", "import sys; print(sys.stdin.read())", "flush=True"),
        ("TLE", "while True: pass", "CPU time"),
        ("TLE", DOUBLES + "import time; time.sleep(99)", "neither printed nor ended"),
        ("WA", "input()", "had ended while the judge was still reading"),
        ("WA", DOUBLES + "print('done')", "more follows"),
        ("WA", "input(); input(); print(7, flush=True); assert input() != '-1'", "not the double"),
        ("WA", "print(7, flush=True)\nwhile True: pass", "not the double"),
        ("WA", "while True: print('x' * 9999)", "not the double"),
        ("RE", "input(); input(); print(0, flush=True); 1 / 0", "ZeroDivisionError"),
        ("RE", DOUBLES + "exit(3)", "exit status 3"),
    ],
)
def test_whoever_goes_wrong_first_gives_the_verdict(judge, verdict, source, words):
    assert words in google(judge).expect(verdict, source, "--time-limit", 0.5)["message"]


@pytest.mark.sanitized
def test_a_forgotten_flush(judge):
    source = '#include <stdio.h>\nint main() { int n; while (scanf("%d", &n) > 0) puts("0"); }'
    report = google(judge).expect("TLE", source, name="a.c")
    assert "fflush(stdout)" in report["message"] and report["tests"][0]["dialogue"] == "< 3\n< 0\n"


def test_a_pause_is_not_a_deadlock(judge):
    folder = google(judge, ASKS.replace("100 * int(sys.argv[1])", "0"))
    folder.add({"problem_statement/problem.html": page()})
    folder.expect("AC", "import time; time.sleep(1.5)\n" + DOUBLES)


@pytest.mark.sanitized
def test_both_may_say_more_than_a_pipe_holds_before_they_listen(judge):
    folder = google(judge, "print('a' * 10**6, flush=True); exit(input() != 'b' * 10**6)")
    folder.expect("AC", "print('b' * 10**6, flush=True); assert len(input()) == 10**6")


@pytest.mark.sanitized
def test_a_flood_that_the_judge_does_not_read(judge):
    folder = google(judge, "import time; time.sleep(99)")
    report = folder.expect("OLE", "while True: print('x' * 9999)", "--time-limit", 1)
    assert "filled the pipe" in report["message"]


@pytest.mark.sanitized
def test_after_the_judge_has_gone_the_program_reads_an_end(judge):
    folder = google(judge, ASKS)
    folder.expect("AC", DOUBLES + "import sys; assert not sys.stdin.read(); print('bye' * 10**5)")
    assert "EOFError" in folder.expect("RE", DOUBLES + "input()")["message"]


@pytest.mark.parametrize(
    "interactor, words",
    [
        ("print(1, flush=True); 1 / 0", "ZeroDivisionError"),
        ("print(0)", "accepts nonsense"),
        (ASKS + "sys.stdin.read(); 1 / 0", "ZeroDivisionError"),
        ("import time; time.sleep(99)", "hung"),
    ],
)
def test_an_interactor_that_fails_is_je(judge, interactor, words):
    assert words in google(judge, interactor).expect("JE", DOUBLES, "--time-limit", 0.5)["message"]


@pytest.mark.sanitized
@pytest.mark.parametrize(
    "problem, home",
    [
        ("validation: custom interactive", "output_validators/v"),
        ("problem_format_version: 2025-09\ntype: interactive", "output_validator"),
    ],
)
def test_a_kattis_interactor_alone_sees_the_input(judge, problem, home):
    interactor = """import sys
n = int(open(sys.argv[1]).read())
print(1, n + 1, sep="\\n", flush=True)
exit(42 if sys.stdin.readline().strip() == str(2 * n + 2) else 43)"""
    files = {"data/secret/1.in": "20\n", "data/secret/1.ans": "", f"{home}/a.py": interactor}
    folder = Folder(judge, files | {"problem.yaml": problem})
    folder.expect("AC", DOUBLES)
    report = folder.expect("WA", "input(); print(input())")
    assert report["tests"][0]["dialogue"] == "< 1\n< 21\n> 21\n"
    folder.expect("WA", "pass")
    folder.expect("RE", "exit(1)")
    assert folder.json("verify")["packages"][0]["rejects_spoiled"]


def kattis(judge, interactor):
    files = {"problem.yaml": "validation: custom interactive", "output_validators/v.py": interactor}
    return Folder(judge, files | {"data/secret/1.in": "", "data/secret/1.ans": ""})


ECHOED = """import sys
for n in "123":
    print(n, flush=True)
    if sys.stdin.readline().strip() != n:
        print(-1)
        exit(43)
exit(42)"""


@pytest.mark.parametrize(
    "source",
    [
        "import os\nwhile True: os.write(1, os.read(0, 2).replace(b'2', b'777') or b'0\\n')",
        "input(); print(1, flush=True); input(); print('777\\n' + '0\\n' * 10**5)",
        "input(); print(1, flush=True); input(); print('777\\n3')",
    ],
)
def test_the_dialogue_ends_with_what_was_rejected(judge, source):
    folder = kattis(judge, ECHOED)
    for _ in range(3):
        dialogue = folder.expect("WA", source)["tests"][0]["dialogue"]
        assert dialogue == "< 1\n> 1\n< 2\n> 777\n< -1\n"


@pytest.mark.sanitized
def test_very_many_lines_at_once(judge):
    folder = kattis(judge, "import sys; exit(42 if len(sys.stdin.readlines()) == 10**6 else 43)")
    folder.expect("AC", "print('1\\n' * 10**6, end='')")


@pytest.mark.parametrize("last_words", ["", "print('done', flush=True)"])
def test_a_look_for_more_output_is_no_sign_of_an_early_end(judge, last_words):
    interactor = f"""import sys
print(1, flush=True); input(); {last_words}
sys.stdin.read()
open(sys.argv[3] + "judgemessage.txt", "w").write("score too low")
exit(43)"""
    report = kattis(judge, interactor).expect("WA", "input(); print(2)")
    assert report["message"] == "the interactor says: score too low"


@pytest.mark.sanitized
def test_an_early_end_is_named_where_something_shows_it(judge):
    report = kattis(judge, ECHOED).expect("WA", "print(input())")
    assert report["message"].endswith("(the judge's last line got no reply)")
    folder = kattis(judge, ECHOED.replace("print(-1)", "sys.stderr.write('Unexpected EOF')"))
    assert "had ended while the judge" in folder.expect("WA", None)["message"]


@pytest.mark.sanitized
def test_a_sample_may_be_only_a_dialogue(judge):
    folder = kattis(judge, ECHOED)
    files = {"1.interaction": "<1\n>1\n", "2.interaction": "<2\n", "2.in": "secret"}
    folder.add({f"data/sample/{name}": text for name, text in files.items()})
    assert folder.json("show")["examples"] == [{"dialogue": "<1\n>1\n"}, {"dialogue": "<2\n"}]
    report = folder.expect("AC", "for _ in range(3): print(input(), flush=True)")
    assert "partial" not in report and "sample" not in " ".join(report.get("warnings", []))


def test_plain_inputs_need_no_answers_beside_an_interactor(judge):
    files = {"problem.yaml": "checker: v.py\nvalidation: custom interactive", "v.py": ECHOED}
    folder = Folder(judge, files | {"1.in": ""})
    report = folder.expect("AC", "for _ in range(3): print(input(), flush=True)")
    assert ran(report) == [("1", "AC")]
