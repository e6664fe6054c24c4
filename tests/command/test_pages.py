"""The pages of `explain` and `judge`, in a browser."""
import itertools
import json
import subprocess
import sys

import pytest
from browsing import HOSTILE
from conftest import EXAMPLE, PROGRAM, ROOT, upsolve
from judging import PYTHON, wait_until
from packages import DOUBLES, Folder, pairs
from selenium.webdriver.common.keys import Keys
from shelves import in_c, save_problem, validator

PROBLEMS = json.loads(upsolve("list", "--json").stdout)["problems"]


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
    browser.open(page, height=1400)
    return browser


def picture(browser):
    return browser.each(".player .cells > g", "element.getAttribute('class') + element.textContent")


def position(browser):
    return browser.find("output").text


def large_case(problem, size):
    words = ["gen", problem, "--family", "largest", "--size", str(size), "--cases", "1"]
    return upsolve(*words).stdout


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
    browser.show(".player")
    pictures = [picture(browser)]
    for caption in captions:
        browser.press(Keys.RIGHT)
        assert browser.each(".caption") == [caption]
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
    given = large_case(problem["id"], side)
    upsolve("explain", problem["id"], "--lang", "ko", "--html", page, stdin=given)
    assert page.stat().st_size < 2_000_000
    browser.open(page, width=360, height=640)
    browser.show(".player")
    browser.press(Keys.END)
    assert is_within_the_screen(browser)


@pytest.mark.sanitized
def test_a_report_has_the_verdicts_and_the_explained_input(browser, page, judge):
    source = ROOT / "examples/k-goodness.py"
    judge.command("judge", "k-goodness", source, "--diagnose-for", "40", "--html", page, status=1)
    browser.open(page, width=360, height=640)
    text = browser.find("main").text
    for part in ["WA: Wrong answer", "sample/1", "of 20 s", "Why: missing-abs", "The right answer"]:
        assert part in text
    assert browser.each("td .bar") and is_within_the_screen(browser)
    browser.show(".player")
    browser.press(Keys.END)
    assert "Change letter" in browser.find(".caption").text


def test_a_report_has_the_growth_and_the_hot_lines(browser, page, judge):
    slow = "    for i in range(n): s.count('A') + sum(1 for j in range(n))\n"
    judge.save("slow.py", PYTHON + slow)
    words = ["slow.py", "--time-limit", "1.5", "--diagnose-for", "40", "--html", page]
    judge.command("judge", "k-goodness", *words, status=1)
    browser.open(page)
    assert len(browser.each(".plot .point")) >= 2
    assert "the limit: 1.5 s" in browser.find("main").text
    assert slow.rstrip() in browser.each(".listing tr.focus code")
    assert " gen k-goodness --test " in browser.each(".command pre")[-1]
    browser.open(page, width=360, height=640)
    assert browser.each(".listing .scroll", "element.scrollWidth <= element.clientWidth") == [True]


@pytest.mark.sanitized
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


def test_the_benchmark_prints_its_table():
    words = [ROOT / "bench/pages.py", "dessert-cafe", "--rounds=1", "--upsolve", PROGRAM]
    assert "| dessert-cafe | 20 |" in subprocess.check_output([sys.executable, *words], text=True)


def test_a_folders_report_names_what_was_not_judged(browser, page, judge):
    Folder(judge, pairs(".", 1) | {"0.in": "0\n"}).text(DOUBLES, "--html", page)
    browser.open(page)
    assert "a partial result" in browser.find("main p").text
    assert any("0.ans" in text for text in browser.each("td"))


def test_the_player_leaves_the_keys_alone_while_it_is_out_of_view(browser, page):
    upsolve("explain", "rabbit-house", "--example", "1", "--case", "3", "--html", page)
    browser.open(page, width=360, height=400)
    before = browser.each("output")
    browser.press(Keys.RIGHT, Keys.SPACE)
    wait_until(lambda: browser.evaluate("window.scrollY") > 0)
    assert browser.each("output") == before


def test_the_figure_follows_the_step_on_a_phone(browser, page):
    upsolve("explain", "k-goodness", "--html", page, stdin=large_case("k-goodness", 52))
    browser.open(page, width=360, height=400)
    browser.show(".player")
    is_uncovered = """(({x, y, width, height}) => element.contains(
        document.elementFromPoint(x + width / 2, y + height / 2)
    ))(element.getBoundingClientRect())"""
    for _ in range(26):
        browser.press(Keys.RIGHT)
        assert browser.each(".player .cells .focus", is_uncovered)[0]


def test_the_labels_of_edges_do_not_overlap(browser, page):
    rows = ["-1 -1 -1 -1"] * 4 + [f"99{i} 98{i} 97{i} 96{i}" for i in range(4)] + ["0 0 0 0"] * 2
    upsolve("explain", "checksum", "--html", page, stdin="1 4 " + " ".join(rows))
    browser.open(page, width=360, height=640)
    boxes = browser.each(".player .graph .cells text", "element.getBoundingClientRect().toJSON()")
    assert len(boxes) == 16
    for one, other in itertools.combinations(boxes, 2):
        assert abs(one["x"] - other["x"]) >= one["width"] or abs(one["y"] - other["y"]) >= 12


@pytest.mark.sanitized
def test_a_large_case_tells_of_at_and_marks_the_cell(browser, page):
    words = ["explain", "rabbit-house", "--at", "70,3", "--html", page]
    upsolve(*words, stdin=large_case("rabbit-house", 90))
    browser.open(page)
    assert "--at ROW,COLUMN" in browser.find(".elsewhere").text
    reasons = browser.each(".cells g:has(.ring)", "element.ariaLabel")
    assert reasons and all(reason.startswith("(70, 3) ") for reason in reasons)
    assert browser.each("p.focus") == reasons[:1]


def report_on(judge, page, files, source):
    for name, text in files.items():
        judge.save(f"p/{name}", text)
    judge.command("judge", "p", judge.save("a.py", source), "--html", page, status=1)


def test_a_long_input_is_copied_exactly_and_its_command_is_whole(browser, page, judge):
    given = "200\n" + " ".join(["0"] * 200) + "\n"
    report_on(judge, page, {"1.in": given, "1.ans": "1 " * 50 + "2\n"}, "print('1 ' * 51)")
    browser.open(page, width=360, height=640)
    assert browser.each(".texts pre")[0] == given == browser.copied_by(".texts .copy")
    assert browser.each("mark") == ["2", "1"]
    assert browser.each(".command pre", "element.scrollWidth <= element.clientWidth") == [True]


@pytest.mark.sanitized
@pytest.mark.parametrize(
    "described, given, selector, drawn",
    [
        ("N in 3..3\ntree N", "3\n1 2\n1 3\n", ".network > text", ["1", "2", "3"]),
        ("N in 2..2\ngraph N 3 directed multi loops, W in 7..7", "2\n1 2 7\n1 2 7\n2 2 7\n",
         ".weights text, .edges polygon", ["", "", "", "7", "7", "7"]),
        ('grid 2 2 of "#"', "##\n##\n", ".cells text", ["#"] * 4),
    ],
    ids=["tree", "graph", "grid"],
)
def test_a_described_input_is_drawn(browser, page, judge, described, given, selector, drawn):
    report_on(judge, page, {"1.in": given, "1.ans": "1\n", "format.txt": described}, "1 / 0")
    browser.open(page)
    assert browser.each(selector) == drawn


@pytest.mark.parametrize(
    "comment, ends, drawn", [("undirected", 2, "123"), ("ranges", 2, ""), ("edge lists", 3, "")]
)
def test_a_validators_pairs_are_drawn_only_as_edges(browser, page, judge, comment, ends, drawn):
    reads = f"""// {comment}
      int n = inf.readInt(3, 9); inf.readSpace(); int m = inf.readInt(1, 9); inf.readEoln();
      while (m--) {{
        inf.readInt(1, n); inf.readSpace(); inf.readInts({ends - 1}, 1, n); inf.readEoln();
      }}"""
    sample = "3 3\n" + "".join(" ".join(line[:ends]) + "\n" for line in ["123", "231", "312"])
    files = {"validator_cpp": validator(reads), "sample_1_in": sample, "sample_1_out": "0\n"}
    folder = save_problem(judge, correct_c=in_c('puts("0");'), generator_small_c=None, **files)
    judge.command("judge", folder, judge.save("a.py", "1 / 0"), "--html", page, status=1)
    browser.open(page)
    assert browser.each(".texts pre")[0].startswith("3 1\n")
    assert browser.each(".network > text") == list(drawn)
