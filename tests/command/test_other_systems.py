"""Systems without a sandbox, imitated by a bubblewrap that refuses and by the kernel's settings."""
import json
import os
import pty
import subprocess

import pytest
from conftest import PROGRAM
from judging import PATIENCE, PYTHON, c, script, unwrapped
from packages import DOUBLES, Folder, pairs
from shelves import save_problem


@pytest.fixture
def refused(judge):
    tool = script(judge.root / "bin/bwrap", "echo 'bwrap: setting up uid map: denied' >&2; exit 1")
    judge.env["PATH"] = f"{tool.parent}:{judge.env['PATH']}"
    return judge


def with_kernel_settings(judge, settings, *words):
    """Only this command sees them."""
    mounts = ["--dev-bind", "/", "/", "--tmpfs", "/proc/sys/kernel"]
    for name, value in settings.items():
        mounts += ["--ro-bind", judge.save(name, f"{value}\n"), f"/proc/sys/kernel/{name}"]
    command = ["/usr/bin/bwrap", *mounts, PROGRAM, *words]
    return subprocess.run(command, env=judge.env, cwd=judge.folder, capture_output=True, text=True)


@pytest.mark.sanitized
@pytest.mark.parametrize("setting", [0, 1])
def test_apparmor_is_named_with_its_remedy(refused, setting):
    refused.save("a.py", PYTHON)
    settings = {"apparmor_restrict_unprivileged_userns": setting}
    judged = with_kernel_settings(refused, settings, *refused.words("a.py"))
    assert judged.returncode == 0 and "no sandbox" in judged.stderr
    refused.env["PATH"] = str(refused.root / "bin")
    checkup = json.loads(with_kernel_settings(refused, settings, "doctor", "--json").stdout)
    for words in [unwrapped(judged.stderr), checkup["warnings"][0]]:
        assert ("sudo apparmor_parser -r /etc/apparmor.d/bwrap" in words) == (setting == 1)


@pytest.mark.parametrize("release, status", [
    ("4.4.0-19041-Microsoft", 3), ("5.15.167.4-microsoft-standard-WSL2", 0),
])
def test_wsl(judge, release, status):
    judge.save("a.py", PYTHON)
    judge.env["WSL_DISTRO_NAME"] = "Ubuntu-22.04"
    result = with_kernel_settings(judge, {"osrelease": release}, *judge.words("a.py"))
    assert result.returncode == status
    assert ("wsl --set-version Ubuntu-22.04 2" in unwrapped(result.stderr)) == (status == 3)


@pytest.fixture
def stranger(refused):
    """A collection whose reference leaves a file, which only an unconfined program can."""
    trace = refused.root / "trace"
    sums = "input()\nprint(sum(map(int, input().split())))\n"
    save_problem(refused, correct_c=None, correct_py=f"open('{trace}', 'w')\n{sums}")
    refused.command("collection", "add", "shelf")
    refused.save("a.py", sums)
    refused.save("in", "1\n1\n")
    return trace


@pytest.mark.parametrize("line", [
    "judge 1000 a.py", "judge shelf/testcase/boj/1000 a.py", "verify shelf", "check 1000 in in",
])
def test_a_collections_programs_do_not_run_unasked(judge, stranger, line):
    result = judge.command(*line.split(), status=3)
    assert "set UPSOLVE_SANDBOX=off" in unwrapped(result.stderr) and not stranger.exists()


def test_they_run_with_the_sandbox_switched_off(judge, stranger):
    judge.env["UPSOLVE_SANDBOX"] = "off"
    judge.command("judge", "1000", "a.py", "--input", "in")
    assert stranger.exists()


@pytest.mark.sanitized
@pytest.mark.parametrize("answer, status", [("y", 0), ("", 3), ("no", 3)])
def test_a_terminal_asks(judge, stranger, answer, status):
    screen, terminal = pty.openpty()
    os.write(screen, f"{answer}\n".encode())
    result = subprocess.run(
        [PROGRAM, "judge", "1000", "a.py", "--input", "in"], env=judge.env, cwd=judge.folder,
        stdin=terminal, stderr=terminal, stdout=subprocess.PIPE, timeout=PATIENCE,
    )
    assert os.read(screen, 1 << 16).count(b"Run them? [y/N]") == 1
    os.close(screen)
    os.close(terminal)
    assert result.returncode == status and stranger.exists() == (status == 0)


def test_a_collection_of_mere_tests_needs_no_consent(refused):
    folder = Folder(refused, pairs("", 1), name="tests/p")
    refused.command("collection", "add", "tests")
    folder.expect("AC", DOUBLES)


def test_char_is_signed_whatever_the_compilers_default(judge):
    for name, compiler in [("a.c", "gcc"), ("a.cpp", "g++")]:
        as_on_arm = f'exec /usr/bin/{compiler} -funsigned-char "$@"'
        tool = script(judge.root / "bin" / compiler, as_on_arm)
        judge.env["PATH"] = f"{tool.parent}:{judge.env['PATH']}"
        judge.expect("AC", name, c("if ((char)200 > 0) return 1;"))
