"""The limits, the measurements, and the faults that other local judges are known for."""
import json
import os
import platform
import resource
import signal
import subprocess

import pytest
from conftest import upsolve
from judging import LITERAL, PATIENCE, Marker, c, java, python, wait_until

MB = 1 << 20
TOUCHES = "volatile char *p = malloc({0} << 20); for (int i = 0; i < {0} << 20; i += 999) p[i] = 1;"
SPINS = "for (volatile int i = 0;;) i = 1;"
RAISES_STACK = "import resource; resource.setrlimit(resource.RLIMIT_STACK, (1 << 26, -1))"
RECURSES = "int f(int n) { volatile char a[100]; a[0] = 1; return n ? f(n - 1) + a[0] : 0; }"


@pytest.fixture(params=["on", "off"])
def either(judge, request):
    """The judge, with the sandbox and without."""
    judge.env["UPSOLVE_SANDBOX"] = request.param
    return judge


@pytest.fixture
def large(judge):
    return judge.save("large.in", upsolve("gen", "k-goodness", "--test", "set2/largest").stdout)


@pytest.mark.sanitized
def test_much_output_before_any_input_is_read(either, large):
    first = "for (int i = 0; i < 1 << 20; i++) putchar(' '); fprintf(stderr, \"%999999d\", 1);"
    either.expect("AC", "a.c", c(first), "--input", large)


def test_a_program_that_never_reads(either, large):
    either.expect("WA", "a.c", c("return 0;"), "--input", large)


def test_a_program_that_reads_past_the_end(judge):
    assert "EOFError" in judge.expect("RE", "a.py", "while True: input()")["message"]


def test_a_program_that_closes_its_streams(judge):
    judge.expect("AC", "a.c", c(f"printf({LITERAL}); fclose(stdout); close(2); usleep(50000);"))


@pytest.mark.sanitized
def test_endless_output(either):
    either.expect("OLE", "a.c", c('for (;;) puts("Case #1: 0");'))


@pytest.mark.parametrize("stream, verdict", [(1, b"OLE"), (2, b"AC")])
def test_a_flood_does_not_fill_the_judges_memory(judge, stream, verdict):
    first = f"static char a[1 << 20]; for (int i = 0; i < 500; i++) write({stream}, a, sizeof a);"
    judge.save("a.c", c(first))
    with judge.started("a.c") as process:
        assert process.stdout.read().startswith(verdict)
        assert os.wait4(process.pid, 0)[2].ru_maxrss * 1024 < 250 * MB


@pytest.mark.sanitized
def test_a_loop_without_end(either):
    report = either.expect("TLE", "a.c", c(SPINS), "--time-limit", 0.1)
    assert "0.1 s of CPU time" in report["message"] and report["tests"][0]["cpu_seconds"] >= 0.1


def test_the_time_of_children_counts(judge):
    report = judge.expect("TLE", "a.c", c(f"if (fork()) pause(); {SPINS}"), "--time-limit", 0.1)
    assert report["tests"][0]["cpu_seconds"] >= 0.1


@pytest.mark.sanitized
def test_sleeping_for_ever(judge):
    assert "sleeps" in judge.expect("TLE", "a.c", c("pause();"), "--time-limit", 0.1)["message"]


def test_waiting_for_a_processor_is_not_sleeping(judge):
    processor = {min(os.sched_getaffinity(0))}

    def confine(niceness):
        os.sched_setaffinity(0, processor)
        os.nice(niceness)

    judge.expect("TLE", "a.c", c(SPINS), "--time-limit", 0.01)  # So that it is built.
    words = judge.words("a.c", "--time-limit", 0.1, "--json")
    spins = ["sh", "-c", "while :; do :; done"]
    with subprocess.Popen(spins, preexec_fn=lambda: confine(0)) as hog:
        try:
            # Where sessions share the processor evenly, the program gets half; elsewhere less.
            result = judge.command(*words, status=None, preexec_fn=lambda: confine(12))
        finally:
            hog.kill()
    message = json.loads(result.stdout)["message"]
    assert "sleeps" not in message and ("CPU time allowed" in message or "too busy" in message)


@pytest.mark.parametrize(
    "limit, value, name, source, word",
    [
        (resource.RLIMIT_STACK, 8 * MB, "a.c", c("f(999999);", top=RECURSES), "-Hs"),
        (resource.RLIMIT_STACK, 8 * MB, "a.py", python(RAISES_STACK), "-Hs"),
        (resource.RLIMIT_AS, 900 * MB, "a.py", python("bytes(950 << 20)"), "-Hv"),
    ],
    ids=["recursion", "setrlimit", "address-space"],
)
def test_the_shells_hard_limit_is_named(judge, limit, value, name, source, word):
    judge.expect("AC", name, source)
    result = judge.command(
        *judge.words(name, "--json"),
        status=1,
        preexec_fn=lambda: resource.setrlimit(limit, (value, value)),
    )
    assert f"ulimit {word}" in json.loads(result.stdout)["message"]


@pytest.mark.parametrize(
    "name, more, seconds, megabytes",
    [
        ("a.c", [], 2, 512),
        ("a.py", [], 8, 1056),
        ("Main.java", [], 5, 1040),
        ("a.py", ["--time-limit", 1, "--memory-limit", 99], 1, 99),
    ],
)
def test_baekjoon_allows_slower_languages_more(judge, name, more, seconds, megabytes):
    report = judge.expect("CE", name, "(", *more, problem="crosses", samples=False)
    limits = report["test_sets"][0]
    assert (limits["time_limit_seconds"], limits["memory_limit_bytes"]) == (seconds, megabytes * MB)


def test_sleep_is_not_cpu_time(judge):
    test = judge.expect("AC", "a.c", c("usleep(300000);"))["tests"][0]
    assert test["wall_seconds"] - test["cpu_seconds"] >= 0.25


def leaves_children(marker, then):
    """One child is an orphan in a session of its own, and both ignore what signals they can."""
    deaf = "for (int i = 1; i < 32; i++) signal(i, SIG_IGN);"
    orphan = "if (!fork()) { setsid(); if (!fork()) sleep(300); _exit(0); }"
    return c(f"{marker.in_c} {deaf} {orphan} if (!fork()) {{ sleep(300); _exit(0); }} {then}")


@pytest.mark.sanitized
@pytest.mark.parametrize("verdict, then, seconds", [("AC", "", 20), ("TLE", SPINS, 0.1)])
def test_no_child_outlives_its_test(either, verdict, then, seconds):
    marker = Marker()
    either.expect(verdict, "a.c", leaves_children(marker, then), "--time-limit", seconds)
    assert marker.count() == 0


@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGKILL])
def test_no_child_or_file_outlives_the_judge(either, sent):
    marker = Marker()
    either.save("a.c", leaves_children(marker, 'fopen("mess", "w"); sleep(300);'))
    with either.started("a.c", "--time-limit", 300) as process:
        wait_until(lambda: marker.count() >= 3)
        process.send_signal(sent)
        assert process.wait(PATIENCE) == -sent
    if sent == signal.SIGKILL:  # Then the supervisor is left to it, or the kernel.
        wait_until(lambda: marker.count() == 0 and not either.leftovers())
    assert marker.count() == 0


@pytest.mark.sanitized
def test_ctrl_c_while_compiling(either):
    either.use_empty_cache()  # In the shared one, a draft may be another test's.
    marker = Marker()
    slow = f"cp /bin/sh {marker.name}; ./{marker.name} -c 'sleep 300; true'; true"
    either.config.write_text(f'python:\n  compile: [sh, -c, "{slow}"]\n')
    either.save("a.py", "")
    with either.started("a.py") as process:
        wait_until(marker.count)
        process.send_signal(signal.SIGINT)
        assert process.wait(PATIENCE) == -signal.SIGINT
    assert marker.count() == 0


@pytest.mark.sanitized
def test_files_are_cleared_between_tests_whatever_their_modes(either):
    first = """
      assert(mkdir("d", 0700) == 0 && creat("d/f", 0) > 0 && chmod("d", 0) == 0);
      assert(chdir(getenv("TMPDIR")) == 0 && mkdir("t", 0) == 0);
    """
    source = c(first, top="#include <fcntl.h>\n#include <sys/stat.h>")
    either.expect("AC", "a.c", source, samples=False)
    assert [path.name for path in either.folder.iterdir()] == ["a.c"]


def test_clearing_follows_no_link(either):
    kept = either.save("kept/file", "")
    either.expect("AC", "a.c", c(f'symlink("{kept.parent}", "link");'))
    assert kept.exists()


def test_the_judges_own_time_and_memory_are_not_the_programs(judge):
    text = upsolve("gen", "rabbit-house", "--family", "largest", "--cases", "30").stdout
    assert len(text) > 10 * MB
    more = ["--input", judge.save("large.in", text), "--memory-limit", 8, "--time-limit", 0.1]
    judge.expect("WA", "a.c", c("return 0;"), *more, problem="rabbit-house")


def test_memory_is_measured(either):
    test = either.expect("AC", "a.c", c(TOUCHES.format(50)), "--memory-limit", 64)["tests"][0]
    assert 49 * MB < test["peak_memory_bytes"] < 58 * MB


def test_one_tests_peak_is_not_the_next_ones(judge):
    first = f"if (getchar() == '3') {{ {TOUCHES.format(50)} }} rewind(stdin);"
    first, second = judge.expect("AC", "a.c", c(first), samples=False)["tests"][:2]
    assert second["peak_memory_bytes"] < 10 * MB < first["peak_memory_bytes"]


def test_the_memory_of_children_counts_and_shared_pages_count_once(either):
    forks = "int child = fork();"
    then = "if (!child) { usleep(100000); _exit(0); } wait(0);"
    top = "#include <sys/wait.h>"
    limit = ["--memory-limit", 64]
    either.expect("AC", "a.c", c(TOUCHES.format(40) + forks + then, top=top), *limit)
    either.expect("MLE", "a.c", c(forks + TOUCHES.format(40) + "pause();"), *limit)


VECTOR = "#include <vector>"
MEMORY = {
    "c++ grows": ("MLE", "a.cpp", c("std::vector<long> v; for (;;) v.push_back(1);", VECTOR)),
    "c++ asks": ("MLE", "a.cpp", c("char *volatile p = new char[1L << 44];")),
    "c++ throws": ("RE", "a.cpp", c("std::vector<int> v(getchar() - 999);", VECTOR)),
    "c ignores null": ("MLE", "a.c", c("char *volatile p = malloc(1L << 44); *p = 1;")),
    "c static": ("MLE", "a.c", "char a[1L << 44]; int main(void) { return a[5]; }"),
    "c reserves": ("AC", "a.c", c("a[5] = 1;", top="volatile char a[500 << 20];")),
    "c null": ("RE", "a.c", c(TOUCHES.format(40) + "*(volatile int *)0 = 1;")),
    "c killed": ("RE", "a.c", c("raise(SIGKILL);")),
    "python grows": ("MLE", "a.py", "a = []\nwhile True: a.append([0] * 9999)"),
    "python asks": ("MLE", "a.py", "a = [0] * 10**13"),
    "python throws": ("RE", "a.py", "a = [0] * 10**6\na[10**7]"),
    "java grows": (
        "MLE",
        "a.java",
        java("for (var a = new java.util.ArrayList<int[]>(); args != null;) a.add(new int[999]);"),
    ),
    "java asks": ("MLE", "a.java", java("long[] a = new long[1 << 30];")),
    "java throws": ("RE", "a.java", java("int[] a = new int[-1];")),
    "java collects": (
        "AC",
        "a.java",
        java("for (int i = 0; i < 9; i++) a = new byte[20 << 20];", "static byte[] a;"),
    ),
}


@pytest.mark.parametrize("case", MEMORY)
def test_mle_and_re_are_told_apart(judge, case):
    judge.expect(*MEMORY[case], "--memory-limit", 64)


@pytest.mark.skipif(platform.machine() != "x86_64", reason="other linkers reach further")
def test_arrays_too_large_to_link(judge):
    source = "char a[1L << 32], b[1L << 32]; int main(void) { return a[0] + b[0]; }"
    assert "global arrays" in judge.expect("CE", "a.c", source)["message"]


@pytest.mark.sanitized
def test_too_much_memory(judge):
    report = judge.expect("MLE", "a.c", c(TOUCHES.format(200)), "--memory-limit", 100)
    assert "100 MB" in report["message"]


@pytest.mark.parametrize(
    "name, source",
    [
        ("a.c", c("assert(f(1000000));", top=RECURSES)),
        (
            "a.py",
            python(
                "import functools; sys.setrecursionlimit(10**6)\n"
                "f = functools.cache(lambda n: n and f(n - 1)); f(100000)"
            ),
        ),
        ("a.java", java("f(1000000);", "static int f(int n) { return n > 0 ? f(n - 1) + 1 : 0; }")),
    ],
    ids=["c", "python", "java"],
)
def test_deep_recursion_where_the_contest_allowed_it(judge, name, source):
    judge.expect("AC", name, source)


def test_a_program_may_ask_for_a_larger_stack(judge):
    most = resource.getrlimit(resource.RLIMIT_STACK)[1]
    first = f"import resource; resource.setrlimit(resource.RLIMIT_STACK, ({most}, {most}))"
    judge.expect("AC", "a.py", python(first))


def test_the_systems_own_cpu_limit_is_far_past_the_judges(judge):
    first = "import resource; assert resource.getrlimit(resource.RLIMIT_CPU)[0] >= 80"
    judge.expect("AC", "a.py", python(first), "--time-limit", "40")


def test_a_small_stack_where_the_contest_had_one(judge):
    report = judge.expect("RE", "a.c", c("exit(!f(30000));", top=RECURSES), problem="dessert-cafe")
    assert "SIGSEGV" in report["message"]


@pytest.mark.parametrize(
    "name, source, message",
    [
        ("a.c", c("assert(f(-1));", top=RECURSES), "stack overflow"),
        ("a.py", "def f(): f()\nf()", "sys.setrecursionlimit"),
        (
            "a.java",
            java(
                'System.err.print("debug\\n".repeat(9999)); f();',
                "static void f() { f(); }",
                head="package a.name.that.lengthens.the.trace; class Solution",
            ),
            "StackOverflowError",
        ),
    ],
    ids=["c", "python", "java"],
)
def test_recursion_without_end_is_a_crash(judge, name, source, message):
    assert message in judge.expect("RE", name, source, "--memory-limit", 256)["message"]


@pytest.mark.sanitized
def test_too_many_processes(either):
    marker = Marker()
    first = marker.in_c + "for (int i = 0; i < 400 && fork() > 0; i++) {} sleep(300);"
    assert "256 processes" in either.expect("RE", "a.c", c(first))["message"]
    assert marker.count() == 0


def test_a_few_threads_are_fine(judge):
    first = "import threading\nfor _ in range(20): threading.Thread(target=int).start()"
    judge.expect("AC", "a.py", python(first))


@pytest.mark.sanitized
def test_a_file_that_is_too_large(either):
    first = 'FILE *f = fopen("big", "w"); fseek(f, 100 << 20, SEEK_SET); fputc(1, f); fclose(f);'
    assert "64 MB" in either.expect("OLE", "a.c", c(first))["message"]


def test_too_many_files(judge):
    first = "for i in range(200): open(str(i), 'wb').write(bytes(1 << 20))\nsignal.pause()"
    judge.expect("OLE", "a.py", python("import signal\n" + first))


@pytest.mark.parametrize("option", ["--time-limit", "--memory-limit"])
@pytest.mark.parametrize("value", ["0", "-1", "nan", "2s"])
def test_a_senseless_limit(judge, option, value):
    assert option in judge.run("a.py", "", option, value, status=2).stderr
