"""The page loses no work, and has no dead ends."""
import pytest
from conftest import ROOT
from judging import wait_until
from page_steps import code_in, judge_code, open_problem
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select
from shelves import report_of, save_problem, save_short_problem, summing

PROGRAMMERS = ROOT / "examples/programmers"
CODEFORCES = """A. Largest
time limit per test1 second
Print the largest of n integers.
Input
The first line has n (1 <= n <= 50).
The second line has n integers a_i (-100 <= a_i <= 100).
"""
FROM_ZERO = ("input()\nbest = 0\nfor x in input().split():\n    best = max(best, int(x))\n"
             "print(best)\n")
SORTING = "input()\nprint(sorted(map(int, input().split()))[-1])\n"


def paste_problem(page, site, statement, sample=None):
    page.open(site.url + "#new")
    page.paste("[name=title]", "Mine")
    page.paste("[name=statement]", statement)
    if sample:
        page.paste(".data", sample[0])
        page.paste(".pair :last-child .data", sample[1])
    page.click(".primary")
    page.wait_for("h1", "Mine")


def give_reference(page, code):
    page.click("#statement button", "Give one")
    page.paste("#reference .cm-content", code)
    page.click("#reference button", "Save")
    page.wait_for("#reference [role=status]", "Saved")


def value_of(page, selector):
    return page.find(selector).get_property("value")


def test_a_programmers_problem_goes_from_a_wrong_answer_to_its_fix(page, site):
    wrong = (PROGRAMMERS / "wrong/solution.py").read_text()
    paste_problem(page, site, (PROGRAMMERS / "statement.txt").read_text())
    give_reference(page, (PROGRAMMERS / "brute.py").read_text())
    judge_code(page, wrong, "WA")
    assert page.each("#code .marked")[0].strip() == "if score > cut:"
    question = page.copied_by("#result .toolbar .copy")
    assert wrong in question and "Expected\n```\n1\n```" in question
    page.click("#result button", "Run on this input")
    page.wait_for(".ran .fault", "does not fit")
    assert value_of(page, "[name=scores]") == f"[{value_of(page, '[name=cut]')}]"
    page.click("#result-tab")
    page.click(".fix summary")
    for words, code in [("Apply", wrong.replace(">", ">=")), ("Undo", wrong),
                        ("Apply", wrong.replace(">", ">="))]:
        page.click(".fix button", words)
        wait_until(lambda: code_in(page) == code)
    page.click(".fix button", "Judge again")
    page.wait_for("#result .outcome.right", "AC")


def test_a_codeforces_problem_gets_a_format_a_cause_and_steps(page, site):
    paste_problem(page, site, CODEFORCES, ("3\n1 5 2", "5"))
    give_reference(page, SORTING)
    assert "a[n] in -100..100" in value_of(page, "#format")
    page.paste("#format", "n in 1..3\na[n] in -7..-7")
    page.wait_for(".examples pre", "-7")
    page.click("#setup button", "Save the format")
    page.wait_for("#setup > .toolbar [role=status]", "Saved")
    judge_code(page, FROM_ZERO, "WA")
    assert "--" not in page.find("#result").text
    page.click("#result button", "Step through it")
    page.wait_for(".stepper .now", "best0")
    page.press(Keys.RIGHT)
    page.wait_for(".stepper .now", "-7")
    assert page.each("#code .marked") == ["for x in input().split():"]
    page.press(Keys.LEFT)
    page.wait_for(".stepper output", "1 /")


@pytest.mark.sanitized
def test_a_pasted_problem_is_corrected_and_deleted(page, site):
    paste_problem(page, site, CODEFORCES, ("1\n5", "4"))
    judge_code(page, SORTING, "WA")
    page.click("#setup-tab")
    page.click("#setup a", "Correct")
    page.paste(".pair :last-child .data", "5")
    page.click(".primary")
    page.wait_for(".tabs")
    judge_code(page, SORTING, "A partial result")
    page.wait_for(".outcome.partial")
    page.click("#setup-tab")
    page.click("#setup a", "Correct")
    page.click("button", "Delete")
    page.driver.switch_to.alert.accept()
    page.wait_for(".notice", "Deleted")
    assert [one for one in site.call("find", words="")["problems"]
            if one["source"] == "imports"] == []


def test_a_form_and_a_result_outlast_a_reload_and_a_change_of_language(page, site):
    page.open(site.url + "#new")
    page.paste("[name=statement]", "half typed")
    page.driver.refresh()
    page.wait_for("[name=statement]")
    assert value_of(page, "[name=statement]") == "half typed"
    open_problem(page, site)
    judge_code(page, "def f():\nreturn 1\n", "CE")
    assert page.each(".marked.error") == ["return 1"]
    page.click("#switch-language")
    page.wait_for("#result .outcome", "컴파일 에러")
    Select(page.find(".tools select")).select_by_value("cpp")
    page.wait_for("#result > .focus", "코드가 바뀌었습니다")
    assert page.each(".marked") == []


def test_replaced_code_stays_and_an_attempt_outlasts_its_folder(page, site, judge):
    judge.save("p/1.in", "1\n")
    judge.save("p/1.ans", "2\n")
    open_problem(page, site, "p")
    judge_code(page, "print(int(input()) * 3)  # wrong", "WA")
    page.paste(".cm-content", "never judged")
    page.click("#attempts-tab")
    page.click("#attempts button", "Put in the editor")
    wait_until(lambda: code_in(page) == "print(int(input()) * 3)  # wrong")
    page.driver.refresh()
    page.click("#shelf summary")
    page.wait_for("#shelf pre", "never judged")
    (judge.folder / "p").rename(judge.folder / "q")
    page.click("nav a", "History")
    page.click("a.entry[href*=attempt]")
    page.wait_for(".outcome", "WA")


def test_undo_after_closing_a_file_does_not_bring_the_file_in(page, site, judge):
    file = judge.save("a.py", "1 / 0\n")
    open_problem(page, site, code="my draft")
    page.click("#switch-source")
    page.click(".files button", "a.py")
    page.wait_for("#result .outcome", "RE")
    file.unlink()
    page.wait_for(".banner.gone")
    page.click("#switch-source")
    page.click(".cm-content")
    page.press_with_control("z")
    assert code_in(page) == "my draft"


def test_an_own_test_is_edited_in_place(page, site, judge):
    def kept():
        return [(one["name"], one["input"], one.get("answer"))
                for one in report_of(judge, "test", "list")["tests"]]

    judge.save("p/1.in", "1\n")
    judge.save("p/1.ans", "2\n")
    open_problem(page, site, "p", code="print(input())")
    page.click("#run-tab")
    page.paste("#input", "5")
    page.paste("#answer", "10")
    page.click("#run button", "Keep as a new test")
    page.wait_for(".own-tests code", "→ 10")
    page.click(".own-tests button", "own/1")
    page.click("#start-run")
    page.wait_for(".ran .fault", "does not fit")
    page.paste("#input", "6")
    page.wait_for("#run > .focus", "earlier input")
    page.click("#run button", "Save own/1")
    wait_until(lambda: kept() == [("own/1", "6\n", "10\n")])
    page.click("#answer")
    page.press_with_control("a")
    page.press(Keys.DELETE)
    page.click("#run button", "Save own/1")
    wait_until(lambda: kept() == [("own/1", "6\n", None)])


def test_advice_is_a_button(page, site, judge):
    open_problem(page, site, save_short_problem(judge), code=summing())
    Select(page.find(".tools select")).select_by_value("python")
    page.click("#start-judging")
    page.click(".advice button", "Judge it as C")
    page.wait_for("#result .outcome", "AC")


def test_problems_are_filtered_and_an_exact_title_comes_first(page, site, judge):
    save_problem(judge, 1000, "A+B")
    save_problem(judge, 1001, "A-B")
    judge.save("hub/1001/README.md", "# [Bronze V] A-B - 1001\n[문제 링크]()\n### 분류\n수학\n")
    judge.command("collection", "add", "shelf")
    judge.command("collection", "add", "hub")
    page.open(site.url)
    page.paste("#words", "A-B")
    wait_until(lambda: page.each(".entry .title")[:2] == ["A-B", "A+B"])
    Select(page.find("[name=tag]")).select_by_value("수학")
    wait_until(lambda: page.each(".entry .title") == ["A-B"])


def test_a_sample_leads_to_its_picture_whose_keys_work_at_once(page, site):
    open_problem(page, site, "rabbit-house", width=1280)
    page.click("#statement button", "Draw")
    page.wait_for(".ran", "The right answer to case 1")
    page.paste("#input", "1 1 4 9 0 0 0")
    page.wait_for("#run > .focus", "earlier input")
    page.click(".explainer button")
    page.wait_for(".ran .player")
    before = page.find(".ran .player").text
    page.press(Keys.RIGHT)
    wait_until(lambda: page.find(".ran .player").text != before)
    far = {"problem": "rabbit-house", "input": "1 1 1 5", "case": 99999999999, "got": ""}
    assert "1215752191" not in site.ending_of("explain", **far)["error"]
