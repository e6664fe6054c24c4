"""Inputs and answers side by side; and `list`, `show`, `check` and `verify` for any folder."""
import json
import xml.etree.ElementTree as xml

import pytest
from judging import unwrapped
from packages import DOUBLES, Folder, doubles_but, google, page, pairs, prints, ran


@pytest.mark.parametrize(
    "input_file, answer_file, name",
    [
        ("1.in", "1.ans", "1"),
        ("1.in", "1.out", "1"),
        ("A.IN", "A.OUT", "A"),
        ("test/sample-1.in", "test/sample-1.out", "test/sample-1"),
        ("sample_input.txt", "sample_output.txt", "sample_input"),
    ],
)
def test_the_layouts(judge, input_file, answer_file, name):
    folder = Folder(judge, {input_file: "4\n", answer_file: "8\n", "a.out": "\x7fELF"})
    report = folder.expect("AC", DOUBLES)
    assert ran(report) == [(name, "AC")] and "score" not in report
    assert report.get("partial", False) == ("sample" in name)
    assert folder.expect("WA", prints("9"))["message"] == 'line 1: expected "8", found "9"'


def test_samples_come_first_then_numbers_in_order_until_a_failure(judge):
    folder = Folder(judge, pairs(".", 2, 10, 11) | {"sample.in": "1", "sample.out": "2"})
    report = folder.expect("RE", doubles_but({10: "1 / 0"}))
    assert ran(report) == [("sample", "AC"), ("2", "AC"), ("10", "RE")]
    assert ran(folder.expect("AC", None, "--samples")) == [("sample", "AC")]
    assert "Its input: p/10.in" in folder.text(None, status=1).stdout


def test_an_input_without_an_answer_is_named(judge):
    folder = Folder(judge, pairs(".", 1, 3) | {"2.in": "2\n"})
    report = folder.expect("AC", DOUBLES, "--junit", "r.xml")
    assert report["partial"] and ran(report) == [("1", "AC"), ("3", "AC")]
    assert report["not_judged"] == [{"name": "2", "message": "p/2.ans is missing"}]
    skipped = xml.parse(judge.folder / "r.xml").find(".//testcase[@name='2']/skipped")
    assert skipped.get("message") == "p/2.ans is missing"
    assert "a partial result" in folder.text(None).stdout


def test_nothing_to_judge_is_never_accepted(judge):
    folder = Folder(judge, {"notes.txt": ""})
    assert "has no tests" in folder.refusal()
    folder.add({"1.in": "1\n"})
    folder.expect("JE", DOUBLES)
    assert "has no samples" in folder.text(None, "--samples", status=2).stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_as_windows_saves_them(judge, encoding):
    files = {"1.in": "a\r\nb\r\n", "1.ans": "4\r\n", "problem.yaml": "name:\u00a0둘\r\n"}
    folder = Folder(judge, {name: text.encode(encoding) for name, text in files.items()})
    folder.expect("AC", "print(len(open(0, 'rb').read()))")
    assert folder.json("show")["title"] == "둘"


@pytest.mark.parametrize("encoding", ["utf-8", "cp949", "utf-16"])
def test_korean_tests_and_statements_in_any_encoding(judge, encoding):
    files = {"1.in": "가\u3000나\r\n", "1.ans": "나 똠\r\n", "problem.md": "두 수를 더하라."}
    folder = Folder(judge, {name: text.encode(encoding) for name, text in files.items()})
    folder.expect("AC", "print(input().split(' ')[1], '똠')")
    assert folder.json("show")["statement"] == "두 수를 더하라."
    assert folder.json("check", "p/1.in", "p/1.ans")["verdict"] == "AC"


@pytest.mark.parametrize("encoding", ["utf-8", "latin-1", "utf-16"])
def test_no_break_spaces_from_a_web_page(judge, encoding):
    files = {"1.in": "1\xa0a\n", "1.ans": "1\xa0a\xa0\n", "problem.md": "\xa0" * 4 + "#.#"}
    folder = Folder(judge, {name: text.encode(encoding) for name, text in files.items()})
    folder.expect("AC", "assert open(0, 'rb').read() == b'1 a\\n'; print('1 a')")
    assert folder.json("show")["statement"] == "#.#"


def test_letter_case_and_decimals_are_exact_until_problem_yaml_says_otherwise(judge):
    folder = Folder(judge, {"1.in": "", "1.ans": "Yes 0.50 1000000\n"})
    assert "letter case" in folder.expect("WA", prints("YES 0.50 1000000"))["message"]
    assert "float_tolerance" in folder.expect("WA", prints("Yes 0.5 1000000"))["message"]
    folder.add({"problem.yaml": "validator_flags: float_tolerance 1e-6\nlimits: {time_limit: 2}"})
    assert folder.expect("AC", None)["test_sets"][0]["time_limit_seconds"] == 2
    folder.expect("WA", prints("Yes 0.5 1000001"))
    folder.add({"problem.yaml": "time_limit: 2"})
    assert 'no key "time_limit"' in folder.expect("WA", None)["warnings"][0]


def test_the_lines_shown_are_those_that_differ(judge):
    lines = [f"{n}\n" for n in range(1, 101)]
    folder = Folder(judge, {"1.in": "", "1.ans": "".join(lines)})
    test = folder.expect("WA", prints("".join(lines).replace("50", "x")))["tests"][0]
    assert test["expected"].startswith("48\n49\n50\n") and test["got"].startswith("48\n49\nx\n")


def test_a_file_that_is_too_large_is_not_read(judge):
    folder = Folder(judge, pairs(".", 1, 2))
    with open(folder.path / "2.in", "wb") as sparse:
        sparse.truncate(2 << 30)
    assert "at most 1024 MB" in folder.expect("AC", DOUBLES)["not_judged"][0]["message"]


def test_names_stay_text(judge):
    files = {"\x1b[2J.in": "1", "\x1b[2J.ans": "3", "problem.yaml": 'name: "\\e[2J"'}
    folder = Folder(judge, files)
    results = [judge.command(word, "p") for word in ["list", "show", "verify"]]
    for result in [folder.text(DOUBLES, status=1), *results]:
        assert result.stdout and "\x1b" not in result.stdout + result.stderr


def test_a_built_in_name_is_never_a_folder(judge):
    Folder(judge, pairs(".", 1), "k-goodness")
    judge.expect("WA", "a.py", prints("2"))
    judge.expect("AC", "a.py", None, problem="./k-goodness", samples=False)
    assert "is not a folder" in judge.run("a.py", None, problem="./gone", status=2).stderr


def test_check_and_input_find_the_answer(judge):
    folder = Folder(judge, pairs(".", 1, 2))
    assert folder.json("check", "p/2.in", "-", stdin="4")["verdict"] == "AC"
    judge.save("copy.txt", "2\r\n")
    report = folder.json("check", "copy.txt", "-", stdin="\n 5", status=1)
    assert (report["verdict"], report["line"], report["column"]) == ("WA", 2, 2)
    judge.save("mine.in", "7")
    error = folder.json("check", "mine.in", "-", stdin="14", status=2)["error"]
    assert "answer is not known" in error["message"]
    judge.save("mine.ans", "14")
    assert folder.json("check", "mine.in", "-", stdin="14")["verdict"] == "AC"
    assert ran(folder.expect("AC", DOUBLES, "--input", "mine.in")) == [("input", "AC")]


@pytest.mark.parametrize(
    "search, found",
    [
        ([], ["2020/week3/d", "a", "b", "c"]),
        (["--name", "steed 2 cruise"], ["a"]),
        (["--year", "2017"], ["a", "b"]),
        (["--year", "2020", "--round", "week3"], ["2020/week3/d"]),
        (["--round", "1B"], ["a"]),
        (["--round", "b"], ["c"]),
        (["--round", "qual", "--year", "2017"], ["b"]),
        (["--round", "2"], []),
    ],
)
def test_list(judge, search, found):
    files = {
        "a/problem.yaml": "name: Steed 2: Cruise Control\nsource: Code Jam 2017 - Round 1B",
        "b/problem.yaml": "source: Code Jam 2017 - Qualification Round",
        "c/problem.yaml": "name: {en: Hex}\nsource: [{name: Kick Start 2013 - Round B}]",
    }
    folder = Folder(judge, files | pairs("2020/week3/d/test", 1))
    (folder.path / "2020/loop").symlink_to("..")
    listed = folder.json("list", *search)["problems"]
    assert [problem["folder"] for problem in listed] == [f"p/{name}" for name in found]


@pytest.mark.parametrize(
    "file, source",
    [
        ("problem.html", "<h3>Input</h3><p>1 &le; <b>A<sub>i</sub></b>\n$$$\\le 10^{5}$$$</p>"),
        ("problem.en.tex", "\\section*{Input}\n$1 \\le \\mathbf{A}_i % hidden\n\\leq 10^5$"),
        ("problem.en.md", "## Input\n\n$1 \\le A_i \\le 10^5$"),
    ],
)
def test_show(judge, file, source):
    folder = Folder(judge, {"problem.yaml": "", f"problem_statement/{file}": source})
    folder.add(pairs("data/sample", 3) | pairs("data/secret", 4))
    shown = folder.json("show")
    assert shown["statement"] == "Input\n\n1 ≤ A_i ≤ 10^5"
    assert shown["examples"] == [{"input": "3\n", "output": "6\n"}]
    assert "input output 3 6" in unwrapped(judge.command("show", "p").stdout)


@pytest.mark.parametrize(
    "markdown, shown",
    [
        ("One\r\nline &amp; *more*,\r\n`a<b`.", "One line & more, a<b."),
        ("- one\n- two\n\nAfter.", "- one\n- two\n\nAfter."),
        ("3. three\n4. four", "3. three\n4. four"),
        ("|N|M|\n|-|-|\n|1|2|", "|N|M|\n|-|-|\n|1|2|"),
        ("|N|points|\n|---|---|\n|$10^3$|20|", "| N | points |\n| 10^3 | 20 |"),
        ("```\n#.*\n*.#\n```", "#.*\n*.#"),
        ("A grid:\n\n    #..#\n    ####", "A grid:\n\n#..#\n####"),
        ("$a_1 * b_1 * c$ and <N>", "a_1 * b_1 * c and <N>"),
        ("It costs $5.", "It costs $5."),
        ("It costs $5 and $6.", "It costs $5 and $6."),
        ("$5-$6, or 5$ and 6$", "$5-$6, or 5$ and 6$"),
        ("Pay $5 for $n \\le 9$, $2n$ or $ m $", "Pay $5 for n ≤ 9, 2n or m"),
        ("`$` is $x$\n\n    $.$.\n    .$", "$ is x\n\n$.$.\n.$"),
        ("\\$3 and $$a_1$$", "$3 and a_1"),
        ("See ![a tree](tree.png).\n\n{{nextsample}}", "See [tree.png]."),
    ],
)
def test_a_markdown_statement_keeps_its_words(judge, markdown, shown):
    folder = Folder(judge, {"problem.yaml": "", "problem_statement/problem.en.md": markdown})
    folder.add(pairs("data/secret", 4))
    assert folder.json("show")["statement"] == shown


@pytest.mark.parametrize(
    "tex, title",
    [
        ("% \\problemname{Old}\n\\problemname{Tom \\& \\emph{Jerry}\n $2$}", "Tom & Jerry 2"),
        ('\\problemname{V\\"arld}', "Va\u0308rld"),
        ("\\problemname{$\\aleph$}\n%% plainproblemname: Aleph", "Aleph"),
        ("\\problemname{}", "p"),
    ],
)
def test_a_title_from_the_statement(judge, tex, title):
    folder = Folder(judge, {"problem.yaml": "", "problem_statement/problem.en.tex": tex})
    assert folder.json("list")["problems"][0]["title"] == title
    folder.add({"problem.yaml": "name: Given"})
    assert folder.json("list")["problems"][0]["title"] == "Given"


@pytest.mark.parametrize("answer", ["123456789", "0", "-7", "1e400", "0.5"])
@pytest.mark.parametrize("tolerance", ["1e-6", "2"])
def test_verify_alters_an_answer_past_the_tolerance(judge, answer, tolerance):
    files = {"data/secret/1.in": "1", "data/secret/1.ans": answer}
    files["problem.yaml"] = f"validator_flags: float_tolerance {tolerance}"
    assert Folder(judge, files).json("verify")["packages"][0]["status"] == "ok"


def test_the_editorial_is_shown_only_when_asked(judge):
    folder = Folder(judge, google() | {"problem_statement/analysis.html": page("Add it to itself")})
    assert "itself" not in judge.command("show", "p").stdout
    assert "Add it to itself" in folder.json("show", "--editorial")["editorial"]


def test_verify_a_tree(judge):
    custom = google("validation: custom")
    checker = "output_validators/validator/custom_judge.py3"
    partial = google()
    del partial["data/secret/subtask2/1.in"]
    for name, files in {
        "broken": {"problem.yaml": "limits: [\n"},
        "fine": google(),
        "gullible": custom | {checker: "pass"},
        "partial": partial,
        "placeholder": custom | {checker: "exit('no')"},
        "stuck": custom | {checker: "1 / 0"},
    }.items():
        Folder(judge, files, f"tree/{name}")
    report = json.loads(judge.command("verify", "tree", "--json", status=1).stdout)
    broken, fine, gullible, partial, placeholder, stuck = report["packages"]
    assert not broken["loads"] and "problem.yaml: line 2" in broken["message"]
    assert fine["status"] == "ok" and fine["accepts_answers"] and fine["rejects_spoiled"]
    assert not gullible["judgeable"] and "accepts nonsense" in gullible["message"]
    assert partial["status"] == "partial" and partial["missing"] == ["secret/subtask2/1"]
    assert placeholder["status"] == "unproven" and placeholder["accepts_answers"] is False
    assert stuck["status"] == "failed" and "ZeroDivisionError" in stuck["message"]
    summary = report["summary"]
    assert (summary["loaded"], summary["complete"], summary["complete_and_judgeable"]) == (5, 4, 2)
    assert "정상" in judge.command("verify", "tree/fine", "--lang", "ko").stdout


@pytest.mark.parametrize("command, words", [
    ("solve", "p has no reference"), ("validate", "p has no validator"),
    ("gen", "p has no generator"), ("explain", "p is a folder, and `explain` works only for")])
def test_a_command_names_the_part_that_it_lacks(judge, command, words):
    assert words in Folder(judge, pairs(".", 1)).json(command, status=2)["error"]["message"]
