"""The table of languages, the user's own file, toolchains and `doctor`."""
import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from judging import ANSWERS, LITERAL, PYTHON, c, java, python, script, unwrapped

BUILT_IN = "c cpp python pypy python2 java kotlin rust go javascript csharp dotnet".split()


@pytest.mark.parametrize(
    "language, name, source",
    [
        ("c", "a.c", c()),
        ("cpp", "a.cc", c("std::vector v{1};", top="#include <vector>")),
        ("python", "a.py", PYTHON),
        ("java", "Solution.java", java()),
    ],
    ids=["c", "cpp", "python", "java"],
)
def test_the_main_languages(judge, language, name, source):
    report = judge.expect("AC", name, source)
    assert (report["language"], report["warnings"]) == (language, [])


# Compiling is slow, so one program does for two tests: it is right if there are three cases, as in
# the sample, and otherwise crashes on line 3.
OTHERS = {
    "pypy": (
        ["pypy3", "--version"],
        "a.py",
        "n = int(input())\nanswers = [ANSWERS]\nprint(answers[3 - n])",
        "IndexError",
    ),
    "kotlin": (
        ["kotlinc", "-version"],
        "풀이 1.kt",
        "package a.b\nfun main(a: Array<String>) { val n = readLine()!!.toInt()\n"
        "print(arrayOf(ANSWERS)[3 - n]) }",
        "ArrayIndexOutOfBoundsException",
    ),
    "rust": (
        ["rustc", "--version"],
        "풀이 1.rs",
        "fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap();\n"
        'let n: usize = s.trim().parse().unwrap();\nprint!("{}", [ANSWERS][3 - n]); }',
        "panic: index out of bounds",
    ),
    "go": (
        ["go", "version"],
        "a_test.go",
        'package main\nimport "fmt"\n'
        "func main() { n := 0; fmt.Scan(&n); fmt.Print([]string{ANSWERS}[3-n]) }",
        "index out of range",
    ),
    "csharp": (
        ["mcs", "--version"],
        "a.cs",
        "class P { static void Main() { int n = int.Parse(System.Console.ReadLine());\n"
        "var answers = new[] {ANSWERS};\nSystem.Console.Write(answers[3 - n]); } }",
        "IndexOutOfRangeException",
    ),
    "dotnet": (
        ["dotnet", "--version"],
        "a.cs",
        "int n = int.Parse(Console.ReadLine());\n"
        "var answers = new[] {ANSWERS};\nConsole.Write(answers[3 - n]);",
        "IndexOutOfRangeException",
    ),
    "javascript": (
        ["node", "--version"],
        "a.js",
        'const n = parseInt(require("fs").readFileSync("/dev/stdin", "utf8"));\n'
        "const answers = [ANSWERS];\nconsole.log(answers[3 - n].trim());",
        "TypeError",
    ),
}


def require(judge, probe):
    judge.env["PATH"] = os.environ["PATH"]
    found = shutil.which(probe[0])
    if not found or subprocess.run(probe, env=judge.env, capture_output=True).returncode != 0:
        pytest.skip(f"needs {probe[0]}")


@pytest.mark.parametrize("language", OTHERS)
def test_the_other_languages(judge, language):
    probe, name, source, crash = OTHERS[language]
    require(judge, probe)
    more = ["--language", language]
    judge.expect("AC", name, source.replace("ANSWERS", LITERAL), *more)
    report = judge.expect("RE", name, None, *more, "--input", "-", stdin="1\n1 0\nA\n")
    assert report["message"].startswith(f"{name}:3: ") and crash in report["message"]


def test_javascript_as_people_save_it(judge):
    require(judge, ["node", "--version"])
    assert '"lodash" is missing' in judge.expect("RE", "a.js", 'require("lodash")')["message"]
    source = f'require("fs").readFileSync("input.txt"); console.log({LITERAL})'
    assert 'reads "input.txt"' in judge.expect("AC", "a.js", source)["warnings"][0]


OLD_C = f"""#include <stdio.h>
main() {{ char line[99], *first = gets(line); return atoi(first) == 3 ? !puts({LITERAL}) : 1; }}
"""
VERSIONS = {
    "c89": ("a.c", OLD_C),
    "c23": ("a.c", c("static_assert(__STDC_VERSION__ > 201710L, \"\");")),
    "c++11": ("a.cpp", c("char line[9]; if (0) gets(line);")),
    "c++23": ("a.cpp", c("if consteval {} else {}\nstatic_assert(__cplusplus > 202002L);")),
}


@pytest.mark.parametrize("version", VERSIONS)
def test_other_versions_of_c_and_cpp(judge, version):
    judge.expect("AC", *VERSIONS[version])


def test_old_c_under_a_gcc_that_is_strict_unless_told(judge):
    strict = 'case "$*" in *-fpermissive*) ;; *) set -- -Werror=implicit-int "$@" ;; esac'
    tool = script(judge.root / "new/bin/gcc", f'{strict}; exec /usr/bin/gcc "$@"')
    judge.env["PATH"] = f"{tool.parent}:{judge.env['PATH']}"
    judge.expect("AC", "a.c", f"main() {{ printf({LITERAL}); }}")


@pytest.mark.sanitized
def test_errors_are_those_of_the_sources_own_version(judge):
    source = "static_assert(__cplusplus > 202002L);\nint main() { return misspelt; }"
    output = judge.expect("CE", "a.cpp", source)["compiler_output"]
    assert "misspelt" in output and "static assert" not in output


def test_a_command_of_the_users_own_is_not_gone_round(judge):
    judge.config.write_text("c:\n  compile: gcc -Werror=implicit-int -o main {source}\n")
    judge.expect("CE", "a.c", OLD_C)
    retry = "  retries:\n  - command: gcc -std=gnu89 -o main {source}\n    when: "
    settings = judge.config.read_text()
    for words, verdict in [("something else", "CE"), ("implicit-int", "AC")]:
        judge.config.write_text(settings + retry + words)
        judge.expect(verdict, "a.c", None)


def test_rust_2024(judge):
    require(judge, ["rustc", "--edition=2024", "--print", "sysroot"])
    chain = "if let Some(n) = Some(1) && n > 0"
    judge.expect("AC", "a.rs", f"fn main() {{ {chain} {{ print!({LITERAL}); }} }}")


def test_python_2_by_its_first_line(judge):
    source = f"#!/usr/bin/env python2\n# coding: cp949\nprint {LITERAL}  # 답\n".encode("cp949")
    judge.config.write_text("python2:\n  compile: no-such-python2 {source}\n")
    assert "--language python2" in judge.expect("CE", "a.py", source)["message"]
    judge.config.write_text("")
    if judge.run("a.py", None, "--language", "python2", status=None).returncode == 2:
        pytest.skip("needs python2.7")
    assert judge.expect("AC", "a.py", None)["language"] == "python2"
    judge.expect("CE", "a.py", None, "--language", "python")


def test_a_kotlin_without_readln_is_noticed(judge):
    judge.env["PATH"] = judge.path_with("bwrap")
    judge.env["HOME"] = str(judge.root)
    fails = "echo 'main.kt:1:9: error: unresolved reference: readln' >&2; exit 1"
    for tool in ["kotlinc", "java"]:
        script(Path(judge.env["PATH"]) / tool, fails)
    page = unwrapped(judge.command("doctor").stdout)
    assert "kotlin too old" in page and "-c conda-forge kotlin" in page
    assert "older than 1.6" in judge.expect("CE", "a.kt", "fun main() { readln() }")["message"]


def test_the_python_on_the_users_own_path(judge):
    require(judge, ["python3", "--version"])
    version = subprocess.check_output(["python3", "-VV"], env=judge.env, text=True).split()[1]
    judge.expect("AC", "a.py", python(f"assert sys.version.startswith('{version}')"))


@pytest.mark.parametrize(
    "name, package", [("a.cpp", "g++"), ("a.java", "default-jdk"), ("a.rs", "rustc")]
)
def test_a_missing_compiler_says_what_to_install(judge, name, package):
    judge.env["PATH"] = judge.path_with("bwrap")
    assert f"apt install {package}" in judge.run(name, "", status=2).stderr


def test_a_shim_without_a_version_is_not_the_sources_fault(judge):
    shim = script(judge.root / "shims/pypy3", "echo 'pypy3: command not found' >&2; exit 127")
    judge.env["PATH"] = f"{shim.parent}:{judge.env['PATH']}"
    assert str(shim) in judge.run("a.py", PYTHON, "--language", "pypy", status=2).stderr


def test_an_unknown_language(judge):
    assert "choose from c, cpp" in judge.run("a.py", "", "--language", "cobol", status=2).stderr


def test_the_flag_overrides_the_name(judge):
    judge.expect("AC", "answer.txt", c(), "--language", "C++")


@pytest.mark.sanitized
def test_doctor(judge):
    judge.env["PATH"] = judge.path_with("bwrap", "gcc", "python3")
    script(Path(judge.env["PATH"]) / "g++", "echo 'cc1plus is gone' >&2; exit 1")
    judge.env["HOME"] = str(judge.root)
    judge.config.write_text("shell:\n  run: /bin/sh {folder}/{source}\n")
    report = json.loads(judge.command("doctor", "--json").stdout)
    languages = {entry["id"]: entry for entry in report["languages"]}
    assert list(languages) == [*BUILT_IN, "shell"]
    assert [name for name in languages if languages[name]["works"]] == ["c", "python", "shell"]
    assert "cc1plus is gone" in languages["cpp"]["message"]
    assert "-c conda-forge python=2.7" in languages["python2"]["message"]
    assert report["sandbox"] and report["config"] == str(judge.config)
    page = unwrapped(judge.command("doctor").stdout)
    for words in ["c works", "cpp broken", "go missing", "apt install golang-go", "shell found"]:
        assert words in page
    assert "go 없음" in unwrapped(judge.command("doctor", "--lang", "ko").stdout)


def test_the_config_changes_one_field(judge):
    judge.config.write_text("c:\n  compile: [gcc, '-DWORDS=1 + 1', -o, main, '{source}']\n")
    judge.expect("AC", "a.c", c("assert(WORDS == 2);"))


@pytest.mark.sanitized
def test_the_config_adds_a_language(judge):
    judge.config.write_text(
        "shell:\n  extensions: [.sh]\n  run: sh {folder}/{source} {memory_mb}\n"
        "  environment: WORD=yes\n"
    )
    source = f'[ "$1 $WORD" = "99 yes" ] && printf "{ANSWERS}"'
    assert judge.expect("AC", "a.sh", source, "--memory-limit", 99)["language"] == "shell"


def test_a_language_like_another_takes_only_the_extensions_that_it_names(judge):
    judge.config.write_text("mine:\n  like: python\n")
    assert judge.expect("AC", "a.py", PYTHON)["language"] == "python"
    judge.config.write_text("mine:\n  like: python\n  extensions: py\n")
    assert judge.expect("AC", "a.py", PYTHON)["language"] == "mine"


def test_a_language_can_give_up_an_extension(judge):
    judge.config.write_text("python:\n  extensions: py3\n")
    judge.run("a.py", PYTHON, status=2)


@pytest.mark.sanitized
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
def test_the_config_as_windows_saves_it(judge, encoding):
    judge.config.write_bytes("# 설정\r\npython:\r\n  extensions: 파\r\n".encode(encoding))
    judge.expect("AC", "a.파", PYTHON)


@pytest.mark.parametrize("text", ["", "# nothing yet\n", "python:\n"])
def test_an_empty_config(judge, text):
    judge.config.write_text(text)
    judge.expect("AC", "a.py", PYTHON)


@pytest.mark.sanitized
@pytest.mark.parametrize(
    "text, line, message",
    [
        ("c:\n  run: [a\n", 3, "not YAML"),
        ("- c\n", 1, "name: value"),
        ("c: gcc\n", 1, "name: value"),
        ("c:\n  complie: gcc\n", 2, 'unknown field "complie"'),
        ("c:\n  run: {folder}\n", 2, "put quotes"),
        ("c:\n  run: {folder}/main\n", 2, "put quotes"),
        ("c:\n  extra_memory_mb: lots\n", 2, "megabytes"),
        ("c:\n  retries: gcc\n", 2, "`command`"),
        ("c:\n  retries:\n  - when: gets\n", 3, "`command`"),
        ("c:\n  syntax: lisp\n", 2, "one of c, python"),
        ("\nd:\n  compile: dmd\n", 2, "no `run`"),
        ("d:\n  like: e\n", 2, "choose from c, cpp"),
        ("c:\n\trun: a\n", 2, "not tabs"),
    ],
)
def test_a_fault_in_the_config_is_placed(judge, text, line, message):
    judge.config.write_text(text)
    for result in [judge.run("a.py", PYTHON, status=2), judge.command("doctor", status=2)]:
        assert str(judge.config) in result.stderr
        assert f"line {line}" in result.stderr and message in result.stderr


@pytest.fixture
def home(judge):
    folder = judge.root / "home/민 수"
    folder.mkdir(parents=True)
    (folder / "diary").write_text("private")
    judge.env["HOME"] = str(folder)
    return folder


@pytest.mark.sanitized
def test_a_toolchain_behind_a_shim_in_the_home_folder(judge, home):
    version = home / ".pyenv/versions/3"
    subprocess.run(["/usr/bin/python3", "-m", "venv", "--without-pip", version], check=True)
    (next(version.glob("lib/*/site-packages")) / "installed.py").touch()
    shim = script(home / ".pyenv/shims/python3", 'exec "$HOME/.pyenv/versions/3/bin/python3" "$@"')
    judge.env["PATH"] = f"{shim.parent}:{judge.env['PATH']}"
    first = f"import installed; assert os.listdir('{home}') == ['.pyenv']"
    judge.expect("AC", "a.py", python(first))


@pytest.mark.parametrize("prefix", ["miniconda", ".local", "."])
def test_a_compiler_in_the_home_folder_sees_its_own_files_only(judge, home, prefix):
    tool = script(home / prefix / "bin/gcc", 'exec /usr/bin/gcc -I"${0%/*}/../include" "$@"')
    (home / prefix / "include").mkdir()
    (home / prefix / "include/own.h").touch()
    judge.env["PATH"] = f"{tool.parent}:{judge.env['PATH']}"
    top = f'#include <own.h>\n#if __has_include("{home}/diary")\n#error\n#endif'
    judge.expect("AC", "a.c", c(f'assert(access("{home}/diary", F_OK) != 0);', top=top))


def test_a_link_in_the_home_folder_to_the_systems_compiler(judge, home):
    (home / "bin").mkdir()
    (home / "bin/javac").symlink_to(shutil.which("javac", path=judge.env["PATH"]))
    judge.env["PATH"] = f"{home}/bin:{judge.env['PATH']}"
    judge.expect("AC", "Solution.java", java())


def test_the_config_shows_more_folders(judge, home):
    (home / "acl").mkdir()
    (home / "acl/dsu.h").touch()
    script(home / "bin/cc", f'exec gcc "-I{home}/acl" "$@"')
    judge.config.write_text("c:\n  compile: ~/bin/cc -o main {source}\n")
    judge.expect("CE", "a.c", c(top="#include <dsu.h>"))
    judge.config.write_text(judge.config.read_text() + "  folders: ~/acl\n")
    judge.expect("AC", "a.c", None)


def test_no_home_at_all(judge):
    env = {name: judge.env[name] for name in ["PATH", "TMPDIR"]}
    judge.env, kept = env, judge.env
    judge.expect("AC", "a.c", c())
    judge.env = kept
