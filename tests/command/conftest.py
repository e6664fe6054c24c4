"""Runs the built command as a user would."""
import os
import subprocess
from pathlib import Path

import caches
import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("UPSOLVE_BUILD", ROOT / "build"))
PROGRAM = BUILD / "upsolve"
ENVIRONMENT = {"PATH": os.environ["PATH"], "LANG": "C.UTF-8"}
EXAMPLE = "2\n1 3\n5 0 0\n1 1\n9\n"

pytest.register_assert_rewrite("judging")

HAS_SANITIZERS = bool(os.environ.get("UPSOLVE_SANITIZERS"))
not_sanitized = pytest.mark.skipif(HAS_SANITIZERS, reason="needs the build that ships")


def pytest_configure(config):
    config.addinivalue_line(
        "markers", "sanitized: of a file that has any, only these run under the sanitizers")


def pytest_collection_modifyitems(items):
    sampled = {item.module for item in items if item.get_closest_marker("sanitized")}
    if HAS_SANITIZERS:
        items[:] = [item for item in items
                    if item.module not in sampled or item.get_closest_marker("sanitized")]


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


@pytest.fixture(scope="session")
def shared_cache(tmp_path_factory):
    return caches.linked_to_kept_builds(tmp_path_factory.mktemp("cache"), ROOT)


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


@pytest.fixture
def page(site, browser):
    """It may neither complain, nor ask anything of another site."""
    browser.complaints()
    yield browser
    asked, complaints = browser.requests(), browser.complaints()
    browser.evaluate("localStorage.clear()")
    browser.driver.get("about:blank")
    assert complaints == []
    assert [url for url in asked if not url.startswith((site.url, "data:"))] == []
