import json
import re

import pytest
from conftest import ROOT, upsolve

PROBLEMS = sorted(path.parent.name for path in ROOT.glob("src/builtin/*/story.cpp"))
HANGUL = re.compile("[가-힣]")


def show(problem, *more):
    return json.loads(upsolve("show", problem, "--json", *more).stdout)


@pytest.mark.parametrize("problem", PROBLEMS)
def test_the_examples_are_the_judges_samples_with_right_answers(problem, tmp_path):
    examples = show(problem)["examples"]
    assert examples
    for number, example in enumerate(examples, 1):
        assert example["input"] == upsolve("gen", problem, "--test", f"sample/{number}").stdout
        (tmp_path / "in").write_text(example["input"])
        upsolve("check", problem, tmp_path / "in", "-", stdin=example["output"])


@pytest.mark.parametrize("problem", PROBLEMS)
def test_hints_come_one_at_a_time(problem):
    page = show(problem)
    count = page["hint_count"]
    assert count in (3, 4) and not {"hint", "method"} & page.keys()
    assert len({show(problem, "--hint", str(n))["hint"] for n in range(1, count + 1)}) == count
    assert "--hint 2" in upsolve("show", problem, "--hint", "1").stdout
    assert "--editorial" in upsolve("show", problem, "--hint", str(count)).stdout
    assert f"{count} hints" in upsolve("show", problem, "--hint", str(count + 1), status=2).stderr


@pytest.mark.parametrize("problem", PROBLEMS)
def test_the_editorial_has_the_real_solver(problem):
    source = (ROOT / "src/builtin" / problem / "solve.cpp").read_text()
    assert show(problem, "--editorial")["source"] == source
    assert source in upsolve("show", problem, "--editorial").stdout


@pytest.mark.parametrize("problem", PROBLEMS)
@pytest.mark.parametrize("language", ["en", "ko"])
def test_every_part_is_in_the_language_asked_for(problem, language):
    page = show(problem, "--lang", language)
    page |= show(problem, "--lang", language, "--hint", "1", "--editorial")
    for part in ["statement", "input", "output", "note", "hint", "method", "proof"]:
        assert bool(HANGUL.search(page[part])) == (language == "ko"), part
    lines = upsolve("show", problem, "--lang", language).stdout.splitlines()
    assert max(len(line) + len(HANGUL.findall(line)) for line in lines[:-1]) <= 80
