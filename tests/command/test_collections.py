"""Adding collections, finding their problems, and reading their layouts."""
import shutil
import subprocess
from pathlib import Path

import pytest

from conftest import PROGRAM
from judging import unwrapped
from shelves import (HEAVY_ROW, commit, in_c, judged, report_of, save_library_problem, save_problem,
                     save_short_problem, summing)


def add(judge, *words):
    return report_of(judge, "collection", "add", *words)["collections"][0]


def names(judge):
    return [one["name"] for one in report_of(judge, "collection", "list")["collections"]]


def listed(judge, *words):
    return [one["id"] for one in report_of(judge, "list", *words)["problems"]]


@pytest.fixture
def shelf(judge):
    save_problem(judge)
    save_problem(judge, 1001, "A+B")
    save_problem(judge, 11001, "A-B")
    add(judge, "shelf")
    return judge.folder / "shelf"


@pytest.mark.sanitized
def test_a_folder_is_remembered_where_it_is_and_never_deleted(judge, shelf):
    before = sorted(shelf.rglob("*"))
    assert add(judge, "shelf") == {"name": "shelf", "folder": str(shelf), "problems": 3}
    assert names(judge) == ["shelf"]
    judged(judge, "AC", "1000", summing(), "--samples")
    judge.command("collection", "remove", "shelf")
    assert names(judge) == []
    assert sorted(shelf.rglob("*")) == before


@pytest.mark.parametrize("name", [
    "1000", "boj/1000", "shelf/boj/1000", "수열의 합", "수열의합", "boj.kr/1000",
    "testcase.ac/problems/1000", "https://Testcase.ac/problems/boj/1000", "testcase.ac/boj/1000/",
    "https://www.acmicpc.net/problem/1000", "http://acmicpc.net/problem/1000/?from=list#top",
])
def test_a_problem_is_named_by_number_title_or_url(judge, shelf, name):
    shown = report_of(judge, "show", name)
    assert (shown["problem"], shown["title"]) == ("boj/1000", "수열의 합")
    assert shown["link"] == "https://www.acmicpc.net/problem/1000"
    assert (shown["references"], shown["validators"]) == (["correct.c"], ["validator.cpp"])


@pytest.mark.sanitized
def test_a_name_that_fits_several_is_refused_with_them(judge, shelf):
    assert report_of(judge, "show", "a-b")["problem"] == "boj/11001"
    assert "choose one: boj/1001, boj/11001" in judge.command("show", "ab", status=2).stderr
    save_problem(judge, root="second")
    add(judge, "second")
    assert "shelf/boj/1000, second/boj/1000" in judge.command("show", "1000", status=2).stderr


def test_built_in_names_and_folders_with_tests_come_first(judge, shelf):
    save_problem(judge, 16924)
    assert report_of(judge, "show", "16924")["problem"] == "crosses"
    assert report_of(judge, "show", "boj/16924")["problem"] == "boj/16924"
    judge.save("1000/mine.c", summing())
    assert report_of(judge, "show", "1000")["problem"] == "boj/1000"
    judge.save("1000/1.in", "1\n")
    judge.save("1000/1.ans", "1\n")
    assert report_of(judge, "show", "1000")["format"] == "plain"


@pytest.mark.sanitized
def test_list_searches_by_number_and_title(judge, shelf):
    assert listed(judge, "1001") == ["boj/1001", "boj/11001"]
    assert listed(judge, "수열") == listed(judge, "--name", "의 합") == ["boj/1000"]
    assert len(listed(judge, "shelf")) == 3
    assert len(listed(judge)) == 6


@pytest.mark.sanitized
def test_changes_to_a_folder_show_without_an_update(judge, shelf):
    save_problem(judge, 2000)
    shutil.rmtree(shelf / "testcase/boj/1001")
    assert listed(judge, "shelf") == ["boj/1000", "boj/2000", "boj/11001"]
    save_problem(judge, 2000, "새 이름")
    assert report_of(judge, "show", "새 이름")["problem"] == "boj/2000"
    shutil.rmtree(shelf)
    assert "is gone" in judge.command("show", "2000", status=2).stderr


@pytest.mark.parametrize("name", ["1753", "boj/1753", "https://www.acmicpc.net/problem/1753"])
def test_an_unknown_number_says_how_to_add_a_collection(judge, name):
    assert "collection add testcase-ac" in judge.command("judge", name, "a.c", status=2).stderr


def test_a_number_that_testcase_ac_lacks_says_how_to_do_without(judge):
    save_problem(judge)
    add(judge, "shelf", "--name", "testcase-ac")
    judge.save("1753.c", summing())
    for words in [["1753", "1753.c"], ["boj.kr/1753", "1753.c"], ["1753.c"]]:
        said = judge.command("judge", *words, status=2).stderr
        assert "collection add" not in said and "lacks it" in said and "1753/1.in" in said


@pytest.mark.sanitized
def test_a_git_url_is_cloned_updated_and_removed(judge):
    save_problem(judge, root="remote.git")
    url = commit(judge.folder / "remote.git")
    clone = Path(add(judge, url)["folder"])
    assert clone == judge.root / "data/upsolve/collections/remote"
    save_problem(judge, 2000, root="remote.git")
    commit(judge.folder / "remote.git")
    judge.command("show", "2000", status=2)
    assert report_of(judge, "collection", "update")["collections"][0]["problems"] == 2
    judge.command("show", "2000")
    judge.command("collection", "remove", "remote")
    assert list(clone.parent.iterdir()) == []


def test_a_clone_with_the_users_work_is_kept(judge):
    save_problem(judge, root="remote")
    url = commit(judge.folder / "remote")
    notes = Path(add(judge, url, "--name", "mine")["folder"]) / "notes.txt"
    notes.write_text("to try")
    assert "not deleted" in judge.command("collection", "remove", "mine").stderr
    add(judge, url, "--name", "mine")
    assert notes.read_text() == "to try"


def test_what_cannot_be_added_leaves_nothing(judge, shelf):
    judge.save("empty/readme.txt", "")
    for words, cause in [
        ([(judge.folder / "none").as_uri()], "git failed"),
        ([commit(judge.folder / "empty")], "has no problems"),
        (["none"], "is not a folder, a git URL"),
        (["shelf", "--name", "../up"], "cannot be a collection's name"),
        (["empty", "--name", "shelf"], "already a collection shelf"),
        ([], "SOURCE is missing"),
    ]:
        assert cause in judge.command("collection", "add", *words, status=2).stderr
    assert names(judge) == ["shelf"]
    assert list((judge.root / "data/upsolve/collections").iterdir()) == []


@pytest.mark.sanitized
def test_the_list_of_version_1_is_read(judge):
    save_problem(judge)
    (judge.config.parent / "collections.yaml").write_text(
        f'version: 1\ncollections:\n  "old":\n    folder: "{judge.folder}/shelf"\n'
        '  "cloned":\n    url: "https://example.org/cloned.git"\n'
    )
    assert names(judge) == ["old", "cloned"]
    assert report_of(judge, "show", "old/boj/1000")["problem"] == "boj/1000"


@pytest.mark.sanitized
@pytest.mark.parametrize("text", ["version: 2\n", "collections: [", "collections: {a: {}}\n"])
def test_a_list_that_cannot_be_read_is_left_as_it_is(judge, text):
    save_problem(judge)
    file = judge.config.parent / "collections.yaml"
    file.write_text(text)
    assert "collections.yaml: line" in judge.command("collection", "add", "shelf", status=2).stderr
    assert file.read_text() == text
    judge.command("show", "crosses")


def test_collections_added_at_once_are_all_kept(judge):
    roots = [f"shelf{i}" for i in range(6)]
    for root in roots:
        save_problem(judge, root=root)
    adding = [
        subprocess.Popen([PROGRAM, "collection", "add", root], env=judge.env, cwd=judge.folder)
        for root in roots
    ]
    assert [process.wait() for process in adding] == [0] * len(roots)
    assert sorted(names(judge)) == roots


@pytest.mark.sanitized
def test_fixed_tests_run_in_order_with_answers_from_files_or_the_reference(judge):
    folder = save_problem(
        judge, validator_cpp=None, generator_small_c=None, testcase_2_txt="1\n7\n",
        singlegen_big_py="print(50000)\nprint(*[100000] * 50000)\n",
    )
    report = judged(judge, "WA", folder, summing("unsigned"))
    assert [one["name"] for one in report["tests"]] == [
        "sample_1", "testcase_2.txt", "singlegen_big.py"]
    assert report["tests"][-1]["expected"].strip() == "5000000000"


def test_a_slower_language_gets_baekjoons_allowance(judge):
    source = "input()\nprint(sum(map(int, input().split())))\n"
    folder = save_problem(judge, validator_cpp=None, generator_small_c=None, testcase_txt="1\n7\n")
    limits = judged(judge, "AC", folder, source, name="mine.py")["test_sets"][0]
    assert (limits["time_limit_seconds"], limits["memory_limit_bytes"] >> 20) == (5, 288)


def test_a_problem_without_input_is_one_test(judge):
    lacking = dict.fromkeys(["validator_cpp", "generator_small_c", "sample_1_in", "sample_1_out"])
    folder = save_problem(
        judge, more="outputOnly: true\n", correct_c=in_c('puts("Hello");'), **lacking)
    assert "partial" not in judged(judge, "AC", folder, in_c('puts("Hello");'))
    judged(judge, "WA", folder, in_c('puts("hello");'))


def test_a_special_judge_without_its_checker_accuses_nobody(judge):
    folder = save_problem(judge, more="isSpecialJudge: true\n")
    report = judged(judge, "AC", folder, summing(last="sum++;"), "--samples")
    assert report["partial"] and "without a checker" in report["doubts"][0]["reason"]


def test_a_checker_gets_outputs_trimmed_as_on_the_site(judge):
    strict = in_c(
        'char own[99] = "", right[99] = "";\n'
        'fread(own, 1, 98, fopen(words[2], "r")); fread(right, 1, 98, fopen(words[3], "r"));\n'
        'return strcmp(own, "6") != 0 || strcmp(right, "6") != 0;',
        top="#include <string.h>",
    ).replace("main(void)", "main(int, char** words)")
    folder = save_problem(judge, more="isSpecialJudge: true\n", checker_cpp=strict)
    judged(judge, "AC", folder, in_c('puts("6 \\n");'), "--samples")
    judged(judge, "WA", folder, in_c('puts("7");'), "--samples", "--no-diagnose")


def test_library_checkers_layout(judge):
    save_library_problem(judge)
    add(judge, "library")
    shown = report_of(judge, "show", "https://judge.yosupo.jp/problem/row_sum")
    assert shown["statement"] == "Statement\n\nPrint the sum of up to 100000 values a_i.\n\nN"
    assert shown["examples"] == [{"input": "2\n4 5\n", "output": "9\n"}]
    report = judged(judge, "AC", "Row Sum", summing())
    assert [one["name"] for one in report["tests"]] == [
        "example_00", "long_00", "long_01", "search"]
    assert report["coverage"]["reached_limits"]


@pytest.mark.sanitized
@pytest.mark.parametrize("old, new, cause", [
    ("timelimit = 2.0", "timelimit = ", "line 2"),
    ("timelimit = 2.0", "timelimit = -1", "`timelimit` must be"),
    ('"long.cpp"', '"../../../secret.in"', "must name a file in the problem's folder"),
    ("number = 2", "number = 99999999999", "`number` must be"),
])
def test_a_bad_info_toml_is_named(judge, old, new, cause):
    info = judge.folder / save_library_problem(judge) / "info.toml"
    info.write_text(info.read_text().replace(old, new))
    words = judge.command("show", info.parent, status=2).stderr
    assert "info.toml" in words and cause in words


def test_check_takes_an_answer_from_the_reference(judge, shelf):
    judge.save("own.txt", "2\n20 22\n")
    judge.command("check", "1000", "own.txt", "-", stdin="42\n")
    judge.command("check", "1000", "own.txt", "-", stdin="41\n", status=1)


def test_verify_tries_a_collections_programs(judge):
    save_short_problem(judge, validator_cpp=HEAVY_ROW, correct_two_c=summing("unsigned long long"),
                       rejected_c=summing("unsigned"))
    save_short_problem(judge, number=1001, rejected_not_c=summing())
    save_problem(judge, 1002, correct_c="not C")
    add(judge, "shelf")
    report = report_of(judge, "verify", "shelf", status=1)
    assert [one["status"] for one in report["packages"]] == ["ok", "unproven", "failed"]
    summary = report["summary"]
    assert summary["wrong_programs_caught"] == {"count": 1, "of": 2}
    assert summary["second_reference_accepted"] == {"count": 1, "of": 1}
    assert summary["small_inputs"] == summary["reached_limits"] == {"count": 2, "of": 2}


@pytest.mark.sanitized
def test_a_sample_follows_its_seed(judge):
    for number in range(12):
        judge.save(f"many/p{number}x/1.in", "1\n")
        judge.save(f"many/p{number}x/1.ans", "1\n")
    add(judge, "many")

    def drawn(seed):
        report = report_of(judge, "verify", "many", "--sample", "3", "--seed", seed)
        return [one["folder"] for one in report["packages"]]

    assert len(set(drawn("1"))) == 3
    assert drawn("1") == drawn("1") != drawn("2")
    assert "12 of 12 load" in unwrapped(judge.command("verify", "many", "--sample", "99").stdout)
