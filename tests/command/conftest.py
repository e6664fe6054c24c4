"""Runs the built command as a user would."""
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


@pytest.fixture(scope="session")
def shared_cache(tmp_path_factory):
    path = tmp_path_factory.mktemp("cache")
    yield path
    shutil.rmtree(path)  # pytest keeps its folders, and a precompiled header is large.


@pytest.fixture
def judge(tmp_path, shared_cache):
    from judging import Judge  # It imports this file.

    desk = Judge(tmp_path, shared_cache)
    yield desk
    assert desk.leftovers() == []
