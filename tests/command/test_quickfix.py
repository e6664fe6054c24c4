"""Findings for an editor, as the settings in the guide read them."""
import json
import re

import pytest
from conftest import ROOT
from packages import DOUBLES, Folder, pairs
from shelves import in_c


def vs_code_pattern():
    guide = (ROOT / "docs/guide.md").read_text()
    tasks = json.loads(re.search(r"```json\n(.*?)```", guide, re.S)[1])
    return tasks["tasks"][0]["problemMatcher"]["pattern"]


def findings(text):
    pattern = vs_code_pattern()
    matches = [re.search(pattern["regexp"], line) for line in text.splitlines()]
    parts = ["file", "line", "severity", "message"]
    return [tuple(match[pattern[part]] for part in parts) for match in matches]


@pytest.mark.parametrize(
    "name, source, line, words",
    [
        ("a.py", "n = 0\n1 // n", 2, "RE: ZeroDivisionError"),
        ("a.py", "print('a\\x1b\\nb')", 1, "WA: "),
        ("a.py", "n = 0\nn = (", 2, "SyntaxError"),
        ("my a.c", in_c("no_such_thing;"), 5, "no_such_thing"),
        ("A.java", "class A {\n  int a = b;\n}", 2, "cannot find symbol"),
    ],
    ids=range(5),
)
def test_a_failure_is_the_first_line_and_every_line_has_a_place(judge, name, source, line, words):
    Folder(judge, pairs("tests", 1))
    judge.save(name, source)
    output = judge.command("judge", "p", name, "--quickfix", status=1).stdout
    first = findings(output)[0]
    assert first[:3] == (name, str(line), "error") and words in first[3] and "\x1b" not in output


def test_the_input_and_a_pass_are_notes(judge):
    Folder(judge, pairs("tests", 7))
    judge.save("a.py", "print(1)")
    wrong = findings(judge.command("judge", "p", "a.py", "--quickfix", status=1).stdout)
    assert [one[3] for one in wrong[1:4]] == ["input: 7", "expected: 14", "got: 1"]
    judge.save("a.py", DOUBLES)
    right = findings(judge.command("judge", "p", "a.py", "--quickfix").stdout)
    assert right == [("a.py", "1", "note", "AC: Accepted")]


def test_run_puts_them_after_the_programs_own_errors(judge):
    judge.save("a.py", "print(1)\n[][0]")
    result = judge.command("run", "a.py", "--quickfix", status=1)
    assert result.stdout == "1\n"
    assert findings(result.stderr.splitlines()[-1])[0][:3] == ("a.py", "2", "error")
