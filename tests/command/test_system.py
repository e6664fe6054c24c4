"""Full disks, closed pipes, tight limits and old processors."""
import json
import os
import platform
import resource
import shutil
import subprocess

import pytest
from conftest import ENVIRONMENT, EXAMPLE, PROGRAM, not_sanitized, upsolve

WRITERS = [
    ["solve", "rabbit-house"],
    ["solve", "rabbit-house", "--json"],
    ["validate", "rabbit-house"],
    ["gen", "rabbit-house"],
    ["list"],
    ["--help"],
]


@pytest.mark.parametrize("words", WRITERS)
def test_a_full_disk_is_a_failure(words):
    with open("/dev/full", "w") as full:
        assert "No space left" in upsolve(*words, stdin=EXAMPLE, stdout=full, status=3).stderr


@pytest.mark.parametrize("words", WRITERS)
def test_a_closed_pipe_is_a_failure(words):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "w") as pipe:
        assert "Broken pipe" in upsolve(*words, stdin=EXAMPLE, stdout=pipe, status=3).stderr


def test_a_non_blocking_pipe_loses_nothing():
    words = ["gen", "rabbit-house", "--family", "largest", "--cases", "2"]
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    with subprocess.Popen([PROGRAM, *words], stdout=writer), open(reader) as pipe:
        os.close(writer)
        assert pipe.read() == upsolve(*words).stdout


def test_reads_on_from_where_the_shell_left_a_large_file(tmp_path):
    text = upsolve("gen", "rabbit-house", "--family", "largest", "--cases", "1").stdout
    path = tmp_path / "titled.in"
    path.write_text("title\n" + text)
    with path.open("rb", buffering=0) as file:
        file.read(len("title\n"))
        answers = upsolve("solve", "rabbit-house", stdin=file).stdout
    assert answers == upsolve("solve", "rabbit-house", stdin=text).stdout


def within_megabytes(limit):
    return lambda: resource.setrlimit(resource.RLIMIT_AS, (limit << 20, limit << 20))


@not_sanitized
def test_a_huge_header_allocates_nothing():
    text = "1\n1000000000 1000000000\n"
    result = upsolve("solve", "rabbit-house", stdin=text, preexec_fn=within_megabytes(32), status=2)
    assert "line 2, column 1" in result.stderr


@not_sanitized
def test_running_out_of_memory_is_said():
    text = upsolve("gen", "l-shaped-plots", "--size", "4000", "--family", "all-ones").stdout
    limit = within_megabytes(32)
    result = upsolve("solve", "l-shaped-plots", stdin=text, preexec_fn=limit, status=3)
    assert result.stderr == "upsolve: out of memory\n"


@not_sanitized
@pytest.mark.skipif(platform.machine() != "x86_64", reason="only x86-64 has several code paths")
@pytest.mark.skipif(not shutil.which("qemu-x86_64"), reason="needs qemu-user")
@pytest.mark.parametrize("processor, lacks", [("qemu64", "avx2"), ("Haswell", "avx512")])
def test_runs_on_processors_without_the_wider_instructions(processor, lacks):
    def emulated(*words, stdin, **env):
        return subprocess.run(
            ["qemu-x86_64", "-cpu", processor, PROGRAM, *words],
            input=stdin,
            env=ENVIRONMENT | env,
            capture_output=True,
            text=True,
        )

    for problem in json.loads(upsolve("list", "--json").stdout)["problems"]:
        text = upsolve("gen", problem["id"], "--size", "70").stdout
        answers = upsolve("solve", problem["id"], stdin=text).stdout
        assert emulated("solve", problem["id"], stdin=text).stdout == answers
    refused = emulated("solve", "rabbit-house", stdin=EXAMPLE, UPSOLVE_ISA=lacks)
    assert refused.returncode == 2 and "cannot run" in refused.stderr
