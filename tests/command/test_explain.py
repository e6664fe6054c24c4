import json
import os
import pty
import re
import termios
import unicodedata

import pytest
from conftest import EXAMPLE, ROOT, upsolve

PROBLEMS = ["crosses", "dessert-cafe", "k-goodness", "l-shaped-plots", "rabbit-house", "checksum"]
SMALLEST = ["1 1\n*\n", "1\n1\n5\n", "1\n1 0\nA\n", "1\n1 1\n1\n", "1\n1 1\n0\n",
            "1\n1\n0\n0\n0\n0\n"]


def width(line):
    return sum(2 if unicodedata.east_asian_width(letter) == "W" else 1 for letter in line)


def test_draws_the_first_case_and_offers_the_others(example):
    text = upsolve("explain", "rabbit-house", example).stdout
    assert text.startswith("Rabbit House, case 1 of 2: the answer is 7\n")
    assert "1 [5] 0  0     1 [5]<4><3>    1  .  4  3     1 [A] A  A" in text
    assert "--case K" in text and "\x1b" not in text
    assert text == upsolve("explain", "rabbit-house", stdin=EXAMPLE).stdout
    assert "the answer is 0" in upsolve("explain", "rabbit-house", example, "--case", "2").stdout


def test_json_has_the_witness():
    result = json.loads(upsolve("explain", "rabbit-house", "--json", stdin=EXAMPLE).stdout)
    assert [result[key] for key in ["case", "case_count", "answer"]] == [1, 2, 7]
    assert result["witness"] == {"added": [[0, 4, 3]], "heights": [[5, 4, 3]],
                                 "peak_rows": [[1, 1, 1]], "peak_columns": [[1, 1, 1]]}
    assert len(result["steps"]) == 3
    result = json.loads(upsolve("explain", "k-goodness", "--json", stdin="1 4 0 ABBZ").stdout)
    assert result["witness"] == {
        "score": 1,
        "goal": 0,
        "differing_pairs": [{"front": 1, "back": 4}],
        "changes": [{"position": 4, "letter": "A"}],
    }


@pytest.mark.parametrize("problem", PROBLEMS)
def test_a_witness_is_the_same_in_both_languages_and_is_documented(problem):
    english, korean = (
        json.loads(upsolve("explain", problem, "--example", "1", "--json", "--lang", code).stdout)
        for code in ["en", "ko"]
    )
    assert english["witness"] == korean["witness"] and english["summary"] != korean["summary"]
    manual = (ROOT / "docs/json.md").read_text()
    assert all(f"`{name}`" in manual for name in english["witness"])


@pytest.mark.parametrize("problem, text", zip(PROBLEMS, SMALLEST))
def test_explains_a_case_of_one_cell(problem, text, tmp_path):
    result = upsolve("explain", problem, "--html", tmp_path / "a.html", stdin=text)
    answer = upsolve("solve", problem, stdin=text).stdout.split()[-1]
    assert result.stdout.splitlines()[0].endswith(f"the answer is {answer}")


@pytest.mark.parametrize("problem", PROBLEMS)
@pytest.mark.parametrize("columns", [40, 80])
def test_a_large_case_gets_a_window_that_fits(problem, columns):
    text = upsolve("gen", problem, "--size", "120", "--family", "largest", "--cases", "1").stdout
    lines = upsolve("explain", problem, "--lang", "ko", stdin=text,
                    env={"COLUMNS": str(columns)}).stdout.splitlines()
    assert max(map(width, lines)) <= columns and len(lines) < 250
    assert "그렸습니다" in "".join(lines)


def test_the_window_can_be_moved():
    text = upsolve("gen", "rabbit-house", "--size", "90", "--family", "largest").stdout
    shown = " ".join(upsolve("explain", "rabbit-house", "--at", "90,1", stdin=text).stdout.split())
    assert "Only rows 81 to 90 and columns 1 to" in shown


def test_the_chosen_cell_is_marked_and_worked_out():
    text = upsolve("explain", "l-shaped-plots", "--at", "2,3", stdin="1 4 4" + " 1" * 16).stdout
    words = " ".join(text.split())
    assert "{n} the cell that you chose, (2, 3)" in words and "{1}" in words
    assert "Halving rounds down. At (2, 3) that makes 0 Ls" in words


def test_checksums_total_accounts_for_the_steps_outside_the_window():
    text = upsolve("gen", "checksum", "--size", "30", "--family", "largest", "--cases", "1").stdout
    result = json.loads(upsolve("explain", "checksum", "--json", stdin=text).stdout)
    spent = 0
    for cost, total in re.findall(r"for (\d+)\. Spent so far: (\d+)", " ".join(result["steps"])):
        spent += int(cost)
        assert int(total) == spent
    assert spent == result["answer"] > 0


def test_checksums_order_tells_a_bought_cell_from_one_that_is_not_lost():
    text = upsolve("explain", "checksum", stdin="1 2 -1 -1 -1 -1 5 6 7 8 0 0 0 0").stdout
    assert text.count("<->") == 1


def test_steps_can_be_fewer_or_more():
    def count(*more):
        text = upsolve("explain", "l-shaped-plots", *more, stdin="1 4 4" + " 1" * 16).stdout
        return text.count("An L from")

    assert [count("--steps", "0"), count(), count("--steps", "99")] == [0, 12, 24]


def test_a_terminal_gives_its_width_and_gets_colour():
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 44))
    upsolve("explain", "rabbit-house", stdin=EXAMPLE, stdout=theirs, env={"TERM": "xterm"})
    os.write(theirs, b"END")
    shown = b""
    while not shown.endswith(b"END"):
        shown += os.read(ours, 1 << 16)
    assert b"\x1b[33m[5]\x1b[0m" in shown
    assert max(map(len, re.sub(r"\x1b\[\d+m", "", shown.decode()).splitlines())) <= 44


@pytest.mark.parametrize(
    "words, text, message",
    [
        (["--case", "3"], EXAMPLE, "there is no case 3: the input has 2 cases"),
        (["--case", "0"], EXAMPLE, "--case takes a whole number from 1"),
        (["--at", "3"], EXAMPLE, "--at takes a row and a column"),
        (["--at", "1,4"], EXAMPLE, "there is no cell (1, 4): the picture's last is (1, 3)"),
        (["--example", "2"], "", "rabbit-house has 1 example"),
        (["--example", "1", "-"], "", "--example cannot be combined with INPUT"),
        ([], "2\n1 1\n5\n1 1\nx\n", "line 5, column 1, case 2: expected a height"),
        ([], "1\n6000 6000\n", "expected at most 25000000 values in a case to explain"),
        (["--html", "/no/such/folder/a.html"], EXAMPLE, "cannot be written"),
    ],
)
def test_refuses_with_a_reason(words, text, message):
    result = upsolve("explain", "rabbit-house", *words, stdin=text, status=2)
    assert message in result.stderr and result.stdout == ""


def test_a_page_replaces_only_a_page(example, tmp_path):
    result = upsolve("explain", "rabbit-house", example, "--html", example, status=2)
    assert "is left alone" in result.stderr and example.read_text() == EXAMPLE
    page = tmp_path / "why.html"
    upsolve("explain", "rabbit-house", example, "--html", page)
    first = page.read_text()
    upsolve("explain", "rabbit-house", "--html", page, stdin="bad", status=2)
    assert page.read_text() == first
    upsolve("explain", "rabbit-house", example, "--html", page, "--case", "2")
    assert "case 2 of 2" in page.read_text()


def test_the_diagnosis_lays_a_programs_crosses_over_the_grid(judge):
    judge.save("a.py", "print('1\\n2 2 1')")
    text = judge.command("judge", "crosses", "a.py", "--diagnose-for", "40", status=1).stdout
    overlay = text.partition("What the program printed")[2].partition(" right answer: ")[0]
    assert "!*!  a star that no cross covers" in overlay
    assert " right answer: " in text and "Step by step" not in text


def test_a_list_is_called_only_one_of_the_right_answers():
    text = upsolve("explain", "crosses", "--example", "1").stdout
    assert text.startswith("Finding Crosses: one right answer is 2\n")
