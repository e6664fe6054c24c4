"""Small collections of our own, in testcase.ac's layout and in Library Checker's."""
import json
import subprocess


def validator(body):
    head = '#include "testlib.h"\nint main(int argc, char** argv) {\n'
    return f"{head}registerValidation(argc, argv);\n{body}\ninf.readEof();\n}}\n"


def in_c(body, top=""):
    return f"#include <stdio.h>\n#include <stdlib.h>\n{top}\nint main(void) {{\n{body}\n}}\n"


def summing(kind="long long", first="", last=""):
    """Prints the sum of a row, unless `first` or `last` spoils that."""
    return in_c(
        f'int n, x; {kind} sum = 0; scanf("%d", &n); {first}\n'
        'for (int i = 0; i < n; i++) { scanf("%d", &x); sum += x; }\n'
        f'{last} printf("%lld\\n", (long long)sum);'
    )


def row(longest, largest):
    return validator(
        f'int n = inf.readInt(1, {longest}, "N"); inf.readEoln();\n'
        f'inf.readInts(n, 0, {largest}, "A"); inf.readEoln();'
    )


ROW = row(100000, 100000)
SHORT_ROW = row(9, 99)
# Its sum needs 64 bits.
HEAVY_ROW = row(9, 10**9)
ROW_GENERATOR = r"""#include <stdio.h>
#include <stdlib.h>
int main(int count, char** words) {
  srand(atoi(words[1]));
  int n = 5 + rand() % 5;
  printf("%d\n", n);
  for (int i = 1; i <= n; i++) printf("%d%c", rand() % 100, i < n ? ' ' : '\n');
}
"""
SUM = {
    "correct.c": summing(),
    "generator_small.c": ROW_GENERATOR,
    "validator.cpp": ROW,
    "sample_1.in": "3\n1 2 3\n",
    "sample_1.out": "6\n",
}


def save_problem(judge, number=1000, title="수열의 합", root="shelf", more="", **changes):
    """A file's key has _ for its dot, and None leaves it out."""
    files = SUM | {".".join(name.rsplit("_", 1)): text for name, text in changes.items()}
    files["metadata.yaml"] = (
        f'title: "{title}"\nexternalLink: "https://www.acmicpc.net/problem/{number}"\n'
        f"timeLimitMs: 1000\nmemoryLimitMb: 128\n{more}"
    )
    folder = f"{root}/testcase/boj/{number}"
    for name, text in files.items():
        if text is not None:
            judge.save(f"{folder}/{name}", text)
    return folder


def save_short_problem(judge, **changes):
    """A search of it soon ends, since it has no large inputs and no generator."""
    return save_problem(judge, **{"validator_cpp": SHORT_ROW, "generator_small_c": None} | changes)


INFO = """\
title = 'Row Sum'
timelimit = 2.0
[[tests]]
  name = "example.in"
  number = 1
[[tests]]
  name = "long.cpp"
  number = 2
[[solutions]]
  name = "narrow.c"
  expect = "WA"
[[solutions]]
  name = "other.c"
[params]
  N_MAX = 100_000
"""
TASK = """\
## @{keyword.statement}
@{lang.en}
Print the sum of up to @{param.N_MAX} values `$a_i$`.
~~~
$N$
~~~
@{lang.ja}
和を求めてください。
@{lang.end}
## @{keyword.sample}
@{example.example_00}
"""
LONG_ROW = r"""#include <cstdio>
#include "../params.h"
#include "random.h"
int main(int, char** words) {
  std::printf("%lld\n", N_MAX);
  for (int i = 1; i <= N_MAX; i++) std::printf("%d%c", top(*words[1]), i < N_MAX ? ' ' : '\n');
}
"""


def save_library_problem(judge, root="library"):
    judge.save(f"{root}/common/random.h", "inline int top(char seed) { return seed * 1000; }\n")
    files = {
        "info.toml": INFO,
        "task.md": TASK,
        "verifier.cpp": '#include "params.h"\n' + ROW.replace("1, 100000", "1, N_MAX"),
        "gen/example_00.in": "2\n4 5\n",
        "gen/long.cpp": LONG_ROW,
        "sol/correct.cpp": summing(),
        "sol/other.c": summing("unsigned long long"),
        "sol/narrow.c": summing("unsigned"),
    }
    for name, text in files.items():
        judge.save(f"{root}/sample/row_sum/{name}", text)
    return f"{root}/sample/row_sum"


def report_of(judge, *words, status=0):
    return json.loads(judge.command(*words, "--json", status=status).stdout)


def judged(judge, verdict, problem, source, *more, name="mine.c"):
    judge.save(name, source)
    status = {"AC": 0, "JE": 3}.get(verdict, 1)
    result = judge.command("judge", problem, name, *more, "--json", status=None)
    report = json.loads(result.stdout)
    assert (report.get("verdict"), result.returncode) == (verdict, status), result.stdout
    return report


def commit(folder):
    git = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.org"]
    for words in (["init"], ["add", "-A"], ["commit", "-m", "Add problems"]):
        subprocess.run([*git, *words], check=True, capture_output=True)
    return folder.as_uri()
