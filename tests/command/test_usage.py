import json
import re
import shutil
import subprocess

import pytest
from conftest import BUILD, EXAMPLE, ROOT, upsolve

# `listen` and `ui` run until they are stopped.
COMMANDS = """list show explain solve validate infer check gen run judge stress test history verify
doctor""".split()
HANGUL = re.compile("[가-힣]")


@pytest.mark.sanitized
@pytest.mark.parametrize(
    "name, problem",
    [
        ("16924", "crosses"),
        ("십자가 찾기", "crosses"),
        ("2105", "dessert-cafe"),
        ("rabbit_house", "rabbit-house"),
        ("Rabbit House", "rabbit-house"),
        ("k_goodness_string", "k-goodness"),
        ("L-Shaped Plots", "l-shaped-plots"),
    ],
)
def test_finds_a_problem_by_its_contests_name(name, problem):
    assert json.loads(upsolve("list", name, "--json").stdout)["problems"][0]["id"] == problem


@pytest.mark.sanitized
@pytest.mark.parametrize(
    "words, message",
    [
        ([], "a command is missing"),
        (["slove"], "did you mean solve?"),
        (["solve", "rabit-house"], "did you mean rabbit-house?"),
        (["solve", "dessert"], "did you mean dessert-cafe?"),
        (["solve", "zzz"], "choose from crosses, dessert-cafe"),
        (["solve", "crosses", "--thread", "2"], "did you mean --threads?"),
        (["solve", "crosses", "--threads"], "--threads needs a value"),
        (["solve", "crosses", "--threads", "-1"], "--threads takes a whole number"),
        (["solve", "crosses", "--method", "niave"], "did you mean naive?"),
        (["solve", "crosses", "a", "b"], 'unexpected "b"'),
        (["solve"], "PROBLEM is missing"),
        (["check", "crosses", "a"], "OUTPUT is missing"),
        (["check", "crosses", "-", "-"], "cannot both be standard input"),
        (["gen", "crosses", "--family", "larges"], "did you mean largest?"),
        (["gen", "crosses", "--seed", "1e3"], "--seed takes a whole number"),
        (["gen", "crosses", "--size", "2"], "must be from 3 to 10000"),
        (["list", "--lang", "french"], "choose from en, ko"),
        (["list", "\x1b[2J"], r'"\x1B[2J"'),
    ],
)
def test_explains_wrong_usage(words, message):
    result = upsolve(*words, status=2)
    assert message in result.stderr
    assert result.stdout == ""
    assert json.loads(upsolve("--json", *words, status=2).stdout)["error"]["kind"] == "usage"


@pytest.mark.sanitized
def test_refuses_an_unknown_instruction_set():
    result = upsolve("solve", "rabbit-house", stdin=EXAMPLE, env={"UPSOLVE_ISA": "sse"}, status=2)
    assert "choose from scalar, avx2, avx512" in result.stderr


@pytest.mark.sanitized
def test_version():
    version = json.loads(upsolve("--version", "--json").stdout)["version"]
    assert re.fullmatch(r"\d+\.\d+\.\d+", version)
    assert upsolve("--version").stdout == f"upsolve {version}\n"


@pytest.mark.parametrize("command", COMMANDS)
def test_the_examples_in_help_work(command, tmp_path, judge):
    page = upsolve(command, "--help").stdout
    assert page == upsolve("help", command).stdout == upsolve(command, "-h").stdout
    assert max(map(len, page.splitlines())) <= 80
    examples = page.partition("Examples:\n")[2].splitlines()
    problem = json.loads(upsolve("list", "--json").stdout)["problems"][0]["id"]
    (tmp_path / "input.txt").write_text(upsolve("gen", problem).stdout)
    (tmp_path / "output.txt").write_text(upsolve("solve", problem, tmp_path / "input.txt").stdout)
    (tmp_path / "mine").write_text("#!/bin/sh\ncat output.txt\n")
    (tmp_path / "mine").chmod(0o755)
    shutil.copy(ROOT / "tests/programs" / problem / "right/main.cpp", tmp_path / "mine.cpp")
    shutil.copy(tmp_path / "mine.cpp", tmp_path / "brute.cpp")
    (tmp_path / "format.txt").write_text('3 3\ngrid 3 3 of ".*"')
    (tmp_path / "statement.txt").write_text("The first line has N and M (3 <= N, M <= 5).")
    (tmp_path / "tests").mkdir()
    (tmp_path / "tests/1.out").write_text("0\n")
    for name in ["sample.in", "tests/1.in"]:
        (tmp_path / name).write_text("3 3\n...\n...\n...\n")
    (tmp_path / "gen.cpp").write_text('#include <cstdio>\nint main() { puts("3 3 ... ... ..."); }')
    # With only these tools, `doctor` does not wait for the slow compilers.
    path = judge.path_with("bwrap", "cat", "diff", "g++")
    assert examples
    for line in examples:
        env = judge.env | {"PATH": f"{BUILD}:{path}"}
        subprocess.run(line, shell=True, cwd=tmp_path, env=env, check=True, capture_output=True)


@pytest.mark.sanitized
@pytest.mark.parametrize(
    "words", [["--help"], ["list"], ["list", "checksum"], ["gen", "--help"], ["solve", "checksum"]]
)
def test_the_language_follows_the_flag_and_then_the_locale(words):
    def is_korean(*more, **env):
        result = upsolve(*words, *more, env=env, status=None)
        return bool(HANGUL.search(result.stdout + result.stderr))

    assert not is_korean()
    assert is_korean("--lang", "ko")
    assert is_korean(LANG="ko_KR.UTF-8")
    assert not is_korean("--lang=en", LANG="ko_KR.UTF-8")
    assert not is_korean(LANG="ko_KR.UTF-8", LC_ALL="C")
