"""Running a program with no problem."""
import json
import os
import pty
import re
import select
import signal
import subprocess

import pytest
from conftest import PROGRAM
from judging import PATIENCE
from packages import DOUBLES
from shelves import in_c

USAGE = r"\d+\.\d\d s, \d+ MB\n"
WRITES_PAST = in_c('int n; scanf("%d", &n);\nvolatile int*p=malloc(4);\np[n] = 1;\nputs("done");')


def run(judge, name, source, *more, **options):
    judge.save(name, source)
    return judge.command("run", name, *more, **options)


def started(judge, name, source, *more, **streams):
    judge.save(name, source)
    words = ["env", "--default-signal", PROGRAM, "run", name, *more]
    return subprocess.Popen(words, env=judge.env, cwd=judge.folder, **streams)


def read_until(descriptor, end):
    seen = b""
    while end not in seen:
        assert select.select([descriptor], [], [], PATIENCE)[0], seen
        seen += os.read(descriptor, 4096)
    return seen


def test_the_input_is_a_file_a_pipe_or_a_redirection(judge):
    given = judge.save("in", b"\xef\xbb\xbf21\r\n")
    with given.open() as redirected:
        ways = [{"more": ["in"]}, {"stdin": "21\n"}, {"stdin": redirected}]
        for way in ways:
            result = run(judge, "a.py", DOUBLES, *way.pop("more", []), **way)
            assert result.stdout == "42\n" and re.fullmatch(USAGE, result.stderr)


@pytest.mark.sanitized
def test_both_streams_keep_their_bytes(judge):
    source = "import os\nos.write(1, b'\\xff\\x1b[1m\\r\\n no end')\nos.write(2, b'\\x00 debug')"
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    output, errors = started(judge, "a.py", source, **streams).communicate(timeout=PATIENCE)
    assert output == b"\xff\x1b[1m\r\n no end"
    assert re.fullmatch("\0 debug\n" + USAGE, errors.decode())


@pytest.mark.sanitized
def test_a_large_pipe_is_carried_both_ways(judge):
    lines = "123456789\n" * 300000
    source = "import sys\nfor line in sys.stdin: sys.stdout.write(line)"
    assert run(judge, "a.py", source, stdin=lines).stdout == lines
    assert run(judge, "a.py", "print(input())", stdin=lines).stdout == "123456789\n"


@pytest.mark.sanitized
def test_on_a_terminal_each_line_comes_before_the_next_is_typed(judge):
    loop = 'while (scanf("%d", &n) == 1) { printf("<%d>\\n", 2 * n); fputs("[more]", stderr); }'
    near, far = pty.openpty()
    terminal = {"stdin": far, "stdout": far, "stderr": far}
    with started(judge, "a.c", in_c("int n; " + loop), **terminal) as process:
        read_until(near, b"Ctrl-D")
        for number in [4, 5]:
            os.write(near, b"%d\n" % number)
            assert b"<%d>\r\n[more]" % (2 * number) in read_until(near, b"[more]")
        os.write(near, b"\x04")
        read_until(near, b" MB")
    os.close(near)
    os.close(far)
    assert process.returncode == 0


def test_waiting_is_not_counted(judge):
    source = "import time\ntime.sleep(3.6)\nprint('awake')"
    assert run(judge, "a.py", source, "--time-limit", "0.5").stdout == "awake\n"


@pytest.mark.sanitized
def test_ctrl_c_ends_a_program_that_waits(judge):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with started(judge, "a.py", "input('ready')", **pipes) as process:
        read_until(process.stdout.fileno(), b"ready")
        process.send_signal(signal.SIGINT)
        assert process.wait(PATIENCE) == -signal.SIGINT


@pytest.mark.parametrize(
    "name, source, more, said",
    [
        ("a.py", "n = 0\nprint(1 // n)", [], "RE: a.py:2: ZeroDivisionError"),
        ("a.py", "exit(3)", [], "RE: exit status 3"),
        ("a.py", "while True: pass", ["--time-limit", "0.2"], "--time-limit sets another"),
        ("a.py", "x = [0] * 10**8", ["--memory-limit", "64"], "MLE: "),
        ("a.c", "int main(", [], "CE: a.c does not compile"),
        ("a.c", WRITES_PAST, [], "RE: a.c:7: "),
    ],
    ids=range(6),
)
def test_any_failure_is_status_one_and_a_crash_gets_its_line(judge, name, source, more, said):
    assert said in run(judge, name, source, *more, stdin="900000000\n", status=1).stderr


def test_debug_finds_what_does_not_crash_and_defines_local(judge):
    assert run(judge, "a.c", WRITES_PAST, stdin="2").stdout == "done\n"
    errors = run(judge, "a.c", WRITES_PAST, "--debug", stdin="2", status=1).stderr
    assert "RE: a.c:7: it " in errors and "outside the memory" in errors
    local = in_c('#ifdef LOCAL\nputs("local");\n#endif')
    assert run(judge, "a.c", local, "--debug").stdout == "local\n"
    assert run(judge, "a.c", local).stdout == ""


def test_a_programs_own_files_stand_for_the_streams_and_the_users_are_safe(judge):
    given = judge.save("twice.in", "4\n")
    source = "n = int(open('twice.in').read())\nopen('twice.out', 'w').write(str(2 * n))"
    assert run(judge, "a.py", source, stdin="5\n").stdout == "10"
    run(judge, "a.py", "open('/proc/self/fd/0', 'w').write('x')", "twice.in", status=None)
    assert given.read_text() == "4\n"


@pytest.mark.sanitized
def test_json_holds_the_streams(judge):
    source = "import sys\nprint(1)\nprint(2, file=sys.stderr)\n[][0]"
    report = json.loads(run(judge, "a.py", source, "--json", status=1).stdout)
    assert (report["ok"], report["verdict"], report["stdout"]) == (False, "RE", "1\n")
    assert report["stderr"].startswith("2\n") and report["location"]["line"] == 4
