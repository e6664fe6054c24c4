"""The pages of `explain` and `judge`, in a browser."""
import json
import subprocess
import sys

import pytest
from browsing import Browser
from conftest import EXAMPLE, PROGRAM, ROOT, not_sanitized, upsolve
from judging import PYTHON, wait_until
from packages import DOUBLES, Folder, pairs
from selenium.webdriver.common.keys import Keys

PROBLEMS = json.loads(upsolve("list", "--json").stdout)["problems"]
HOSTILE = "</pre></script><img src=x onerror=alert(1)>&amp;\"'"


@pytest.fixture(scope="module")
def browser():
    browser = Browser()
    yield browser
    browser.driver.quit()


@pytest.fixture
def page(tmp_path, browser):
    """Where a test writes its page, which may then neither complain nor fetch."""
    path = tmp_path / "page.html"
    yield path
    assert browser.complaints() == []
    assert {url for url in browser.requests() if not url.startswith("data:")} == {path.as_uri()}


@pytest.fixture
def rabbits(browser, page):
    upsolve("explain", "rabbit-house", "--html", page, stdin=EXAMPLE)
    browser.open(page)
    return browser


def picture(browser):
    return browser.each(".player .cells > g", "element.getAttribute('class') + element.textContent")


def position(browser):
    return browser.find("output").text


def is_within_the_screen(browser):
    return browser.evaluate("document.documentElement.scrollWidth <= window.innerWidth")


@pytest.mark.parametrize("problem", [problem["id"] for problem in PROBLEMS])
@pytest.mark.parametrize("language", ["en", "ko"])
def test_every_step_goes_forward_and_back(browser, page, problem, language):
    words = ["explain", problem, "--example", "1", "--json", "--lang", language, "--html", page]
    words += ["--case", {"crosses": "1", "checksum": "2"}.get(problem, "3")]
    captions = json.loads(upsolve(*words).stdout)["steps"]
    browser.open(page, width=360, height=640)
    assert browser.find("html").get_attribute("lang") == language
    pictures = [picture(browser)]
    for caption in captions:
        browser.press(Keys.RIGHT)
        assert browser.find(".caption").text == caption
        pictures.append(picture(browser))
    assert len(set(map(tuple, pictures))) > len(captions) / 2
    for earlier in reversed(pictures[:-1]):
        browser.press(Keys.LEFT)
        assert picture(browser) == earlier
    assert is_within_the_screen(browser)


def test_buttons_and_keys_stop_at_the_ends(rabbits):
    rabbits.find(".back").click()
    assert position(rabbits) == "0 / 3"
    rabbits.find(".forward").click()
    assert picture(rabbits)[:3] == ["focus5", "changed4", "plain0"]
    assert rabbits.each(".now", "element.dataset.step") == ["1"]
    rabbits.press(Keys.END, Keys.RIGHT)
    assert position(rabbits) == "3 / 3"
    rabbits.find(".back").click()
    assert position(rabbits) == "2 / 3"
    rabbits.press(Keys.HOME)
    assert picture(rabbits)[:3] == ["plain5", "plain0", "plain0"]


def test_play_runs_to_the_end_and_a_step_pauses_it(rabbits):
    rabbits.press(Keys.SPACE)
    wait_until(lambda: position(rabbits) == "3 / 3")
    assert rabbits.find(".play").text == "Play"
    # In one script, so that no time passes between.
    labels = rabbits.driver.execute_script("""
        const play = document.querySelector('.play');
        play.click();
        const during = play.textContent;
        document.querySelector('.forward').click();
        return [during, play.textContent];""")
    assert labels == ["Pause", "Play"] and position(rabbits) == "2 / 3"


def test_a_cell_gives_its_reason_on_hover_and_on_focus(rabbits):
    rabbits.press(Keys.TAB, Keys.TAB)
    assert rabbits.find("#reason").text.startswith("(1, 1) stays at 5")
    rabbits.press(Keys.RIGHT)
    assert "5 - 1 = 4" in rabbits.find("#reason").text and position(rabbits) == "0 / 3"
    rabbits.press(Keys.ESCAPE, Keys.RIGHT)
    assert not rabbits.find("#reason").is_displayed() and position(rabbits) == "1 / 3"
    rabbits.hover(".cells > g:nth-child(3)")
    assert "5 - 2 = 3" in rabbits.find("#reason").text


def test_light_and_dark_follow_the_reader(rabbits, page):
    def paper():
        return rabbits.find("body").value_of_css_property("background-color")

    light = paper()
    rabbits.open(page, scheme="dark")
    assert paper() != light
    rabbits.find("#theme").click()
    assert paper() == light


def test_roles_differ_in_shape_as_well_as_colour(browser, page):
    upsolve("explain", "checksum", "--example", "1", "--case", "2", "--html", page)
    browser.open(page)
    shape = "['rx', 'strokeWidth', 'strokeDasharray'].map((key) => getComputedStyle(element)[key])"
    shapes = browser.each(".player .legend :not(.blank) > rect", shape)
    assert len(set(map(tuple, shapes))) == len(shapes) == 4


@pytest.mark.parametrize("problem", PROBLEMS, ids=lambda problem: problem["id"])
@pytest.mark.parametrize("size", ["largest drawn whole", "largest"])
def test_large_cases_stay_small_and_fit_a_phone(browser, page, problem, size):
    side = problem["test_sets"][-1]["max_size"] if size == "largest" else 26
    words = ["gen", problem["id"], "--family", "largest", "--size", str(side), "--cases", "1"]
    upsolve("explain", problem["id"], "--lang", "ko", "--html", page, stdin=upsolve(*words).stdout)
    assert page.stat().st_size < 2_000_000
    browser.open(page, width=360, height=640)
    browser.press(Keys.END)
    assert is_within_the_screen(browser)


def test_a_report_has_the_verdicts_and_the_explained_input(browser, page, judge):
    source = ROOT / "examples/k-goodness.py"
    judge.command("judge", "k-goodness", source, "--diagnose-for", "40", "--html", page, status=1)
    browser.open(page, width=360, height=640)
    text = browser.find("main").text
    for part in ["WA: Wrong answer", "sample/1", "of 20 s", "Why: missing-abs", "The right answer"]:
        assert part in text
    assert browser.each("td .bar") and is_within_the_screen(browser)
    browser.press(Keys.END)
    assert "Change letter" in browser.find(".caption").text


@not_sanitized
def test_a_report_has_the_growth_and_the_hot_lines(browser, page, judge):
    slow = "    for i in range(n): s.count('A') + sum(1 for j in range(n))\n"
    judge.save("slow.py", PYTHON + slow)
    words = ["slow.py", "--time-limit", "1.5", "--diagnose-for", "12", "--html", page]
    judge.command("judge", "k-goodness", *words, status=1)
    browser.open(page)
    assert len(browser.each(".plot .point")) >= 2
    assert "the limit: 1.5 s" in browser.find("main").text
    assert slow.rstrip() in browser.each(".listing tr.focus code")


@pytest.mark.parametrize("verdict", ["WA", "RE", "CE", "AC"])
def test_names_source_and_output_stay_text(browser, page, judge, verdict):
    name = "<b>&'\"한.py"
    body = {"WA": f"print({HOSTILE!r})", "RE": f"raise ValueError({HOSTILE!r})",
            "CE": f"({HOSTILE!r} 1", "AC": PYTHON}[verdict]
    judge.save(name, f"# {HOSTILE}\n{body}\n")
    judge.command("judge", "k-goodness", name, "--samples", "--html", page, status=None)
    browser.open(page)
    assert browser.find("main p").text.startswith(verdict)
    assert browser.driver.title.endswith(name) and f"# {HOSTILE}" in browser.each("code")
    assert browser.each("img, b") == [] and len(browser.each("script")) == 1
    if verdict in ["WA", "RE"]:
        assert any(HOSTILE in text for text in browser.each("pre"))


@not_sanitized
def test_the_benchmark_prints_its_table():
    words = [ROOT / "bench/pages.py", "dessert-cafe", "--rounds=1", "--upsolve", PROGRAM]
    assert "| dessert-cafe | 20 |" in subprocess.check_output([sys.executable, *words], text=True)


def test_a_folders_report_names_what_was_not_judged(browser, page, judge):
    Folder(judge, pairs(".", 1) | {"0.in": "0\n"}).text(DOUBLES, "--html", page)
    browser.open(page)
    assert "a partial result" in browser.find("main p").text
    assert any("0.ans" in text for text in browser.each("td"))
