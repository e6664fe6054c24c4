"""What the judge says: as text, on a terminal, as JSON and JUnit, and on each save."""
import contextlib
import json
import os
import pty
import re
import select
import signal
from xml.etree import ElementTree

import pytest
from conftest import not_sanitized, upsolve
from judging import PATIENCE, PYTHON, Marker, c, java, python, unwrapped, wait_until

WRONG = PYTHON.replace("case + 1}: {", "case + 1}: {case + ")
# Right on test set 1 only.
SHORT = c().replace("i < n / 2", "i < n / 2 && i < 50")
HOSTILE = rb"\x1b[2J\xff\x00\x07<&\x22]]>\xc2\x9b\xef\xbf\xbf"
PRINTS_HOSTILE = f'import os\nfor stream in 1, 2: os.write(stream, b"{HOSTILE.decode()}")'


def test_an_accepted_program(judge):
    result = judge.run("a.c", c(), samples=False)
    assert re.match(r"AC +sample/1 +\d+\.\d\d s +\d+ MB\n", result.stdout)
    assert "Test set 2 7/7 AC" in unwrapped(result.stdout)
    assert result.stdout.endswith("AC: Accepted, 12 of 12 points\n")
    assert result.stderr == "" and not re.search("[\x1b\r]", result.stdout)


def test_samples_alone_earn_no_score(judge):
    assert "test sets were not run" in judge.run("a.c", c()).stdout
    assert "score" not in judge.expect("AC", "a.c", None)


def test_json_and_the_score_of_each_set(judge):
    report = judge.expect("WA", "a.c", SHORT, samples=False)
    assert (report["score"], report["max_score"], report["warnings"]) == (5, 12, [])
    sets = [(s["verdict"], s["score"], s["time_limit_seconds"]) for s in report["test_sets"]]
    assert sets == [("AC", 5, 20), ("WA", 0, 40)]
    *passed, failed = report["tests"]
    assert passed[0]["name"] == "sample/1" and {test["verdict"] for test in passed} == {"AC"}
    assert set(passed[0]) == {"name", "verdict", "cpu_seconds", "wall_seconds", "peak_memory_bytes"}
    assert failed["name"].startswith("set2/") and failed["message"].startswith("case ")


def test_a_failed_sample_ends_the_judging(judge):
    report = judge.expect("WA", "a.py", WRONG, samples=False)
    assert report["score"] == 0 and len(report["tests"]) == 1


def test_a_wrong_answer_shows_expected_beside_got(judge):
    page = judge.run("a.py", WRONG, status=1).stdout
    assert re.search(r"\n +expected +got\n +Case #2: 2 +Case #2: 3\n", page)


def test_gen_gives_the_test_that_failed(judge):
    page = judge.run("a.c", SHORT, samples=False, status=1).stdout
    text = upsolve(*re.search("upsolve (gen .*)", page)[1].split()).stdout
    upsolve("validate", "k-goodness", stdin=text)
    report = judge.expect("WA", "a.c", None, "--input", "-", stdin=text)
    assert report["message"] in unwrapped(page)


def test_gen_lists_the_tests_for_an_unknown_one():
    assert "set2/largest" in upsolve("gen", "k-goodness", "--test", "set3", status=2).stderr


def test_an_input_of_the_users_own(judge):
    saved = judge.save("내 입력.txt", "1\r\n\r\n4 2 \r\nABAA".encode("utf-16"))
    assert [t["name"] for t in judge.expect("AC", "a.py", PYTHON, "--input", saved)["tests"]] == [
        "input"
    ]


@pytest.mark.parametrize("text", ["", "1\n4 2\n", "1\n4 3\nABAA\n"])
def test_an_illegal_input_is_not_the_programs_fault(judge, text):
    assert judge.run("a.py", PYTHON, "--input", "-", stdin=text, status=2).stdout == ""


@not_sanitized
def test_tle_on_the_largest_test_says_so(judge):
    # Only the largest test of a set has nothing but the longest strings.
    largest = upsolve("gen", "k-goodness", "--test", "set1/largest").stdout
    first = f"while open('/dev/stdin').read() == {largest!r}: pass"
    report = judge.expect("TLE", "a.py", python(first), "--time-limit", 1, samples=False)
    assert "harder than the contest's" in report["message"]


@pytest.mark.parametrize(
    "name, source, message",
    [
        ("a.c", c("*(volatile int *)0 = 1;"), "SIGSEGV"),
        ("a.c", c("raise(SIGFPE);"), "SIGFPE (division by zero)"),
        ("a.c", c("assert(1 == 2);"), "a.c:9: SIGABRT: assertion: `1 == 2'"),
        ("a.c", c("return 139;"), "exit status 139"),
        ("a.cpp", c("std::array<int, 1>().at(1);", "#include <array>"), "std::out_of_range"),
        ("내 풀이.py", python("1 / 0"), "내 풀이.py:2: ZeroDivisionError: division by zero"),
        ("a.py", python("import json; json.loads('')"), "a.py:2: json.decoder.JSONDecodeError"),
        ("a.py", python("os.abort()"), "SIGABRT"),
        ("a.py", "import threading\nthreading.Thread(target=[].pop).start()", "IndexError"),
        pytest.param(
            "mine.java",
            java('Integer.parseInt("x");'),
            "mine.java:3: java.lang.NumberFormatException",
            marks=not_sanitized,
        ),
    ],
    ids=lambda value: value.split()[-1] if "\n" not in value else "",
)
def test_re_names_the_signal_or_the_exception(judge, name, source, message):
    assert message in judge.expect("RE", name, source)["message"]


@pytest.mark.parametrize(
    "name, source, place",
    [
        ("내 폴더/a b.c", c("oops;"), "내 폴더/a b.c:9:1: error"),
        ("mine.cpp", c("oops;"), "mine.cpp:9:1: error"),
        ("mine.py", python("if"), 'File "mine.py", line 2'),
        pytest.param("mine.java", java("oops;"), "mine.java:3: error", marks=not_sanitized),
    ],
    ids=["c", "cpp", "python", "java"],
)
def test_ce_shows_the_compilers_message_with_the_users_file_name(judge, name, source, place):
    page = judge.run(name, source, status=1).stdout
    assert place in page and page.endswith("CE: Compile error\n")
    assert not re.search(r"main\.|Solution\.java|/program", page)


@pytest.mark.parametrize(
    "name, source",
    [
        ("a.py", PRINTS_HOSTILE),
        ("a.py", f'raise ValueError(b"{HOSTILE.decode()}".decode("latin-1"))'),
        ("a.c", '#line 1 "\\033[2J\\377"\noops'),
        ("\x1b[2J.py", "1 / 0"),
    ],
    ids=["output", "exception", "compiler", "file-name"],
)
def test_strange_bytes_are_shown_escaped(judge, name, source):
    result = judge.run(name, source, "--junit", "report.xml", status=1)
    assert r"\x1B[2J" in result.stdout
    assert not re.search("[\0-\x09\x0b-\x1f\x7f-\x9f]", result.stdout + result.stderr)
    failure = ElementTree.parse(judge.folder / "report.xml").find(".//failure")
    assert r"\x1B[2J" in failure.text
    json.loads(judge.run(name, None, "--json", status=1).stdout)


def test_a_very_long_line_is_cut_short(judge):
    source = "import sys; print('x' * 10**6); sys.stderr.write('y' * 10**6)"
    assert len(judge.run("a.py", source, status=1).stdout) < 2000


def test_junit(judge):
    report = judge.expect("WA", "a.c", SHORT, "--junit", "r.xml", samples=False)
    suites = ElementTree.parse(judge.folder / "r.xml").getroot()
    assert [suite.get("failures") for suite in suites] == ["0", "0", "1"]
    for suite in suites:
        assert int(suite.get("tests")) == len(suite.findall("testcase"))
        assert int(suite.get("skipped")) == len(suite.findall("testcase/skipped"))
    ran = [case.get("name") for case in suites.iter("testcase") if case.find("skipped") is None]
    assert ran == [test["name"] for test in report["tests"]]
    assert suites.find(".//failure").attrib == {"type": "WA", "message": report["message"]}


@pytest.mark.parametrize("target", ["a.py", "no/folder.xml", "."])
def test_junit_refuses_a_wrong_target(judge, target):
    judge.run("a.py", PYTHON, "--junit", target, status=2)
    assert (judge.folder / "a.py").read_text() == PYTHON


def test_korean(judge):
    result = judge.run("a.py", ("# 가\n" + WRONG).encode("cp949"), "--lang", "ko", status=1)
    assert "WA: 틀렸습니다" in result.stdout and "내 출력" in result.stdout
    assert "경고: " in result.stderr
    judge.env["LANG"] = "ko_KR.UTF-8"
    assert "0으로 나눔" in judge.expect("RE", "a.c", c("raise(SIGFPE);"))["message"]


def read_until(descriptor, mark):
    """Or until the end."""
    seen = b""
    with contextlib.suppress(OSError):  # How a terminal ends.
        while mark is None or mark not in seen:
            assert select.select([descriptor], [], [], PATIENCE)[0]
            if not (byte := os.read(descriptor, 1)):
                break
            seen += byte
    return seen.decode()


@contextlib.contextmanager
def on_terminal(judge, name):
    screen, terminal = pty.openpty()
    with judge.started(name, stdout=terminal, stderr=terminal) as process:
        os.close(terminal)
        yield process, screen
    os.close(screen)


@pytest.mark.parametrize(
    "env, has_colour",
    [({}, True), ({"NO_COLOR": "1"}, False), ({"NO_COLOR": ""}, True), ({"TERM": "dumb"}, False)],
)
def test_colour_on_a_terminal(judge, env, has_colour):
    judge.env |= {"TERM": "xterm"} | env
    judge.save("a.c", c())
    with on_terminal(judge, "a.c") as (_, screen):
        shown = read_until(screen, None)
    assert "AC so far" in shown and bool(re.search(r"\x1b\[\d+m", shown)) == has_colour


def test_progress_on_a_terminal_is_erased_at_ctrl_c(judge):
    judge.env["TERM"] = "xterm"
    judge.save("a.c", c("pause();"))
    with on_terminal(judge, "a.c") as (process, screen):
        assert read_until(screen, b"sample/1 (1 of 1)").endswith("(1 of 1)")
        process.send_signal(signal.SIGINT)
        assert read_until(screen, None).endswith("\r\x1b[K")


def next_verdict(process):
    return json.loads(read_until(process.stdout.fileno(), b"\n"))["verdict"]


def save_by_renaming(judge, name, source):
    judge.save("swap", source).rename(judge.folder / name)


def test_watch_judges_each_save(judge):
    path = judge.save("a.py", WRONG)
    with judge.started("a.py", "--watch", "--json") as process:
        assert next_verdict(process) == "WA"
        with path.open("r+") as file:  # In one write, so that it is never seen empty.
            file.write(PYTHON.ljust(len(WRONG)))
        assert next_verdict(process) == "AC"
        save_by_renaming(judge, "a.py", "if")
        assert next_verdict(process) == "CE"
        path.rename(judge.folder / "a.py~")
        save_by_renaming(judge, "a.py", "1 / 0")
        assert next_verdict(process) == "RE"
        process.send_signal(signal.SIGINT)
        assert process.wait(PATIENCE) == -signal.SIGINT


def test_watch_drops_a_run_that_a_save_overtakes(judge):
    marker = Marker()
    judge.save("a.c", c(marker.in_c + "sleep(300);"))
    with judge.started("a.c", "--watch", "--json", "--time-limit", 300) as process:
        wait_until(marker.count)
        save_by_renaming(judge, "a.c", c())
        assert next_verdict(process) == "AC"
        assert marker.count() == 0


def test_watch_tells_of_the_fallback_once(judge):
    judge.env["UPSOLVE_SANDBOX"] = "off"
    judge.save("a.py", WRONG)
    with judge.started("a.py", "--watch", "--json") as process:
        assert next_verdict(process) == "WA"
        save_by_renaming(judge, "a.py", PYTHON)
        assert next_verdict(process) == "AC"
        process.terminate()
        assert process.stderr.read().count(b"no sandbox") == 1


def test_watch_needs_a_source_to_start_with(judge):
    judge.run("gone.py", None, "--watch", status=2)
