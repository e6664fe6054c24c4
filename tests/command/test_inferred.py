"""`infer`, and what `judge` and `stress --like` do with a format that nobody described."""
import json

import pytest

CASES = [[40, 10], [7, 7, 7], [5], [90, 13, 20, 1], [3, 60]]
STATEMENT = """Input
The first line has the number of test cases T (1 ≤ T ≤ 50). Each test case starts with a line with
an integer N (1 ≤ N ≤ 300). The next line has N integers A_i (1 ≤ A_i ≤ 1000).
"""
FORMAT = "T in 1..50\ncases T:\n    N in 1..300\n    A[N] in 1..1000\n"


def program(answer="sum(a)", label='f"Case #{case + 1}:", '):
    return ("for case in range(int(input())):\n    input()\n"
            f"    a = list(map(int, input().split()))\n    print({label}{answer})\n")


def input_of(cases):
    return f"{len(cases)}\n" + "".join(f"{len(a)}\n{' '.join(map(str, a))}\n" for a in cases)


@pytest.fixture
def sums(judge):
    judge.save("sums/1.in", input_of(CASES))
    judge.save("sums/1.ans", "".join(f"Case #{i}: {sum(a)}\n" for i, a in enumerate(CASES, 1)))
    judge.save("right.py", program())
    return judge


def report_of(judge, *words, status=1):
    return json.loads(judge.command(*words, "--json", status=status).stdout)


def judged(judge, source, *more, folder="sums", status=1):
    judge.save("mine.py", source)
    return report_of(judge, "judge", folder, "mine.py", *more, status=status)


@pytest.mark.sanitized
def test_what_is_printed_is_a_description_with_the_guesses_as_comments(sums):
    report = report_of(sums, "infer", "sums", status=0)
    assert report["has_cases"] and "A[N] in 1..90" in report["format"]
    printed = sums.command("infer", "sums").stdout
    assert printed.startswith(report["format"])
    assert report["guessed"] and all(f"# {guess}\n" in printed for guess in report["guessed"])
    sums.save("f.txt", printed)
    assert "5 cases" in sums.command("validate", "--format", "f.txt", "sums/1.in").stdout


@pytest.mark.sanitized
@pytest.mark.parametrize("name, statement", [
    ("statement.txt", STATEMENT),
    ("statement.txt", STATEMENT.replace("\n", "\r\n").encode("utf-16")),
    ("statement.md", STATEMENT),
    ("statement.md", "## " + STATEMENT.replace("1 ≤ N ≤ 300", r"$1 \le N \leq 300$")),
    ("statement.html", "<h2>Input</h2><p>" + STATEMENT[6:].replace("_i", "<sub>i</sub>")),
], ids=["text", "utf-16", "pasted", "markdown", "html"])
def test_a_statement_gives_names_and_limits(sums, name, statement):
    sums.save(name, statement)
    assert sums.command("infer", "sums/1.in", "--statement", name).stdout == FORMAT
    sums.save(f"sums/{name}", statement)
    assert sums.command("infer", "sums").stdout == FORMAT


@pytest.mark.sanitized
@pytest.mark.parametrize("content, said", [
    ("", "a.in: it is empty"),
    (b"\x7fELF\x00\x01\x02", "a.in: it is not text"),
    ("".join(" ".join(["word"] * (n * n % 17 + 1)) + "\n" for n in range(99)), "a.in: no layout"),
], ids=["empty", "binary", "prose"])
def test_an_input_without_structure_gets_a_message(judge, content, said):
    judge.save("a.in", content)
    assert said in judge.command("infer", "a.in", status=2).stderr


@pytest.mark.sanitized
def test_a_wrong_answer_is_shown_as_its_one_case(sums):
    report = judged(sums, program("sum(set(a))"))
    diagnosis = report["diagnosis"]
    assert (diagnosis["input"], diagnosis["legal_by"]) == ("1\n3\n7 7 7\n", "test")
    assert (diagnosis["expected"], diagnosis["got"]) == ("Case #1: 21\n", "Case #1: 7\n")
    assert "inferred" not in report


def test_lines_that_depend_on_each_other_are_not_taken_for_cases(judge):
    judge.save("totals/1.in", "4\n50\n10\n30\n20\n")
    judge.save("totals/1.ans", "50\n60\n90\n110\n")
    source = "t = 0\nfor _ in range(int(input())):\n    t += int(input())\n    print(t % 100)\n"
    assert judged(judge, source, folder="totals")["diagnosis"]["input"] == "4\n50\n10\n30\n20\n"


def test_a_crash_is_shrunk_and_the_report_says_what_was_guessed(sums):
    report = judged(sums, program("sum(a) + ([0] * 50)[max(a)]"))
    assert (report["diagnosis"]["input"], report["diagnosis"]["legal_by"]) == (
        "1\n1\n50\n", "inferred")
    assert report["inferred"]["guessed"]
    words = sums.command("judge", "sums", "mine.py", "--html", "r.html", status=1).stdout
    for shown in [words, (sums.folder / "r.html").read_text().replace("&gt;", ">")]:
        assert "format was inferred" in shown and "infer sums > sums/format.txt" in shown


def test_a_reference_is_enough_for_a_search_within_the_statement(sums):
    sums.save("sums/statement.txt", STATEMENT)
    report = judged(sums, program("sum(x % 700 for x in a)"), "--against", "right.py")
    assert (report["diagnosis"]["input"], report["inferred"]["format"]) == ("1\n1\n700\n", FORMAT)


def test_a_saved_description_is_used_from_then_on(sums):
    sums.save("sums/format.txt", FORMAT.replace("1..1000", "5..1000"))
    report = judged(sums, program("sum(x % 700 for x in a)"), "--against", "right.py")
    assert report["diagnosis"]["legal_by"] == "format" and "inferred" not in report
    assert report["warnings"] == []


def test_a_format_file_about_something_else_is_only_a_warning(sums):
    sums.save("sums/format.txt", "Please indent with tabs.\n")
    (warning,) = judged(sums, program(), status=0)["warnings"]
    assert "format.txt: line 1" in warning


def test_stress_needs_only_a_sample(sums):
    sums.save("mine.py", program("sum(set(a))"))
    report = report_of(sums, "stress", "mine.py", "--against", "right.py", "--like", "sums/1.in")
    assert (report["diagnosis"]["input"], report["diagnosis"]["legal_by"]) == (
        "1\n2\n1 1\n", "inferred")


def test_a_samples_sizes_are_not_called_the_limits(sums):
    sums.save("mine.py", program("sum(x % 700 for x in a)"))
    report = report_of(sums, "stress", "mine.py", "--against", "right.py", "--like", "sums",
                       "--runs", "70", "--for", "100", status=0)
    assert report["coverage"]["reached_limits"] is False and report["inferred"]["guessed"]


def test_like_is_not_combined_with_a_description(sums):
    sums.save("f.txt", FORMAT)
    said = sums.command("stress", "right.py", "--like", "sums", "--format", "f.txt", status=2)
    assert "--like" in said.stderr and "--format" in said.stderr


def test_a_missing_input_is_called_a_file(judge):
    said = judge.command("infer", "sample.in", status=2).stderr
    assert "sample.in" in said and "unknown problem" not in said
