"""Outputs that differ only in letter case, spacing or precision. All advice is followed."""
import json
import re

import pytest
from packages import Folder, google, prints

NEW = "problem_format_version: 2025-09\n"


def one_test(judge, answer, files=None, home="."):
    return Folder(judge, {f"{home}/1.in": "", f"{home}/1.ans": answer} | (files or {}))


def check(folder, output, home="."):
    return folder.json("check", f"p/{home}/1.in", "-", stdin=output, status=None)


def set_key(file, key, line):
    lines = file.read_text().splitlines() if file.exists() else []
    file.write_text("\n".join([old for old in lines if not old.startswith(f"{key}:")] + [line]))


def follow(judge, advice):
    line, key, file = re.search(r"put `((\w+): .*?)` in ([^\s,]+)", advice).groups()
    set_key(judge.folder / file, key, line)
    for key, file in re.findall(r"take `(\w+)` out of (\S+)", advice):
        set_key(judge.folder / file, key, "")


def test_a_tolerance_changes_nothing_else(judge):
    flags = {"problem.yaml": "validator_flags: float_tolerance 1e-6"}
    folder = one_test(judge, "YES 1000000 0.5 2\n", flags)
    assert check(folder, "YES 1000000 0.5000001 2.000")["verdict"] == "AC"
    assert check(folder, "Yes 1000000 0.5 2")["verdict"] == "WA"
    assert check(folder, "YES 1000001 0.5 2")["verdict"] == "WA"


@pytest.mark.sanitized
@pytest.mark.parametrize(
    "flags, answer, output, said",
    [
        (None, "YES\n", "Yes\n", "only in letter case. To allow that"),
        ("float_tolerance 1e-3", "YES 0.5\n", "Yes 0.5001\n", "only in letter case."),
        ("case_sensitive", "YES\n", "Yes\n", "only in letter case."),
        (None, "0.50\n", "0.5\n", "only in precision. If the problem allows an error of 1e-6"),
        (None, "0.5 0.333333\n", "0.50 0.333\n", "print more digits. If the problem allows"),
        (None, "1234567.891\n", "1.23457e+06\n", "an error of 1e-5"),
        (None, "2\n", "2.0\n", "only in precision"),
        ("float_absolute_tolerance 1e-9", "0.3333333333\n", "0.3333333\n", "print more digits"),
        (None, "No 1.0\n", "NO 1.00\n", "only in letter case and precision"),
        ("space_change_sensitive", "1 2\n", "1 2 \n", "only in spacing"),
        ("line_sensitive", "1 2\n", "1\n2\n", "only in spacing"),
    ],
)
def test_the_advice_for_a_rejection_works(judge, flags, answer, output, said):
    folder = one_test(judge, answer, flags and {"problem.yaml": f"validator_flags: {flags}"})
    message = check(folder, output)["message"]
    assert said in message
    follow(judge, message)
    assert check(folder, output)["verdict"] == "AC"
    assert check(folder, output + "x")["verdict"] == "WA"


@pytest.mark.parametrize(
    "answer, output",
    [
        ("YES 1\n", "Yes 2\n"),
        ("YES\n", "Yes Yes\n"),
        ("0.123456\n", "0.123556\n"),
        ("2.5\n", "2\n"),
        ("3\n", "3.004\n"),
        ("10000000\n", "10000001\n"),
        ("7\n", "07\n"),
    ],
)
def test_there_is_no_advice_where_more_than_the_form_differs(judge, answer, output):
    report = check(one_test(judge, answer), output)
    assert report["verdict"] == "WA" and "only" not in report["message"]


@pytest.mark.parametrize(
    "files",
    [
        {"problem.yaml": "validator_flags: case_sensitive"},
        {"problem.yaml": "", "data/testdata.yaml": "output_validator_flags: case_sensitive"},
        {
            "problem.yaml": "validator_flags: case_sensitive",
            "data/secret/testdata.yaml": "output_validator_flags: float_tolerance 1e-9",
        },
        {"problem.yaml": NEW, "data/secret/1.yaml": "output_validator_args: [case_sensitive]"},
        {"problem.yaml": NEW, "data/test_group.yaml": "output_validator_args: [case_sensitive]"},
        {"problem.yaml": NEW},
    ],
)
def test_the_advice_names_the_setting_that_counts_in_a_package(judge, files):
    folder = one_test(judge, "YES 0.33333\n", files, "data/secret")
    message = check(folder, "Yes 0.333\n", "data/secret")["message"]
    assert "case_insensitive" not in message  # Which the format's own tools lack.
    follow(judge, message)
    assert check(folder, "Yes 0.333\n", "data/secret")["verdict"] == "AC"


def test_advice_that_is_added_below_the_old_line_works_too(judge):
    old = "validator_flags: float_tolerance 1e-6\n"
    folder = one_test(judge, "YES\n", {"problem.yaml": old})
    folder.add({"problem.yaml": old + check(folder, "Yes\n")["message"].split("`")[1]})
    (warning,) = folder.expect("AC", prints("Yes\n"))["warnings"]
    assert "line 1" in warning and "given again" in warning


def test_google_gives_no_tolerance_to_a_whole_answer_so_none_is_advised(judge):
    report = Folder(judge, google()).expect("WA", prints("Case #1: 2.0\n"))
    assert "tolerance" not in report["message"]


@pytest.mark.sanitized
@pytest.mark.parametrize(
    "output, said",
    [
        ("*\n* *\n", "at the start of a line"),
        (" *\n*  *\n", "between words"),
        (" *  \n* *\n", "at the end of a line"),
        (" *\n* *  ", "at the end of a line"),
        (" * * *\n", "in its line breaks"),
        (" *\n\n* *\n", "in its line breaks"),
        ("\n *\n* *\n", "in its line breaks"),
    ],
)
def test_spacing_that_a_stricter_judge_refuses_is_one_warning(judge, output, said):
    folder = one_test(judge, " *\n* *", {"2.in": "", "2.ans": " *\n* *\n"})
    (warning,) = folder.expect("AC", prints(output))["warnings"]
    assert f"spacing differs from the answer's {said}" in warning
    follow(judge, warning)
    folder.expect("WA", None)
    folder.expect("AC", prints(" * \n* *\n\n"))


@pytest.mark.parametrize("output", [" *\n* *", " * \n* * \n\n", " *\r\n* *\r\n"])
def test_spacing_at_the_ends_of_lines_is_no_warning(judge, output):
    assert not one_test(judge, " *\n* *\n").expect("AC", prints(output)).get("warnings")


def test_a_package_that_lets_letter_case_pass_says_so(judge):
    folder = one_test(judge, "YES\n", {"problem.yaml": "limits: {time_limit: 9}"}, "data/secret")
    (warning,) = folder.expect("AC", prints("Yes\n"))["warnings"]
    follow(judge, warning)
    folder.expect("WA", None)


def test_letter_case_that_the_user_allowed_is_no_warning(judge):
    folder = one_test(judge, "YES\n", {"problem.yaml": "validator_flags: case_insensitive"})
    assert not folder.expect("AC", prints("Yes\n")).get("warnings")


@pytest.mark.sanitized
@pytest.mark.parametrize(
    "output, column, message",
    [
        ("x\n한 2 3 4 5 6 0 8\n", 13, 'word 7: expected "7", found "0"'),
        ("x\n0 2 3 4 5 6 7 8\n", 1, 'word 1: expected "한", found "0"'),
        ("x\n한 2 3 4 5 6 7\n", 14, 'word 8: expected "8", found the end of the output'),
        ("x\n한 0\n", 3, 'expected "2", found "0"'),
    ],
)
def test_a_word_in_a_long_line_has_its_number(judge, output, column, message):
    report = check(one_test(judge, "x\n한 2 3 4 5 6 7 8\n"), output)
    assert (report["line"], report["column"], report["message"]) == (2, column, message)


def stress(judge, got, expected, *more):
    judge.save("a.py", prints(got))
    judge.save("b.py", prints(expected))
    words = ["stress", "a.py", "--against", "b.py", "--input", "-", "--json", *more]
    return json.loads(judge.command(*words, stdin="1\n", status=None).stdout)


@pytest.mark.parametrize(
    "got, expected", [("Yes", "YES"), ("0.333", "0.3333333"), ("2.0", "2"), ("no 0.67", "NO 0.666")]
)
def test_the_advice_in_stress_works(judge, got, expected):
    options = stress(judge, got, expected)["message"].split(", use ")[1].split()
    assert stress(judge, got, expected, *options)["verdict"] == "AC"


def test_advice_is_not_followed_by_a_doubt(judge):
    one_test(judge, "YES\n")
    judge.save("a.py", prints("Yes\n"))
    assert "No cause" not in judge.command("judge", "p", "a.py", status=1).stdout


def test_a_tolerance_in_stress_leaves_whole_numbers_exact(judge):
    assert stress(judge, "10001", "10000", "--tolerance", "1e-3")["verdict"] == "WA"


def test_stress_can_refuse_other_spacing_and_so_does_its_replay(judge):
    report = stress(judge, "1\n2", "1 2", "--exact-lines")
    assert "leave out --exact-lines" in report["message"]
    assert "--exact-lines" in report["diagnosis"]["replay"]
