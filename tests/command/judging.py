"""Runs `upsolve judge` in folders of its own, and has programs to give it."""
import contextlib
import json
import os
import shutil
import subprocess
import time
import uuid
from pathlib import Path

from caches import remove_drafts
from conftest import ENVIRONMENT, PROGRAM, upsolve

# Version managers find their tools by these.
MANAGERS = ["HOME", "RUSTUP_HOME", "CARGO_HOME", "PYENV_ROOT", "PYENV_VERSION"]
PATIENCE = 120

# The answers to the sample of k-goodness, which is the problem unless a test names another.
ANSWERS = "Case #1: 0\nCase #2: 2\nCase #3: 1\n"
LITERAL = json.dumps(ANSWERS)

PYTHON = """\
for case in range(int(input())):
    n, k = map(int, input().split())
    s = input()
    print(f"Case #{case + 1}: {abs(k - sum(s[i] != s[~i] for i in range(n // 2)))}")
"""

C_HEADERS = "".join(
    f"#include <{name}.h>\n" for name in "assert signal stdio stdlib sys/prctl unistd".split()
)

C_SOLVES = r"""
  static char s[200001];
  int cases = 0, n, k;
  scanf("%d", &cases);
  for (int t = 1; t <= cases; t++) {
    scanf("%d %d %s", &n, &k, s);
    for (int i = 0; i < n / 2; i++) k -= s[i] != s[n - 1 - i];
    printf("Case #%d: %d\n", t, abs(k));
  }
"""

JAVA_SOLVES = """
    java.util.Scanner in = new java.util.Scanner(System.in);
    for (int t = 1, cases = in.nextInt(); t <= cases; t++) {
      int n = in.nextInt(), k = in.nextInt();
      String s = in.next();
      for (int i = 0; i < n / 2; i++) if (s.charAt(i) != s.charAt(n - 1 - i)) k--;
      System.out.println("Case #" + t + ": " + Math.abs(k));
    }
"""


def c(first="", top=""):
    """A right program, in C or C++, that does something else first."""
    return f"{top}\n{C_HEADERS}int main(void) {{\n{first}\n{C_SOLVES}}}\n"


def python(first=""):
    return f"import os, sys\n{first}\n{PYTHON}"


def java(first="", members="", head="public class Solution"):
    main = "public static void main(String[] args) throws Exception"
    return f"{head} {{ {members}\n{main} {{\n{first}\n{JAVA_SOLVES}}}\n}}\n"


class Judge:
    def __init__(self, root, cache):
        self.root = root
        self.folder = root / "work"
        self.temporary = root / "tmp"
        self.config = root / "config/upsolve/languages.yaml"
        for folder in [self.folder, self.temporary, self.config.parent]:
            folder.mkdir(parents=True)
        self.env = ENVIRONMENT | {name: os.environ[name] for name in MANAGERS if name in os.environ}
        self.env |= {
            "PATH": f"/usr/bin:{ENVIRONMENT['PATH']}",  # A version manager's shims are slow.
            "TMPDIR": str(self.temporary),
            "XDG_CACHE_HOME": str(cache),
            "XDG_CONFIG_HOME": str(root / "config"),
            "XDG_DATA_HOME": str(root / "data"),
        }

    def save(self, name, source):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(source.encode() if isinstance(source, str) else source)
        return path

    def command(self, *words, **options):
        """The experiments on a failure take seconds, so a test has to ask for them."""
        if words[0] in ("judge", "stress") and "--explain-for" not in words:
            words = (words[0], "--explain-for=0", *words[1:])
        return upsolve(*words, env=self.env, cwd=self.folder, **options)

    def words(self, name, *more, problem="k-goodness", samples=True):
        scope = ["--samples"] if samples and "--input" not in more else []
        return ["judge", problem, name, "--no-diagnose", *scope, *map(str, more)]

    def run(self, name, source, *more, status=0, stdin="", **scope):
        if source is not None:
            self.save(name, source)
        return self.command(*self.words(name, *more, **scope), status=status, stdin=stdin)

    def expect(self, verdict, name, source, *more, **options):
        """The JSON report, once its verdict and the exit status have been checked."""
        result = self.run(name, source, *more, "--json", status=None, **options)
        report = json.loads(result.stdout)
        assert report.get("verdict") == verdict, result.stdout
        assert result.returncode == {"AC": 0, "JE": 3}.get(verdict, 1)
        return report

    @contextlib.contextmanager
    def started(self, name, *more, **streams):
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
        # A shell's background job starts with SIGINT ignored, and upsolve would respect that.
        words = ["env", "--default-signal", PROGRAM, *self.words(name, *more)]
        with subprocess.Popen(words, env=self.env, cwd=self.folder, **streams) as process:
            try:
                yield process
            finally:
                process.terminate()

    def path_with(self, *tools):
        """A folder for PATH that has these tools and no others."""
        folder = self.root / "tools"
        folder.mkdir(exist_ok=True)
        for tool in tools:
            (folder / tool).symlink_to(shutil.which(tool, path=self.env["PATH"]))
        return str(folder)

    def use_empty_cache(self):
        self.env["XDG_CACHE_HOME"] = str(self.root / "cache")
        return self.root / "cache/upsolve"

    def wait_for_headers(self):
        """They are precompiled by a process that outlasts the command."""
        def is_precompiling(process):
            with contextlib.suppress(OSError):
                return b"\0--precompile\0" in (process / "cmdline").read_bytes() and (
                    f"TMPDIR={self.temporary}\0".encode() in (process / "environ").read_bytes()
                )

        wait_until(lambda: not any(map(is_precompiling, Path("/proc").glob("[0-9]*"))), 600)

    def leftovers(self):
        self.wait_for_headers()
        return [*self.temporary.iterdir(), *remove_drafts(Path(self.env["XDG_CACHE_HOME"]))]


def script(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)
    return path


def wait_until(condition, seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


class Marker:
    """A name for a program's processes, by which a test finds them from outside the sandbox."""

    def __init__(self):
        self.name = uuid.uuid4().hex[:15]
        self.in_c = f'prctl(PR_SET_NAME, "{self.name}");'

    def count(self):
        found = 0
        for process in filter(str.isdigit, os.listdir("/proc")):
            with contextlib.suppress(OSError):
                found += f"({self.name}) ".encode() in Path(f"/proc/{process}/stat").read_bytes()
        return found


def unwrapped(text):
    return " ".join(text.split())
