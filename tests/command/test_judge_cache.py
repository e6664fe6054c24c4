"""Builds are kept by their content, and never used once stale."""
import contextlib
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from conftest import PROGRAM
from judging import PATIENCE, c, script


@pytest.fixture
def cache(judge):
    return judge.use_empty_cache()


def builds(cache):
    return {(path, path.stat().st_mtime_ns) for path in cache.glob("builds/*/files/main")}


def test_the_same_content_is_built_once(judge, cache):
    judge.expect("AC", "a.c", c())
    first = builds(cache)
    judge.expect("AC", "elsewhere/b.c", c().replace("\n", "\r\n"))
    assert builds(cache) == first and len(first) == 1
    assert cache.stat().st_mode & 0o077 == 0


def test_an_edit_of_the_same_size_and_time(judge):
    before = judge.save("a.c", c("if (0) abort();")).stat()
    judge.expect("AC", "a.c", None)
    os.utime(judge.save("a.c", c("if (1) abort();")), ns=(before.st_atime_ns, before.st_mtime_ns))
    judge.expect("RE", "a.c", None)


def test_a_change_of_flags(judge):
    for value, verdict in [(1, "AC"), (0, "RE"), (1, "AC")]:
        judge.config.write_text(f"c:\n  compile: gcc -DVALUE={value} -o main {{source}}\n")
        judge.expect(verdict, "a.c", c("assert(VALUE);"))


def test_a_change_of_compiler(judge):
    path = judge.env["PATH"]
    for folder, value, verdict in [("old", 1, "AC"), ("new", 0, "RE"), ("old", 0, "RE")]:
        tool = script(judge.root / folder / "bin/gcc", f'exec /usr/bin/gcc -DVALUE={value} "$@"')
        judge.env["PATH"] = f"{tool.parent}:{path}"
        judge.expect(verdict, "a.c", c("assert(VALUE);"))


def test_a_change_of_a_header_in_the_users_library(judge):
    header = judge.root / "library/value.h"
    header.parent.mkdir()
    judge.config.write_text(f"c:\n  folders: ['{header.parent}']\n")
    for value, verdict in [(1, "AC"), (0, "RE")]:
        header.write_text(f"#define VALUE {value}\n")
        judge.expect(verdict, "a.c", c("assert(VALUE);", top=f'#include "{header}"'))


@pytest.mark.sanitized
def test_runs_that_share_the_cache_at_once(judge, cache):
    judge.save("right.c", c())
    judge.save("wrong.c", c("return 0;"))
    with contextlib.ExitStack() as stack:
        runs = [stack.enter_context(judge.started(name)) for name in ["right.c", "wrong.c"] * 3]
        assert [run.wait(PATIENCE) for run in runs] == [0, 1] * 3
    assert len(builds(cache)) == 2


@pytest.mark.sanitized
@pytest.mark.parametrize("part", ["key", "files", "files/main"])
def test_a_damaged_entry_is_built_again(judge, cache, part):
    judge.expect("AC", "a.c", c())
    path = next(cache.glob("builds/*")) / part
    shutil.rmtree(path) if path.is_dir() else path.unlink()
    judge.expect("AC", "a.c", None)


def test_a_cache_that_cannot_be_made(judge):
    judge.env["XDG_CACHE_HOME"] = str(judge.save("a file", ""))
    judge.expect("AC", "a.c", c())


@pytest.mark.parametrize("size", ["4k", "12k", "64k"])
def test_a_full_disk_is_not_the_programs_fault(judge, size):
    judge.save("a.c", c(top="char table[99999] = {1};"))
    disk = judge.use_empty_cache().parent
    disk.mkdir()
    mounts = f'mount -t tmpfs -o size={size} small "$0" && exec "$@"'
    words = ["unshare", "--map-root-user", "--mount", "sh", "-c", mounts, disk]
    if subprocess.run([*words, "true"]).returncode != 0:
        pytest.skip("needs a mount namespace")
    result = subprocess.run(
        [*words, PROGRAM, *judge.words("a.c")],
        env=judge.env, cwd=judge.folder, capture_output=True, text=True,
    )
    assert result.returncode == 0 and "No space left" in " ".join(result.stderr.split())


@pytest.fixture
def header_builds(judge, cache):
    """A compiler that counts the builds of a small header, and holds or fails them if told."""
    log = cache / "tools/log"
    waits = "while [ -e $LOG.waits ]; do sleep 0.1; done"
    counts = f'case "$*" in *c++-header*) echo >> $LOG; {waits}; [ ! -e $LOG.fails ];; esac'
    tool = script(judge.root / "bin/g++", f'{counts} && exec /usr/bin/g++ "$@"')
    judge.env["PATH"] = f"{tool.parent}:{judge.env['PATH']}"
    judge.config.write_text("cpp:\n  precompile: assert.h\n  environment: LOG={cache}/log\n")
    log.parent.mkdir(parents=True)
    return log


def test_no_verdict_waits_for_a_header_and_each_is_made_once(judge, cache, header_builds):
    waiting = header_builds.with_suffix(".waits")
    waiting.touch()
    names = [judge.save(f"{number}.cpp", c(f"// {number}")) for number in range(8)]
    with contextlib.ExitStack() as stack:
        runs = [stack.enter_context(judge.started(name)) for name in names]
        assert [run.wait(PATIENCE) for run in runs] == [0] * 8
    assert not any(cache.rglob("*.gch"))
    waiting.unlink()
    judge.wait_for_headers()
    assert header_builds.read_text() == "\n" * 3  # For the sanitizers and the edits too.


@pytest.mark.sanitized
def test_a_failed_header_is_tried_again(judge, cache, header_builds):
    failing = header_builds.with_suffix(".fails")
    failing.touch()
    judge.expect("AC", "a.cpp", c())
    judge.wait_for_headers()
    assert not any(cache.rglob("*.gch"))
    failing.unlink()
    judge.expect("AC", "a.cpp", c("// changed"))
    judge.wait_for_headers()
    assert any(cache.rglob("*.gch"))


def test_only_so_many_old_builds_are_kept(judge, cache):
    for number in range(450):
        entry = cache / f"builds/{number}"
        entry.mkdir(parents=True)
        (entry / "key").touch()
        os.utime(entry, (number, number))
    judge.expect("AC", "a.c", c())
    assert len(list(cache.glob("builds/*"))) == 400
    assert (cache / "builds/449").exists() and not (cache / "builds/0").exists()


def test_the_precompiled_header(judge):
    # With -H the compiler lists its headers, and marks a precompiled one with "!".
    command = "g++ -H -I{precompiled} -o main {source}"
    judge.config.write_text(f"cpp:\n  compile: {command}\n  fallback:\n")
    include = "#include <bits/stdc++.h>\n"
    judge.expect("CE", "a.cpp", include + "fault")
    judge.wait_for_headers()
    output = judge.expect("CE", "a.cpp", None)["compiler_output"]
    assert output.startswith("! ") and "bits/stdc++.h.gch" in output
    header = Path(output.splitlines()[0].removeprefix("! "))
    made = header.stat().st_mtime_ns
    judge.expect("AC", "a.cpp", c("std::vector<int> v(1);", top=include + include))
    assert header.stat().st_mtime_ns == made
    # A macro that changes the header must not be lost.
    checked = "#define _GLIBCXX_ASSERTIONS\n" + include
    judge.expect("RE", "a.cpp", c("std::array<int, 1> a; a[1];", top=checked))
