"""Runs the built command as a user would."""
import hashlib
import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("UPSOLVE_BUILD", ROOT / "build"))
PROGRAM = BUILD / "upsolve"
ENVIRONMENT = {"PATH": os.environ["PATH"], "LANG": "C.UTF-8"}
EXAMPLE = "2\n1 3\n5 0 0\n1 1\n9\n"

pytest.register_assert_rewrite("judging")

not_sanitized = pytest.mark.skipif(
    bool(os.environ.get("UPSOLVE_SANITIZERS")), reason="needs the build that ships"
)


def upsolve(*words, stdin="", env=None, status=0, **options):
    options.setdefault("stdout", subprocess.PIPE)
    options.update({"input": stdin} if isinstance(stdin, str) else {"stdin": stdin})
    result = subprocess.run(
        [PROGRAM, *words],
        env=ENVIRONMENT | (env or {}),
        stderr=subprocess.PIPE,
        encoding="utf-8",
        timeout=120,
        **options,
    )
    assert status is None or result.returncode == status, result.stderr
    return result


@pytest.fixture
def example(tmp_path):
    path = tmp_path / "토끼 집.in"
    path.write_text(EXAMPLE)
    return path


def digest_of_builders():
    """Of the layers that make what is in a cache."""
    files = sorted([*ROOT.glob("src/language/*.*"), *ROOT.glob("src/sandbox/*.*")])
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:16]


@pytest.fixture(scope="session")
def shared_cache(tmp_path_factory):
    """CTest gives each of its tests a folder that lasts, so that a program is compiled once."""
    if "UPSOLVE_TEST_CACHE" not in os.environ:
        return tmp_path_factory.mktemp("cache")
    path = Path(os.environ["UPSOLVE_TEST_CACHE"]) / digest_of_builders()
    outdated = [other for other in path.parent.glob("*") if other != path]
    # A run that was killed leaves drafts, which would be taken for this one's.
    for folder in [*outdated, *path.glob("upsolve/*/upsolve-*")]:
        shutil.rmtree(folder)
    return path


@pytest.fixture
def judge(tmp_path, shared_cache):
    from judging import Judge  # It imports this file.

    tester = Judge(tmp_path, shared_cache)
    yield tester
    assert tester.leftovers() == []


@pytest.fixture(scope="module")
def browser():
    from browsing import Browser  # It imports this file.

    opened = Browser()
    yield opened
    opened.driver.quit()


@pytest.fixture
def site(judge):
    from local_site import serving  # It imports this file.

    with serving(judge) as started:
        yield started
