"""What docs/sandbox.md promises, tried on files and a listener that the tests set up."""
import json
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest
from conftest import PROGRAM
from judging import PYTHON, Judge, Marker, c, python, script


def fails(action):
    """A program that is right only if the system refuses the action."""
    return python(f"try: {action}\nexcept OSError: pass\nelse: sys.exit('it was allowed')")


@pytest.mark.sanitized
@pytest.mark.parametrize("sandbox", ["on", "off"])
def test_no_network(judge, sandbox):
    judge.env["UPSOLVE_SANDBOX"] = sandbox
    with socket.create_server(("127.0.0.1", 0)) as listener:
        connects = f"import socket; socket.create_connection({listener.getsockname()})"
        judge.expect("AC", "a.py", fails(connects))
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


@pytest.mark.parametrize("sandbox", ["on", "off"])
def test_no_local_socket_but_the_programs_own(judge, sandbox):
    judge.env["UPSOLVE_SANDBOX"] = sandbox
    for address in [f"\0{Marker().name}", str(judge.root / "s")]:
        with socket.create_server(address, family=socket.AF_UNIX):
            connects = f"import socket; socket.socket(socket.AF_UNIX).connect({address!r})"
            judge.expect("AC", "a.py", fails(connects))


def test_processes_from_a_fork_server(judge):
    # Python 3.14 starts them so by default.
    first = """import multiprocessing
if __name__ == "__main__":
    with multiprocessing.get_context("forkserver").Pool(2) as pool:
        assert pool.map(abs, [-1, 2]) == [1, 2]
    exec({!r})
"""
    judge.expect("AC", "a.py", first.format(PYTHON))


def test_no_view_of_the_users_files(judge):
    diary = judge.save("diary", "private")
    judge.expect("AC", "a.py", fails(f"os.stat('{diary}')"))
    judge.env["UPSOLVE_SANDBOX"] = "off"
    judge.expect("RE", "a.py", None)


def test_no_view_of_the_users_variables_or_processes(judge):
    judge.env["DIARY"] = "private"
    first = "assert 'DIARY' not in os.environ\n"
    first += "assert {n for n in os.listdir('/proc') if n.isdigit()} == {'1', str(os.getpid())}"
    judge.expect("AC", "a.py", python(first))


@pytest.mark.sanitized
def test_no_descriptor_but_the_three_streams(judge):
    judge.expect("AC", "a.c", c("for (int i = 3; i < 99; i++) assert(close(i) != 0);"))


@pytest.mark.sanitized
def test_only_the_private_folders_can_be_written(judge):
    folders = ["/", "/usr", "/etc", "/dev", "/program", "/tmp", "."]
    first = f"assert [f for f in {folders} if os.access(f, os.W_OK)] == ['/tmp', '.']"
    judge.expect("AC", "a.py", python(first + "\nassert os.listdir() == []"))


def test_the_input_cannot_be_changed(judge):
    judge.expect("AC", "a.py", fails("os.write(os.open('/dev/stdin', os.O_WRONLY), b'0')"))


def test_no_capabilities_and_a_filter(judge):
    first = "status = open('/proc/self/status').read()\n"
    for line in ["CapEff:\t0000000000000000", "NoNewPrivs:\t1", "Seccomp:\t2"]:
        first += f"assert {line!r} in status\n"
    judge.expect("AC", "a.py", python(first))


def test_the_compiler_has_no_view_of_the_users_files(judge):
    diary = judge.save("diary", "private words")
    output = judge.expect("CE", "a.c", f'#include "{diary}"\n')["compiler_output"]
    assert "No such file" in output and "private words" not in output


@pytest.mark.parametrize(
    "command",
    ["[python3, -c, \"b'1' * (2200 << 20)\"]", "yes"],
    ids=["memory", "output"],
)
def test_the_compiler_is_limited(judge, command):
    judge.config.write_text(f"python:\n  compile: {command}\n")
    assert "the compiler crashed, or ran out" in judge.expect("CE", "a.py", PYTHON)["message"]


def test_a_compiler_that_cannot_start_is_a_judge_error(judge):
    tool = script(judge.root / "kit/bin/cc", "")
    tool.write_text(f"#!{script(judge.root / 'unseen/sh', '')}\n")
    judge.config.write_text(f"c:\n  compile: ['{tool}']\n")
    assert "`folders`" in judge.expect("JE", "a.c", c())["message"]


@pytest.fixture(params=["missing", "refused"])
def unconfined(judge, request):
    judge.env["PATH"] = judge.path_with("gcc")
    if request.param == "refused":
        script(Path(judge.env["PATH"]) / "bwrap", "echo 'bwrap: No permissions' >&2; exit 1")
    return judge


def test_the_fallback_says_so_once(unconfined):
    result = unconfined.run("a.c", c(), samples=False)
    assert result.stderr.count("no sandbox (bwrap: ") == 1
    assert "12 of 12 points" in result.stdout
    assert json.loads(unconfined.command("doctor", "--json").stdout)["sandbox"] is False


def test_the_fallback_can_be_forbidden(unconfined):
    unconfined.env["UPSOLVE_SANDBOX"] = "on"
    assert "the sandbox did not start" in unconfined.run("a.c", c(), status=3).stderr


def test_the_fallback_keeps_the_users_name_for_the_source(judge):
    judge.env["UPSOLVE_SANDBOX"] = "off"
    test = judge.expect("RE", "mine.py", python("sys.stdin = open('in.txt'); [][0]"))["tests"][0]
    assert 'File "mine.py", line 2' in test["stderr"]


def test_a_misspelt_wish(judge):
    judge.env["UPSOLVE_SANDBOX"] = "no"
    assert "on or off" in judge.run("a.py", PYTHON, status=2).stderr


@pytest.mark.skipif(os.geteuid() != 0, reason="the other tests already run as an ordinary user")
@pytest.mark.parametrize("sandbox", ["on", "off"])
def test_as_an_ordinary_user(sandbox):
    nobody = {"user": 65534, "group": 65534, "extra_groups": []}
    if sandbox == "on":
        probe = ["bwrap", "--unshare-all", "--ro-bind", "/", "/", "true"]
        if subprocess.run(probe, capture_output=True, cwd="/", **nobody).returncode != 0:
            pytest.skip("ordinary users get no namespaces here")
    # Only root can enter pytest's folders, and perhaps the build's.
    with tempfile.TemporaryDirectory(dir="/tmp") as name:
        root = Path(name)
        judge = Judge(root, root / "cache")
        program = shutil.copy(PROGRAM, root)
        for path in [root, *root.rglob("*")]:
            os.chown(path, nobody["user"], nobody["group"])
        env = judge.env | {"HOME": name, "UPSOLVE_SANDBOX": sandbox}
        marker = Marker()
        sees = f'assert((access("{program}", F_OK) == 0) == {int(sandbox == "off")});'
        for verdict, first in [
            ("AC", sees + 'freopen("in.txt", "r", stdin); mkdir("d", 0);'),
            ("RE", marker.in_c + "for (int i = 0; i < 400 && fork() > 0; i++) {} sleep(300);"),
        ]:
            judge.save("a.c", c(first, top="#include <sys/stat.h>")).chmod(0o644)
            words = [program, *judge.words("a.c", "--json")]
            result = subprocess.run(words, env=env, cwd=judge.folder, capture_output=True, **nobody)
            assert json.loads(result.stdout).get("verdict") == verdict, result.stdout
        assert marker.count() == 0 and judge.leftovers() == []
