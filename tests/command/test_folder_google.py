"""The quirks of Google's archive, on packages of our own."""
import pytest
from conftest import not_sanitized
from packages import Folder, cases, google, needs_python2, page, prints, ran, scores

DOUBLES = cases("2 * n")
SPLITS = cases("1, 2 * n - 1")
SPLITS_BADLY = cases("1, n")
SAMPLE = "problem_statement/twice_sample_ts{}_{}put.txt"

# Either Python reads this. It leaves the reason to reject in `fault`.
FINDS_FAULT = """import sys
n = int(open(sys.argv[1]).read().split()[1])
assert open(sys.argv[3]).read().startswith("Case #1:")
words = open(sys.argv[2]).read().split()[2:]
is_right = all(word.isdigit() for word in words) and sum(map(int, words)) == 2 * n
fault = "" if is_right else "Case #1: bad sum"
"""
REJECTS = FINDS_FAULT + "if fault:\n  {}\n  sys.exit(1)\n"
WRITES_STATUS = FINDS_FAULT + (
    "open(sys.argv[4], 'w').write(\n"
    "  f'status: INVALID\\nstatus_message: \"{fault}\"' if fault else 'status: VALID')"
)

COCOLIB_CPP = """#include "some/where/cocolib/cc/reader.h"
using namespace cocolib;
struct Sums : StreamingCustomJudge<int, std::vector<int>> {
  int ReadCaseInput(LenientReader& in) override { return in.ReadL(Int); }
  std::vector<int> ReadCaseOutput(const int&, LenientReader& in) override {
    return in.ReadL(List(Int("part", 1, 1 << 30), 2));
  }
  void JudgeCase(const int& n, const std::vector<int>&, const std::vector<int>& parts) override {
    Assert(parts[0] + parts[1] == 2 * n, "bad ", "sum");
  }
};
COCOLIB_MULTIPLE_CASES_MAIN(Sums)"""

COCOLIB_JAVA = """import static cocolib.CustomJudgeInterface.wrongAnswer;
import cocolib.*;
import java.io.IOException;
public final class Sums implements CustomJudgeInterface<Integer, int[]> {
  public static void main(String[] files) { new Sums().runCustomJudgeMultipleCases(files); }
  public Integer readCaseInput(Reader in) throws IOException { return in.readInt(); }
  public int[] readCaseOutput(Integer n, Reader in) throws IOException {
    return in.readIntArray(2);
  }
  public void judgeCase(Integer n, int[] answer, int[] parts) throws WrongAnswerException {
    if (parts[0] + parts[1] != 2 * n) wrongAnswer("bad %s", "sum");
  }
}"""

PRINTS_TOO_SOON = """#include <fstream>
#include <iostream>
#include <vector>
using namespace std;
template <typename A, typename B>
ostream& operator<<(ostream& out, const pair<A, B>& both) {
  return out << both.first << both.second;
}
template <typename A>
ostream& operator<<(ostream& out, const vector<A>& all) {
  return out << all[0];
}
int main(int, char** files) {
  string label; int t, n, a = 0, b = 0;
  ifstream(files[1]) >> t >> n;
  ifstream(files[2]) >> label >> label >> a >> b;
  if (a + b == 2 * n) return 0;
  cerr << pair("Case #1: bad ", vector<string>{"sum"});
  return 1;
}"""


def checked(judge, name, source, answers=("1 1", "2 3999998")):
    files = google("validation: custom", answers)
    return Folder(judge, files | {f"output_validators/validator/{name}": source})


def test_sets_earn_their_points_and_integers_get_no_tolerance(judge):
    folder = Folder(judge, google())
    assert scores(folder.expect("AC", DOUBLES)) == (13, 13)
    assert scores(folder.expect("WA", cases("2 * n + (n > 1)"))) == (5, 13)
    assert folder.json("show")["title"] == "Twice 2: It's Back"


def test_decimals_get_it(judge):
    folder = Folder(judge, google(answers=("2.000000", "4e+06")))
    folder.expect("AC", cases("2 * n * 1.0000005"))
    assert "the tolerance is 1e-06" in folder.expect("WA", cases("2 * n * 1.00001"))["message"]
    folder.expect("WA", cases("'nan'"))


@pytest.mark.parametrize(
    "limits, seconds, megabytes",
    [
        ("Time limit: 7 seconds per test set.<br>Memory limit: 1GB.", [7, 7], 1024),
        ("Time\n limit (for the entire test set): <b>9</b>&nbsp;seconds.", [9, 9], 1024),
        ("Memory limit: 2 GB.<h4>Small dataset</h4>Time limit: 4 seconds."
         "<h4>Large dataset (Test set 2 - Hidden)</h4>Time limit: 2 minutes.", [4, 120], 2048),
        ("Time limit: 40 seconds per test set. (10 seconds per run.)", [40, 40], 1024),
        ("Time limit: TBD seconds.<br>Memory limit: 512 MB.", [30, 30], 512),
    ],
)
def test_limits_come_from_the_statement(judge, limits, seconds, megabytes):
    shown = Folder(judge, google() | {"problem_statement/problem.html": page(limits)}).json("show")
    assert [each["seconds"] for each in shown["test_sets"]] == seconds
    assert shown["memory_mb"] == megabytes and ("warnings" in shown) == ("TBD" in limits)


def test_an_input_in_parts(judge):
    folder = Folder(judge, google())
    whole = "data/secret/subtask2/1.in"
    (folder.path / whole).unlink()
    folder.add({f"{whole}.part00": "1\n20", f"{whole}.part01": "0000", f"{whole}.part02": "0\n"})
    assert scores(folder.expect("AC", DOUBLES)) == (13, 13)
    for gone in ["part02", "part00"]:
        (folder.path / f"{whole}.{gone}").unlink()
        assert f"{gone} is missing" in folder.expect("AC", None)["not_judged"][0]["message"]


@pytest.mark.parametrize("pointer", [None, "version https://git-lfs.github.com/spec/v1\n"])
def test_a_missing_set_is_not_judged_and_the_next_is(judge, pointer):
    folder = Folder(judge, google())
    file = folder.path / "data/secret/subtask1/1.in"
    file.write_text(pointer) if pointer else file.unlink()
    report = folder.expect("AC", DOUBLES)
    first, second = report["test_sets"]
    assert report["partial"] and scores(report) == (8, 13)
    assert first["judged"] is False and "verdict" not in first and second["verdict"] == "AC"
    assert "0/5  not judged" in folder.text(None).stdout


def test_samples_in_the_statements_folder_go_with_their_sets(judge):
    folder = Folder(judge, google())
    for number, n in [(1, 3), (2, 500)]:
        folder.add({SAMPLE.format(number, "in"): f"1\n{n}\n"})
        folder.add({SAMPLE.format(number, "out"): f"Case #1: {2 * n}\n"})
    report = folder.expect("WA", cases("2 * n % 100"))
    assert report["score"] == 5
    assert ran(report) == [
        ("sample/1", "AC"), ("secret/subtask1/1", "AC"), ("secret/subtask2/sample", "WA")
    ]


def test_a_sample_only_in_the_page_which_counts_only_with_other_failures(judge):
    table = '<pre class="io-content">1\n3\n\n </pre><pre class="io-content">Case #1: 6\n </pre>'
    folder = Folder(judge, google() | {"problem_statement/problem.html": page(more=table)})
    assert ran(folder.expect("AC", DOUBLES, "--samples")) == [("sample/1", "AC")]
    report = folder.expect("AC", cases("2 * n + (n == 3)"))
    assert report["score"] == 13 and "sample/1 failed" in report["warnings"][0]
    folder.expect("WA", None, "--samples")
    assert folder.expect("WA", cases("0"))["tests"][0]["expected"] == "Case #1: 6\n"


@pytest.mark.parametrize(
    "name, source",
    [
        pytest.param("judge.py", REJECTS.format("print >> sys.stderr, fault"), marks=needs_python2),
        ("judge.py", REJECTS.format("print(fault, file=sys.stderr)")),
        ("judge.py3", REJECTS.format("print >> sys.stderr, fault")),
        ("judge.py3", REJECTS.format("print(sys.stderr, fault)")),
        ("judge.py3", WRITES_STATUS),
        pytest.param("judge.cc", COCOLIB_CPP, marks=not_sanitized),
        pytest.param("Sums.java", COCOLIB_JAVA, marks=not_sanitized),
        pytest.param("judge.cpp", PRINTS_TOO_SOON, marks=not_sanitized),
    ],
    ids="python2 python3 half-converted misconverted status cocolib-cpp cocolib-java g++".split(),
)
def test_the_kinds_of_checker(judge, name, source):
    folder = checked(judge, name, source)
    assert scores(folder.expect("AC", SPLITS)) == (13, 13)
    report = folder.expect("WA", SPLITS_BADLY)
    assert report["message"] == "case 1: the checker says: bad sum" and report["score"] == 5
    assert report["tests"][-1]["expected"] == "Case #1: 2 3999998\n"
    folder.expect("WA", prints("Case #1: x"))


def test_without_python_2_it_says_how_to_get_it(judge):
    judge.env |= {"HOME": str(judge.root), "PATH": judge.path_with("bwrap", "python3")}
    folder = checked(judge, "judge.py", "print 'old'")
    assert "conda-forge python=2.7" in folder.expect("JE", SPLITS)["message"]


def test_a_placeholder_is_not_shown_as_the_answer(judge):
    folder = checked(judge, "judge.py3", REJECTS.format("pass"), answers=("Possible", "Possible"))
    folder.add({SAMPLE.format(1, "in"): "1\n1\n", SAMPLE.format(1, "out"): "Case #1: Possible\n"})
    assert len(folder.expect("AC", SPLITS)["tests"]) == 3
    test = folder.expect("WA", SPLITS_BADLY)["tests"][-1]
    assert "expected" not in test and test["got"] == "Case #1: 1 2000000\n"


def test_a_sample_that_the_checker_cannot_use_is_left_out(judge):
    folder = checked(judge, "judge.py3", REJECTS.format("pass"))
    folder.add({SAMPLE.format(1, "in"): "1\n1\n", SAMPLE.format(1, "out"): "Case #1: (a guess)\n"})
    report = folder.expect("AC", SPLITS)
    assert "partial" not in report and "sample/1 is not judged" in report["warnings"][0]


@pytest.mark.parametrize(
    "source, words",
    [
        ("raise KeyError('oops')", "KeyError: 'oops'"),
        ("exit('JUDGE_ERROR Case #1: Our output is incorrect')", "Our output is incorrect"),
        ("import sys; print('JUDGE_ERROR! oops', file=sys.stderr)", "oops"),
        ("exit(2)", "exit status 2"),
        ("unused = 'status: VALID'", "neither VALID nor INVALID"),
        ("pass", "accepts nonsense"),
        ("import sys; exit('Case #1:' not in open(sys.argv[2]).read())", "accepts nonsense"),
    ],
)
def test_a_checker_that_fails_or_accepts_anything_is_je(judge, source, words):
    assert words in checked(judge, "judge.py3", source).expect("JE", SPLITS)["message"]
