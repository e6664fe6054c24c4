"""Programs as people save them."""
import codecs
import json

import pytest
from conftest import ROOT, not_sanitized
from judging import LITERAL, PYTHON, c, java, python

BLOG = ROOT.parent / "shared/blog-solutions"


def warnings(report):
    return "\n".join(report["warnings"])


@not_sanitized
@pytest.mark.parametrize(
    "name, head, told",
    [
        ("Solution.java", "package swea.d4;\npublic class Solution", ["`package swea.d4`"]),
        ("2105 (1).java", "public class Main", ["named Main", "named Solution"]),
        ("a.java", "package 모의;\npublic class 디저트_카페", ["package 모의", "named 디저트_카페"]),
        ("a.java", "// public class Old {\nclass Aid { void main() {} }\nclass Go", ["named Go"]),
    ],
)
def test_java_under_any_name(judge, name, head, told):
    report = judge.expect("AC", name, java(head=head))
    for words in told:
        assert words in warnings(report)


@not_sanitized
def test_java_in_cp949_with_a_hangul_class(judge):
    source = java(head="public class 똠방각하").replace("\n", "\r\n").encode("cp949")
    assert "named 똠방각하" in warnings(judge.expect("AC", "풀이.java", source))


@pytest.mark.parametrize(
    "mark, encoding, line_end, told",
    [
        (b"", "cp949", "\r\n", "CP949"),
        (codecs.BOM_UTF16_LE, "utf-16-le", "\r\n", "UTF-16"),
        (codecs.BOM_UTF16_BE, "utf-16-be", "\n", "UTF-16"),
        (b"", "utf-16-le", "\n", "UTF-16"),
        (codecs.BOM_UTF8, "utf-8", "\r\n", None),
        (b"", "utf-8", "\r", None),
    ],
)
@pytest.mark.parametrize(
    "name, source",
    [
        ("a.py", python('assert ord("똠") == 0xB620  # 주석')),
        ("a.c", c('assert(sizeof "똠" == \\\n 4);  // 주석')),
    ],
    ids=["python", "c"],
)
def test_encodings_and_line_ends(judge, name, source, mark, encoding, line_end, told):
    saved = mark + source.replace("\n", line_end).encode(encoding)
    report = judge.expect("AC", name, saved)
    assert told in warnings(report) if told else report["warnings"] == []
    assert [path.read_bytes() for path in judge.folder.iterdir()] == [saved]


def test_a_declared_encoding_is_not_applied_twice(judge):
    source = "# -*- coding: cp949 -*-\n" + python('assert ord("가") == 0xAC00')
    judge.expect("AC", "a.py", source.encode("cp949"))


def test_a_comment_in_another_encoding(judge):
    judge.expect("AC", "a.py", python("# café").encode("cp1252"))


def test_spaces_from_a_web_page(judge):
    source = python('assert ord("\xa0") == 160').replace("    ", "\xa0" * 4)
    assert "line 4 has an unusual space" in warnings(judge.expect("AC", "a.py", source))


@pytest.mark.parametrize(
    "name", ["내 풀이/문제 1.py", "./-o.py", "a'b\"$(c){source}.py", "A.PY", "random.py"]
)
def test_any_path(judge, name):
    judge.expect("AC", name, python("import random; random.random()"))


def test_folders_of_the_judges_own_with_spaces_and_hangul(judge):
    judge.env["XDG_CACHE_HOME"] = str(judge.root / "내 캐시")
    judge.expect("AC", "a.c", c())


READERS = {
    "freopen": ("a.c", c('freopen("input.txt", "r", stdin);'), "input.txt"),
    "both-streams": (
        "a.c",
        c('freopen("a.in", "r", stdin), freopen("a.out", "w", stdout);'),
        "a.in",
    ),
    "macro": ("a.c", c('freopen(IN, "r", stdin);', top='#define IN "../in.txt"'), "../in.txt"),
    "open": ("a.py", python('sys.stdin = open("input.txt")'), "input.txt"),
    "subfolder": ("a.py", python("sys.stdin = open('입력/a b.txt', 'r')"), "입력/a b.txt"),
    "windows": ("a.py", python(r"sys.stdin = open('.\\res\\in.txt')"), "in.txt"),
    "joined": ("a.py", python('sys.stdin = open(os.path.join("data", "1.in"))'), "data/1.in"),
    "beside": ("a.py", python('sys.stdin = open(os.path.dirname(__file__) + "/i.txt")'), "i.txt"),
    "no-extension": ("a.py", python('sys.stdin = open("input", encoding="utf-8")'), "input"),
}


@pytest.mark.parametrize("reader", READERS)
def test_input_from_a_file(judge, reader):
    name, source, file = READERS[reader]
    assert f'{file}", so upsolve supplied' in warnings(judge.expect("AC", name, source))


@not_sanitized
@pytest.mark.parametrize(
    "stream",
    [
        'new java.io.FileReader("res/input.txt")',
        'Solution.class.getResourceAsStream("input.txt")',
    ],
)
def test_java_input_from_a_file(judge, stream):
    source = java(head="package a.b; public class Solution").replace("System.in", stream)
    assert "input.txt" in warnings(judge.expect("AC", "Solution.java", source))


def test_each_test_is_supplied_in_turn(judge):
    judge.expect("AC", *READERS["freopen"][:2], samples=False)


def test_the_users_own_input_file_is_not_read_or_changed(judge):
    old = judge.save("input.txt", "0\n")
    judge.expect("AC", *READERS["open"][:2])
    assert old.read_text() == "0\n"


def test_a_log_file_does_not_join_the_answers(judge):
    judge.expect("AC", "a.py", python('open("log.txt", "w").write("start")'))


def test_answers_written_to_a_file_get_a_warning(judge):
    report = judge.expect("AC", "a.c", c('freopen("output.txt", "w", stdout);'))
    assert "output.txt" in warnings(report)


@pytest.mark.parametrize(
    "name, source",
    [
        ("a.c", c('#ifndef ONLINE_JUDGE\nfreopen("input.txt", "r", stdin);\n#endif')),
        ("a.py", python('# sys.stdin = open("input.txt")')),
        ("a.py", python('sys.stdin = open("/dev/stdin" if os.name == "posix" else "input.txt")')),
    ],
    ids=["guarded", "commented", "dev-stdin"],
)
def test_a_file_that_is_not_read_gets_no_warning(judge, name, source):
    assert judge.expect("AC", name, source)["warnings"] == []


def test_an_absolute_path_is_explained(judge):
    report = judge.expect("RE", "a.py", python('sys.stdin = open("/Users/me/input.txt")'))
    assert "standard input" in report["message"]


@pytest.mark.parametrize(
    "verdict, source",
    [
        ("CE", 'print "Case #%d: %d" % (1, 0)'),
        ("CE", "try: pass\nexcept ValueError, e: pass"),
        ("CE", "f = lambda (a, b): a"),
        ("RE", "n = int(raw_input())"),
        ("RE", "for i in xrange(3): pass"),
        ("RE", "import Queue"),
        ("RE", "from itertools import izip"),
    ],
)
def test_names_python_2(judge, verdict, source):
    assert "--language python2" in judge.expect(verdict, "a.py", source)["message"]


def test_other_syntax_errors_are_not_python_2(judge):
    assert "Python 2" not in judge.expect("CE", "a.py", "print(1")["message"]


def test_advice_on_a_deep_recursion_fits_the_code(judge):
    endless = "def f(): f()\nf()"
    assert "1000" in judge.expect("RE", "a.py", endless)["message"]
    raised = python(f"sys.setrecursionlimit(2222)\n{endless}")
    assert "1000" not in judge.expect("RE", "a.py", raised)["message"]


def test_names_a_missing_module(judge):
    report = judge.expect("RE", "a.py", python("import my_library"))
    assert '"my_library" is missing' in report["message"]


@pytest.mark.parametrize(
    "source, shown",
    [
        (python('print("here")'), "here"),
        (PYTHON + "    print([n, k])", "[7, 3]"),
        (PYTHON.replace("    print", "    print(n, end=' ')\n    print"), "7 "),
    ],
    ids=["before", "between", "same-line"],
)
def test_names_debug_prints(judge, source, shown):
    assert f'debug output such as "{shown}"' in judge.expect("WA", "a.py", source)["message"]


def test_wrong_answers_are_not_blamed_on_debug_prints(judge):
    source = python('print("here")').replace("abs(", "1 + abs(")
    assert "debug" not in judge.expect("WA", "a.py", source)["message"]


def test_standard_error_never_fails_a_test(judge):
    trace = "Traceback (most recent call last):\nMemoryError\nException in thread "
    judge.expect("AC", "a.py", f"import sys; sys.stderr.write({trace!r} * 99999); print({LITERAL})")


@not_sanitized
def test_cpp_that_an_older_standard_took(judge):
    judge.expect("AC", "a.cpp", c(top="int requires, concept;"))


@pytest.mark.parametrize(
    "name, source, message",
    [
        ("gone.py", None, "No such file"),
        (".", None, "no source files"),
        ("a.txt", PYTHON, "--language"),
        ("a.py", "#" * (2 << 20), "at most"),
    ],
    ids=["missing", "folder", "unknown", "huge"],
)
def test_a_source_that_cannot_be_judged(judge, name, source, message):
    result = judge.run(name, source, "--json", status=2)
    assert message in json.loads(result.stdout)["error"]["message"]


def test_an_empty_or_binary_source(judge):
    judge.expect("WA", "a.py", "")
    judge.expect("CE", "a.c", "")
    judge.expect("CE", "a.c", bytes(range(256)))


@not_sanitized
@pytest.mark.skipif(not BLOG.is_dir(), reason="needs the blog solutions")
@pytest.mark.parametrize(
    "name, verdict, score, more",
    [
        ("crosses.java", "WA", 0, []),
        ("dessert-cafe.cpp", "AC", None, ["--samples"]),
        ("checksum.cpp", "AC", None, ["--samples"]),
        ("checksum.py", "AC", None, ["--samples"]),
        ("l-shaped-plots.py", "AC", None, ["--samples"]),
        ("rabbit-house.py", "AC", None, ["--samples"]),
        ("k-goodness.py", "AC", 12, []),
    ],
)
def test_blog_solutions(judge, name, verdict, score, more):
    problem = name.partition(".")[0]
    report = judge.expect(verdict, BLOG / name, None, *more, problem=problem, samples=False)
    assert report.get("score") == score
    assert problem != "k-goodness" or "CASE" in warnings(report)
