"""A learner's own solved problems, choosing among them, and a study group's programs."""
import json

import pytest
from shelves import in_c, judged, report_of, save_short_problem, summing

BAEKJOON = "archive/백준/Silver/1000.\u2005수열의\u2005합"
PROGRAMMERS = "archive/프로그래머스/1/77.\u2005두\u2005배"
TWICE = ("<p>Return twice n.</p><p><strong>Example 1:</strong></p><pre><strong>Input:</strong> "
         "n = 2\n<strong>Output:</strong> 4</pre><p><strong>Constraints:</strong></p>"
         "<ul><li><code>1 &lt;= n &lt;= 10<sup>2</sup></code></li></ul>")
DOUBLING = "class Solution:\n    def twice(self, n):\n        return 2 * n\n"


def hub_readme(head, link, tags, statement):
    return f"# {head} \n\n[문제 링크]({link}) \n\n### 분류\n\n{tags}\n\n### 문제 설명\n\n{statement}\n"


@pytest.fixture
def archive(judge):
    table = ("<table><tr><th>n</th><th>result</th></tr><tr><td>2</td><td>4</td></tr></table>")
    files = {
        f"{BAEKJOON}/README.md": hub_readme(
            "[Silver IV] 수열의 합 - 1000", "https://www.acmicpc.net/problem/1000",
            "너비 우선 탐색, 수학", "<p>모든 수를 더한다.</p>"),
        f"{BAEKJOON}/합.c": summing("unsigned long long"),
        f"{PROGRAMMERS}/README.md": hub_readme(
            "[level 1] 두 배 - 77", "https://school.programmers.co.kr/learn/courses/30/lessons/77",
            "연습문제", "<p>n의 두 배를 return 하세요.</p><h5>제한사항</h5><ul><li>1 ≤ n ≤ 100</li></ul>"
            f"<h5>입출력 예</h5>{table}"),
        f"{PROGRAMMERS}/두 배.js": "function solution(n) { return n + n; }\n",
        "archive/0007-twice/README.md":
            f'<h2><a href="https://leetcode.com/problems/twice/">7. Twice</a></h2><h3>Easy</h3>'
            f"<hr>{TWICE}",
        "archive/0007-twice/0007-twice.py": DOUBLING,
        "archive/solution/0008.Again/README_EN.md":
            "---\ndifficulty: Hard\ntags:\n    - Math\n---\n<!-- problem:start -->\n\n"
            "# [8. Again](https://leetcode.com/problems/again)\n\n"
            f"<!-- description:start -->{TWICE}<!-- description:end -->\nThe method.\n",
        "archive/solution/0008.Again/Solution.py": DOUBLING,
    }
    for name, text in files.items():
        judge.save(name, text)
    judge.command("collection", "add", "archive")


def listed(judge, *words):
    return sorted(one["id"] for one in report_of(judge, "list", *words)["problems"])


@pytest.mark.parametrize("words, found", [
    (["1000번"], ["boj/1000"]), (["백준", "1000"], ["boj/1000"]), (["--tag", "bfs"], ["boj/1000"]),
    (["--level", "silver4"], ["boj/1000"]), (["--level", "easy"], ["leetcode/7"]),
    (["--tag", "math", "--level", "hard"], ["leetcode/8"]),
    (["https://leetcode.com/problems/twice/description/"], ["leetcode/7"]),
    (["https://school.programmers.co.kr/learn/courses/30/lessons/77?language=java"],
     ["programmers/77"])])
def test_list_finds_them(judge, archive, words, found):
    assert listed(judge, *words) == found


@pytest.mark.sanitized
@pytest.mark.parametrize("problem", ["programmers/77", "leetcode/7", "leetcode/8"])
def test_a_functions_entry_is_a_whole_problem(judge, archive, problem):
    found = judged(judge, "WA", problem, "def solution(n):\n    return n * n\n", name="a.py")
    assert found["diagnosis"]["input"] == "1\n"
    assert problem in listed(judge, "--unsolved")
    judged(judge, "AC", problem, "def solution(n):\n    return n << 1\n", name="a.py")
    assert problem not in listed(judge, "--unsolved")


def test_an_example_that_an_accepted_program_fails_alike_is_a_doubt(judge, archive):
    judge.save("archive/0007-twice/0007-twice.py", DOUBLING.replace("2 * n", "3 * n"))
    report = judged(judge, "AC", "leetcode/7", "def solution(n):\n    return 6\n", name="a.py")
    assert report["partial"] and "0007-twice.py does the same" in report["doubts"][0]["reason"]
    judged(judge, "WA", "leetcode/7", "def solution(n):\n    return 5\n", name="a.py")


def test_of_two_accepted_programs_that_differ_neither_is_blamed(judge, archive):
    squaring = "def solution(n):\n    return n * n\n"
    judge.save(f"{PROGRAMMERS}/두 배.py", squaring)
    report = judged(judge, "AC", "programmers/77", squaring, name="a.py")
    assert "has solved this problem prints the same" in report["doubts"][0]["reason"]


def test_a_program_is_never_its_own_reference(judge, archive):
    report = judged(judge, "AC", "leetcode/7", DOUBLING, name="a.py")
    assert not report.get("coverage", {}).get("answers_checked")


def test_an_entry_gives_testcase_acs_problem_its_statement_and_reference(judge, archive):
    save_short_problem(judge, correct_c=None)
    judge.command("collection", "add", "shelf")
    assert "모든 수를 더한다." in judge.command("show", "1000").stdout
    assert "unsigned long long" in judge.command("show", "1000", "--solution").stdout
    judged(judge, "WA", "1000", summing(last="sum += n == 2;"))


def test_a_backup_gives_its_samples_and_only_its_accepted_programs(judge):
    judge.save("backup/metadata.json", "{}")
    judge.save("backup/solved/1000/problem.json", json.dumps(
        {"title": "합", "description": "<p>더한다.</p>", "timeLimit": "3 초", "tags": ["수학"]}))
    judge.save("backup/solved/1000/problem.html",
               '<img src="/tier/7.svg"><pre id="sample-input-1">1\n5</pre>'
               '<pre id="sample-output-1">5</pre>')
    for number, result, source in [(1, "맞았습니다!!", summing()), (2, "틀렸습니다", in_c(""))]:
        judge.save(f"backup/submissions/1000/{number}.json", json.dumps({"result": result}))
        judge.save(f"backup/submissions/1000/{number}.c", source)
    judge.command("collection", "add", "backup")
    shown = report_of(judge, "show", "1000")
    assert (shown["level"], shown["tags"], shown["seconds"]) == ("Silver IV", ["수학"], 3)
    assert shown["examples"] == [{"input": "1\n5\n", "output": "5\n"}]
    assert judge.command("solve", "1000", stdin="2\n3 4\n").stdout == "7\n"


def test_a_problem_without_a_statement_shows_its_input_and_examples(judge):
    shown = report_of(judge, "show", save_short_problem(judge, sample_1_in=None, sample_1_out=None))
    assert shown["input"] == [{"name": "N", "limits": "1 to 9"},
                              {"name": "A", "limits": "0 to 99; repeated by N"}]
    assert len(shown["examples"]) == 2
    for one in shown["examples"]:
        assert int(one["output"]) == sum(map(int, one["input"].split()[1:]))


def test_gen_validate_and_solve_take_any_problem_with_that_part(judge):
    folder = save_short_problem(judge)
    made = judge.command("gen", folder, "--size", "4").stdout
    judge.command("validate", folder, stdin=made)
    judge.command("validate", folder, stdin="1\n100\n", status=1)
    assert int(judge.command("solve", folder, stdin=made).stdout) == sum(map(int, made.split()[1:]))
    bare = save_short_problem(judge, number=2000, correct_c=None)
    assert "reference" in judge.command("solve", bare, stdin=made, status=2).stderr


@pytest.mark.sanitized
def test_a_group_is_judged_into_one_table_and_stays_out_of_the_history(judge):
    folder = save_short_problem(judge)
    for name, source in {"a/sum.c": summing(), "b.c": summing(last="sum += n == 2;"),
                         "c.c": "missing", "notes.md": ""}.items():
        judge.save(f"week/{name}", source)
    results = report_of(judge, "judge", folder, "week", status=1)["results"]
    assert [(one["source"], one["verdict"]) for one in results] == [
        ("week/a/sum.c", "AC"), ("week/b.c", "WA"), ("week/c.c", "CE")]
    assert report_of(judge, "history")["attempts"] == []
    table = judge.command("judge", folder, "week/b.c", "week/a/sum.c", status=1).stdout
    assert "week/b.c" in table and "week/a/sum.c" in table
