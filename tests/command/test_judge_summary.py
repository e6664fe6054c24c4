"""The verdict, its words and the JUnit report agree, and claim no more than was run."""
import re
from xml.etree import ElementTree

import pytest
from conftest import ROOT
from judging import unwrapped
from packages import DOUBLES, Folder, doubles_but, pairs

LEGACY = {"problem.yaml": "name: Twice\n"}


def faults_in_junit(judge):
    root = ElementTree.parse(judge.folder / "r.xml").getroot()
    return len(root.findall(".//failure") + root.findall(".//error"))


@pytest.mark.parametrize(
    "files",
    [
        LEGACY | pairs("data/sample", 1),
        LEGACY | pairs("data/sample", 1) | {"data/secret/2.ans": "4\n"},
        pairs("samples", 1),
    ],
    ids=["no secret folder", "no secret input", "plain"],
)
def test_samples_alone_are_a_partial_result(judge, files):
    folder = Folder(judge, files)
    assert folder.expect("AC", DOUBLES)["partial"]
    text = folder.text(DOUBLES).stdout
    assert "Accepted" not in text and "no secret test" in text.splitlines()[-1]
    assert "맞았습니다" not in folder.text(DOUBLES, "--lang", "ko").stdout


def test_one_secret_test_makes_it_whole(judge):
    folder = Folder(judge, LEGACY | pairs("data/sample", 1) | pairs("data/secret", 2))
    assert "partial" not in folder.expect("AC", DOUBLES)


@pytest.mark.sanitized
def test_a_failure_that_does_not_count_is_none_in_junit(judge):
    files = LEGACY | pairs("data/sample", 1) | pairs("data/secret", 2)
    folder = Folder(judge, files | {"data/testdata.yaml": "grader_flags: ignore_sample\n"
                                                          "on_reject: continue\n"})
    report = folder.expect("AC", doubles_but({1: "print(0)"}), "--junit", "r.xml")
    assert report["tests"][0]["counts"] is False and faults_in_junit(judge) == 0
    folder.expect("WA", doubles_but({2: "print(0)"}), "--junit", "r.xml")
    assert faults_in_junit(judge) == 1


@pytest.mark.sanitized
def test_a_long_run_of_passed_tests_is_one_line(judge):
    folder = Folder(judge, pairs(".", *range(1, 13)))
    lines = folder.text(doubles_but({11: "print(0)"}), status=1).stdout.splitlines()
    assert re.match(r"AC +tests ×10 ", lines[0]) and re.match("WA +11 ", lines[1])


@pytest.mark.parametrize("most_cases, verdict, score", [(26, "AC", 44), (25, "TLE", 27)])
def test_points_follow_the_tests_of_the_contests_weight(judge, most_cases, verdict, score):
    """A right program that stalls on a long input with more than so many cases."""
    stall = f"""
#include <sys/stat.h>
#include <unistd.h>
static int stall = [] {{
  struct stat file;
  char head[5] = {{}};
  fstat(0, &file);
  pread(0, head, 4, 0);
  if (file.st_size > 30000000 && atoi(head) > {most_cases}) sleep(999);
  return 0;
}}();
"""
    source = next((ROOT / "tests/programs/checksum/right").glob("*.cpp")).read_text()
    report = judge.expect(verdict, "a.cpp", "#include <cstdlib>" + stall + source, "--time-limit",
                          6, "--junit", "r.xml", problem="checksum", samples=False)
    assert report["score"] == score and faults_in_junit(judge) == (verdict == "TLE")
    last = report["tests"][-1]
    assert last["name"] == ("set3/largest" if verdict == "AC" else "set3/largest-contest")
    assert last["verdict"] == "TLE"
    assert ("costs no points" in unwrapped(str(report["warnings"]))) == (verdict == "AC")
