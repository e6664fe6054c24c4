"""Headers and modules beside a source, -I and -D."""
import json

import pytest
from judging import LITERAL, PYTHON, c, java, python
from test_judge_languages import require


def warnings(report):
    return "\n".join(report["warnings"])


@pytest.mark.sanitized
def test_headers_are_copied_with_those_that_they_include(judge):
    judge.save("내 폴더/debug.h", '#pragma once\n#include "../lib/one.h"\n')
    judge.save("lib/one.h", '#pragma once\n#include "sub dir/two.h"\n#include "../내 폴더/debug.h"\n')
    judge.save("lib/sub dir/two.h", "#define TWO 2\n")
    source = c("assert(TWO == 2);", top='#include "debug.h"')
    told = warnings(judge.expect("AC", "내 폴더/a.c", source))
    assert "uses 내 폴더/debug.h and 2 more" in told and "only one file" in told


@pytest.mark.sanitized
@pytest.mark.parametrize(
    "top",
    [
        '  #  include"lib/x.h" // the library',
        '#include "lib\\x.h"',
        '#include "link/x.h"',
        '#define LIBRARY "lib/x.h"\n#include LIBRARY',
    ],
    ids=["spaced", "windows", "link", "macro"],
)
def test_ways_to_name_a_header(judge, top):
    judge.save("lib/x.h", '#include "y.h"\n')
    judge.save("lib/y.h", "// 주석\r\n\u00a0int y;\r\n".encode("utf-16"))
    (judge.folder / "link").symlink_to("lib")
    assert "and 1 more" in warnings(judge.expect("AC", "a.c", c("y = 1;", top=top)))


def test_a_changed_header_is_built_anew(judge):
    for value, verdict in [(1, "AC"), (0, "RE"), (1, "AC")]:
        judge.save("value.h", f"#define VALUE {value}\n")
        judge.expect(verdict, "a.c", c("assert(VALUE);", top='#include "value.h"'))


@pytest.mark.sanitized
def test_errors_show_the_users_names(judge):
    judge.save("lib/main.c", "\nint broken = ;\n")
    output = judge.expect("CE", "A/a.c", '#include "../lib/main.c"\n#error')["compiler_output"]
    assert "lib/main.c:2:" in output and "\nA/a.c:2:" in output
    assert "upsolve" not in output and str(judge.folder) not in output


@pytest.mark.parametrize("guard", ["#ifdef LOCAL", '#if __has_include("debug.h")'])
def test_a_header_that_a_judge_would_not_read_is_left_alone(judge, guard):
    judge.save("debug.h", "#error\n")
    source = c(top=f'{guard}\n#include "debug.h"\n#endif')
    assert judge.expect("AC", "a.c", source)["warnings"] == []


@pytest.mark.sanitized
def test_macros_and_folders(judge):
    judge.save("one/pack/x", '#include "pack/y.h"\n')
    judge.save("two/pack/y.h", "#define Y 3\n")
    source = c("assert(Y == N);", top="#ifdef LOCAL\n#include <pack/x>\n#endif")
    assert "-I" in judge.expect("CE", "a.c", source, "-DLOCAL")["message"]
    options = ["-DLOCAL", "-Ione", "-I", "two", "-D"]
    assert "one/pack/x" in warnings(judge.expect("AC", "a.c", None, *options, "N=1 + 2"))
    judge.expect("RE", "a.c", None, *options, "N=4")


def test_a_replay_keeps_them(judge):
    judge.save("my lib/x.h", "")
    judge.save("a.c", c("#ifdef QUIT\nreturn 1;\n#endif", top="#include <x.h>"))
    words = ["judge", "k-goodness", "a.c", "-DQUIT", "-I", "my lib", "--json"]
    replay = json.loads(judge.command(*words, status=1).stdout)["diagnosis"]["replay"]
    assert "-I 'my lib' -D QUIT" in replay


@pytest.mark.parametrize(
    "words, message", [(["-I", "gone"], '"gone"'), (["-D=1"], "NAME=VALUE"), (["-I"], "a value")]
)
def test_bad_options(judge, words, message):
    assert message in judge.run("a.c", c(), *words, status=2).stderr


def test_a_missing_atcoder_library_says_how_to_add_it(judge):
    report = judge.expect("CE", "a.c", "#include <atcoder/no_such_part>")
    assert "-I ~/ac-library" in report["message"]


def test_a_java_class_beside_the_source_is_explained(judge):
    judge.save("Kattio.java", "class Kattio {}")
    report = judge.expect("CE", "Solution.java", java("Kattio io;"))
    assert "Kattio.java is not built with it" in report["message"]


@pytest.mark.sanitized
def test_watch_notices_a_saved_header(judge):
    judge.save("a.c", c("assert(VALUE);", top='#include "value.h"'))
    judge.save("value.h", "#define VALUE 0\n")
    with judge.started("a.c", "--watch", "--json") as process:
        assert json.loads(process.stdout.readline())["verdict"] == "RE"
        judge.save("saved", "#define VALUE 1\n").rename(judge.folder / "value.h")
        assert json.loads(process.stdout.readline())["verdict"] == "AC"


def test_too_much_is_refused(judge):
    for name in "xy":
        judge.save(f"{name}.h", "//" + "/" * (9 << 20))
    assert "16 MB" in judge.run("a.c", '#include "x.h"\n#include "y.h"', status=2).stderr


def test_the_precompiled_header_serves_through_a_template(judge):
    # With -H the compiler marks a precompiled header with "!".
    command = "g++ -H -I{precompiled} -o main {source}"
    judge.config.write_text(f"cpp:\n  compile: {command}\n  fallback:\n")
    judge.save("template.h", "#ifndef T_H\n#define T_H\n#include <bits/stdc++.h>\n#endif\n")
    judge.save("bits/stdc++.h", "#error\n")
    judge.expect("CE", "a.cpp", '#include "template.h"\nfault')
    judge.wait_for_headers()
    for name in ["template.h", "bits/stdc++.h"]:
        output = judge.expect("CE", "a.cpp", f'#include "{name}"\nfault')["compiler_output"]
        assert output.startswith("! ") and "#error" not in output


def test_every_program_of_a_stress_test_has_its_headers(judge):
    judge.save("lib/say.h", '#include <stdio.h>\n#define SAY(n) printf("%d\\n", n)\n')
    for name, number in [("a.c", 1), ("other/b.c", 2), ("other/gen.c", 3)]:
        path = "../lib" if "/" in name else "lib"
        judge.save(name, f'#include "{path}/say.h"\nint main(void) {{ SAY({number}); }}')
    judge.save("other/read.h", '#include <stdio.h>\n#define FIRST(f) getc(fopen(f, "r"))\n')
    check = "int main(int, char** files) { return FIRST(files[2]) / 3 != FIRST(files[3]) / 3; }"
    judge.save("other/check.c", f'#include "read.h"\n{check}')
    words = "stress a.c --against other/b.c --gen other/gen.c --checker other/check.c --runs 2"
    report = json.loads(judge.command(*words.split(), "--json").stdout)
    assert warnings(report).count("only one file") == 1 and "a.c uses" in warnings(report)


@pytest.mark.sanitized
@pytest.mark.parametrize(
    "first",
    [
        "import helper",
        "import math, helper as h; h.VALUE",
        "from helper import (\n    VALUE,\n)",
        "from pack import inner",
        "import pack.inner",
        "import main",
        'sys.path.append("../shared")\nimport far',
        "sys.path.insert(0, os.path.dirname(os.path.dirname(__file__)))\nfrom shared.far import *",
        "def f():\n    import helper\nf()",
    ],
)
def test_python_modules(judge, first):
    for name in ["A/helper.py", "A/main.py", "A/pack/other.py", "shared/far.py"]:
        judge.save(name, "# coding: cp949\r\nVALUE = ord('가')\r\n".encode("cp949"))
    judge.save("A/pack/inner.py", "from .other import VALUE\nassert VALUE == 0xAC00\n")
    report = judge.expect("AC", "A/a.py", python(first))
    assert len(report["warnings"]) == 1 and "only one file" in warnings(report)


@pytest.mark.parametrize(
    "first", ["import queue; queue.Queue", "if 'LOCAL' in os.environ:\n    import debug"]
)
def test_python_files_that_a_judge_would_not_miss(judge, first):
    for name in ["queue.py", "debug.py"]:
        judge.save(name, PYTHON)
    assert judge.expect("AC", "a.py", python(first))["warnings"] == []


def test_a_crash_in_a_module_names_it(judge):
    judge.save("lib/helper.py", "def f():\n    return 1 // 0\n")
    page = judge.run("a.py", "import helper\nhelper.f()", "-I", "lib", status=1).stdout
    assert 'File "lib/helper.py", line 2' in page and "a.py:2: ZeroDivisionError" in page


def test_rust_modules(judge):
    require(judge, ["rustc", "--version"])
    judge.save("A/near.rs", "pub mod inner;\n")
    judge.save("A/near/inner.rs", f"pub const TEXT: &str = {LITERAL};\n")
    judge.save("lib/far.rs", 'pub fn say(text: &str) { print!("{}", text); }\n')
    source = 'mod near;\n#[path = "../lib/far.rs"]\nmod far;\n'
    source += "fn main() { far::say(near::inner::TEXT) }"
    assert "and 2 more" in warnings(judge.expect("AC", "A/a.rs", source))


def test_javascript_modules(judge):
    require(judge, ["node", "--version"])
    judge.save("lib/text.js", f"module.exports = {LITERAL};\n")
    report = judge.expect("AC", "A/a.js", 'console.log(require("../lib/text"))')
    assert "lib/text.js" in warnings(report)
