"""What a learner does in the page of `upsolve ui`."""
import subprocess
import sys

import pytest
from browser_extension import message
from browsing import HOSTILE
from conftest import PROGRAM, ROOT, upsolve
from judging import PYTHON, Marker, c, wait_until
from local_site import serving
from packages import DOUBLES
from page_steps import another_tab, code_in, judge_code, open_problem
from selenium.webdriver.common.keys import Keys
from shelves import commit, report_of, save_problem, save_short_problem, summing

WRONG = PYTHON.replace("abs(", "(")


def test_a_collection_is_added_and_its_problem_found_and_solved(page, site, judge):
    save_short_problem(judge, title="수열의 합")
    save_problem(judge, 10001, "다른 문제")
    page.open(site.url)
    page.wait_for(".choice", "Baekjoon")
    page.paste("fieldset input", commit(judge.folder / "shelf"))
    page.press(Keys.ENTER)
    page.wait_for(".notice", "2 problems")
    page.paste("#words", "1000")
    wait_until(lambda: page.each(".entry .title") == ["수열의 합", "다른 문제"])
    page.paste("#words", "수열의합")
    page.press(Keys.ENTER)
    page.wait_for("h1", "수열의 합")
    judge_code(page, summing(), "AC")
    page.press_with_control("k")
    page.wait_for(".entry", "수열의 합✓ solved")


def test_an_import_appears_while_the_page_is_open(page, site):
    page.open(site.url)
    page.wait_for(".entry")
    assert site.post(message(HOSTILE)) == 200
    page.wait_for(".entry", HOSTILE)
    page.click(".notice a")
    page.wait_for("h1", HOSTILE)
    assert page.copied_by(".texts .copy") == "3\n" and page.each("main img[src]") == []


def test_a_pasted_problem_is_read_and_judged(page, site):
    page.open(site.url + "#new")
    page.paste("[name=title]", "두 배")
    page.paste("[name=statement]", f"$1 \\le N \\le 9$\n{HOSTILE}")
    page.paste(".data", "4")
    page.paste(".pair :last-child .data", "8")
    page.click(".primary")
    page.wait_for(".katex", "1≤N≤9")
    assert HOSTILE in page.find(".prose").text
    judge_code(page, DOUBLES, "A partial result")


def test_a_packages_statement_has_its_picture_and_no_script(page, site, judge):
    judge.save("p/1.in", "1\n")
    judge.save("p/1.ans", "2\n")
    judge.save("p/a.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>')
    acting = '<p style="top:0" onclick="a()">$$$\\href{javascript:a()}{n}$$$<script>a()</script>'
    judge.save("p/statement.html", acting + '<img src="a.svg"><img src="https://page.example/b">')
    open_problem(page, site, "p")
    page.wait_for(".katex")
    wait_until(lambda: page.each(".prose img", "element.naturalWidth") == [7])
    assert page.each(".prose :is(script, a, [onclick])") == []


def test_hints_wait_to_be_opened(page, site):
    open_problem(page, site)
    hint = upsolve("show", "k-goodness", "--hint", "1").stdout
    start = " ".join(hint.partition("Hint 1 of")[2].split()[1:6])
    assert start not in page.find("main").text
    page.click("summary", "Hint 1")
    assert start in page.find("main").text


@pytest.mark.sanitized
def test_a_wrong_answer_is_shown_copied_run_and_kept(page, site, judge):
    open_problem(page, site)
    judge_code(page, WRONG, "WA")
    assert page.find("select").get_attribute("value") == "python"
    assert page.each("#result mark") == ["1", "-1"] and "missing-abs" in page.find("#result").text
    page.wait_for(".pictures .player")
    given = page.copied_by("#result .copy")
    page.click("#result button", "Keep as my test")
    page.wait_for(".notice", "own/")
    [test] = report_of(judge, "test", "list")["tests"]
    assert (test["input"], test["answer"]) == (given, "Case #1: 1\n")
    page.click("#result button", "Run on this input")
    page.wait_for(".printed", "Case #1: -1")
    page.click(".own-tests button", "Remove")
    page.driver.switch_to.alert.accept()
    wait_until(lambda: report_of(judge, "test", "list")["tests"] == [])


def test_a_crash_and_a_compile_error_are_marked_in_the_editor(page, site):
    open_problem(page, site, code=f"n = input()\nraise ValueError({HOSTILE!r})\n")
    page.click("#start-run")
    page.wait_for(".marked.error", "raise ValueError")
    page.wait_for(".printed", HOSTILE)
    judge_code(page, "#include <stdio.h>\nint main() {\n  missing;\n}\n", "CE")
    assert page.each(".marked.error") == ["  missing;"] and page.each("main img[src]") == []
    assert "main.cpp:3" in page.find("#result").text and "/typed/" not in page.find("#result").text


def test_a_slow_program_gets_its_plot_and_its_line(page, site, judge):
    slow = "print(sum(sum(row[:i + 1]) - sum(row[:i]) for i in range(n)))"
    open_problem(page, site, save_problem(judge))
    judge_code(page, f"n = int(input())\nrow = list(map(int, input().split()))\n{slow}\n", "TLE")
    assert page.each(".marked.warning") == [slow] and page.each(".plot .level.fault")
    assert "--" not in page.find("#result").text


def test_tests_appear_as_they_finish_and_a_judging_can_be_stopped(page, site):
    marker = Marker()
    code = c().replace("for (int t", f"if (cases != 3) {{ {marker.in_c} for (;;); }}\n  for (int t")
    open_problem(page, site, code=code)
    page.click("#start-judging")
    page.wait_for(".tests li", "ACsample/1")
    wait_until(marker.count)
    page.click("#stop")
    page.wait_for("#result p", "Stopped.")
    assert marker.count() == 0
    with another_tab(page):
        open_problem(page, site)
        page.click("#start-judging")
        wait_until(marker.count)
    wait_until(lambda: marker.count() == 0)


def test_only_the_start_of_a_large_output_is_laid_out(page, site):
    open_problem(page, site, code="print('123456789\\n' * 10**6, end='')")
    page.click("#start-run")
    page.wait_for(".printed", "the start of 10.0 MB")
    assert page.evaluate("document.body.textContent.length") < 100_000


@pytest.mark.sanitized
def test_a_file_is_judged_at_each_save_and_the_draft_stays(page, site, judge):
    file = judge.save("내 코드/a.py", WRONG)
    open_problem(page, site, code="my draft")
    page.click("#switch-source")
    page.click(".files button", "내 코드/")
    page.click(".files button", "a.py")
    page.wait_for("#result .outcome", "WA")
    file.write_text("1 / 0\n")
    page.wait_for("#result .outcome", "RE")
    assert page.each(".marked") == ["1 / 0"]
    page.click("#switch-source")
    assert code_in(page) == "my draft" and file.read_text() == "1 / 0\n"


def test_a_draft_survives_a_reload_and_a_restart(browser, judge):
    with serving(judge) as site:
        open_problem(browser, site, code="첫 줄")
        browser.driver.refresh()
        browser.wait_for(".cm-line", "첫 줄")
        site.process.kill()
        browser.wait_for(".notice", "upsolve has stopped")
        browser.paste(".cm-content", "typed while it was away")
    # The browser keeps that for the port, and then upsolve for any.
    for port in [site.port, 0]:
        with serving(judge, port=port) as again:
            open_problem(browser, again)
            assert code_in(browser) == "typed while it was away"
    browser.driver.get("about:blank")


def test_a_tab_learns_of_anothers_code_and_can_take_it(page, site):
    open_problem(page, site, code="first")
    wait_until(lambda: site.call("draft", id="k-goodness")["draft"]["code"] == "first")
    opened = site.call("draft", id="k-goodness")
    theirs = opened["draft"] | {"code": "theirs"}
    site.call("save", id="k-goodness", draft=theirs, base=opened["revision"])
    page.press(" and mine")
    page.click(".notice button", "Use that version")
    wait_until(lambda: code_in(page) == "theirs")
    page.click(".cm-content")
    page.press_with_control("z")
    assert code_in(page) == "first and mine"


@pytest.mark.sanitized
def test_attempts_are_compared_and_brought_back(page, site):
    open_problem(page, site)
    judge_code(page, "x = input()\n1 / 0\n", "RE")
    judge_code(page, "x = input()\n(\n", "CE")
    page.click("nav a", "History")
    page.click(".entry", "RE")
    page.wait_for("#attempts .outcome", "ZeroDivisionError")
    page.click(".attempts .entry", "#2")
    page.wait_for(".cm-deletedChunk", "1 / 0")
    assert page.each(".cm-changedLine") == ["("]
    page.click(".attempts .entry", "#1")
    page.wait_for("#attempts h2", "Attempt #1")
    page.click("#attempts button", "Put in the editor")
    wait_until(lambda: code_in(page) == "x = input()\n1 / 0\n")


def test_clicking_the_overview_moves_to_that_cell(page, site):
    open_problem(page, site, "rabbit-house")
    page.click("#run-tab")
    page.paste("#input", "1 61 61 9" + " 0" * (61 * 61 - 1))
    page.click(".explainer button")
    page.wait_for(".overview")
    page.show(".overview")
    page.find(".overview").click()
    page.wait_for(".legend", "the cell that you chose, (31, 31)")
    page.paste("[name=row]", "2")
    page.paste("[name=column]", "3")
    page.press(Keys.ENTER)
    page.wait_for("p.focus", "(2, 3) is at distance 3 from the peak")


def test_half_a_screen_is_used_by_keyboard_in_korean_and_in_the_dark(page, site):
    page.open(site.url, width=640, height=700)
    page.click("#switch-theme")
    page.click("#switch-language")
    page.wait_for(".entry", "K-좋은 문자열")
    assert page.each("html.dark[lang=ko]", "1") == [1]
    page.press("좋은", Keys.ENTER)
    page.wait_for(".tabs")
    page.press_with_control(Keys.ENTER)
    page.press("1 / 0")
    page.press_with_control(Keys.ENTER)
    page.wait_for("#result .outcome", "컴파일 에러")
    page.click("#result-tab")
    page.press(Keys.RIGHT)
    page.wait_for("#attempts h2", "시도 #1")
    assert page.each("html, .current", "element.scrollWidth - element.clientWidth") == [0, 0]


def test_the_benchmark_prints_its_table():
    words = [ROOT / "bench/ui.py", "--problems=20", "--rounds=1", "--upsolve", PROGRAM]
    assert "a search of 20" in subprocess.check_output([sys.executable, *words], text=True)
