"""Programs are built, run and compared as the problem's own site did it."""
import platform

import pytest
from judging import LITERAL, c, java
from shelves import in_c, judged, save_library_problem, save_problem, summing, validator
from test_judge_languages import require

SAMPLES = ["--samples", "--no-diagnose"]


def stars(row):
    return f"n = int(input())\nfor k in range(1, n + 1): print({row})"


def save_stars(judge):
    return save_problem(
        judge, correct_c=None, generator_small_c=None, validator_cpp=None,
        correct_py=stars('("*" * k).rjust(n)'), testcase_1_txt="4\n",
        sample_1_in="2\n", sample_1_out=" *\n**\n",
    )


@pytest.mark.sanitized
@pytest.mark.parametrize("row, fault", [
    ('("*" * k).rjust(n), ""', None),
    ('"*" * k', 'blanks before "*": expected 1, found 0'),
    ('("*" * k).rjust(n), "  "', "too many blanks at the end of a line"),
    ('("*" * k).rjust(n) + "\\n"', 'line breaks before "**": expected 1, found 2'),
])
def test_baekjoons_spacing(judge, row, fault):
    verdict = "WA" if fault else "AC"
    report = judged(judge, verdict, save_stars(judge), stars(row), "--no-diagnose", name="a.py")
    assert not fault or f"Baekjoon refuses their spacing: {fault}" in report["message"]


@pytest.mark.sanitized
def test_empty_lines_at_the_end_get_no_rows(judge):
    problem = save_problem(judge, sample_1_out="6\n" + "\n" * 8)
    judge.save("a.py", "print(7)")
    said = judge.command("judge", problem, "a.py", *SAMPLES, status=1).stdout
    assert "expected" in said and "\n\n\n" not in said.replace(" ", "")


def test_baekjoons_macro_is_for_the_reference_too(judge):
    source = summing(last="\n#ifndef BOJ\nreturn 1;\n#endif\n")
    problem = save_problem(judge, correct_c=source, generator_small_c=None, validator_cpp=None,
                           testcase_1_txt="1\n5\n")
    judged(judge, "AC", problem, source)
    judge.expect("RE", "a.c", "#ifndef BOJ\nint main() { return 1; }\n#endif")


def test_baekjoons_python_prints_long_numbers(judge):
    judged(judge, "AC", save_problem(judge), "print(str(6 * 10**5000)[0])", *SAMPLES, name="a.py")


DEEP_JAVA = """public class Main {
  static long down(int left, long a, long b) { return left == 0 ? 6 : down(left - 1, b, a) % 7; }
  public static void main(String[] args) {
    if (Integer.getInteger("BOJ") == 1) System.out.println(down(DEPTH, 5, 5));
  }
}"""


def test_baekjoons_java_has_its_property_and_its_stack(judge):
    problem = save_problem(judge)
    more = [*SAMPLES, "--time-limit", "20"]
    judged(judge, "AC", problem, DEEP_JAVA.replace("DEPTH", "2500000"), *more, name="Main.java")
    report = judged(judge, "RE", problem, DEEP_JAVA.replace("DEPTH", "-1"), *more, name="Main.java")
    assert "StackOverflowError" in report["message"]


def test_baekjoons_rust_has_more_memory(judge):
    require(judge, ["rustc", "--version"])
    source = 'fn main() { print!("{}", std::hint::black_box(vec![6u8; 134 << 20])[9]); }'
    judged(judge, "AC", save_problem(judge), source, *SAMPLES, name="a.rs")


def test_the_output_limit_is_testcase_acs(judge):
    source = 'print(6)\nfor _ in range({}): print(" " * 2**20)'
    judged(judge, "AC", save_problem(judge), source.format(70), *SAMPLES, name="a.py")
    judged(judge, "OLE", save_problem(judge), source.format(81), *SAMPLES, name="a.py")


OLD = {
    "c90": ("a.c", f"int restrict; main() {{ printf({LITERAL}); return 0; }}"),
    "c++14": ("a.cpp", c("auto seen = false; seen++;")),
    "c++98": ("a.cpp", c("int wide[] = {0.5}, constexpr = 0;")),
    "a global time": ("a.cpp", f"#include <iostream>\nint time;\n"
                               f"int main() {{ std::cout << {LITERAL}; }}"),
    "java 8": ("Solution.java", java("int _ = 0;")),
}


@pytest.mark.parametrize("version", OLD)
def test_old_standards(judge, version):
    judge.expect("AC", *OLD[version])


@pytest.mark.sanitized
def test_a_missing_boost_is_named(judge):
    problem = save_problem(judge, checker_cpp="#include <boost/not_there.hpp>\nint main() {}",
                           validator_cpp=None)
    report = judged(judge, "JE", problem, summing(), *SAMPLES)
    assert "apt install libboost-dev" in report["message"]


@pytest.mark.skipif(platform.machine() != "x86_64", reason="needs x86-64")
def test_library_checker_builds_for_this_processor(judge):
    wide = "#include <nmmintrin.h>\n" + summing(last="sum *= _mm_popcnt_u32(1);")
    judged(judge, "AC", save_library_problem(judge), wide, *SAMPLES)
    assert "-march=native" in judged(judge, "CE", save_problem(judge), wide)["message"]


RARE_CALLS = validator(r"""
std::string line;
inf.readLineTo(line, "[0-9,]+", "L");
long long sum = 0;
for (const std::string& part : tokenize(line, ',')) sum += stringToLongLong(inf, part);
quitif(sum > (validator.group() == "1" ? 5 : 50), _fail, "%s", join(split(line, ","), "+").c_str());
inf.readDouble(-9, 9, "D"); inf.readSpace();
inf.readStrictDoubles(1, -9, 9, 0, 2, "S"); inf.readSpace();
ensure_ext(inf.readLong(0ULL, 9ULL) < stringToStrictDouble(inf, "9.5", 1, 1)); inf.readEoln();
""")


@pytest.mark.sanitized
def test_testlibs_rarer_calls(judge):
    problem = save_problem(
        judge, validator_cpp=RARE_CALLS, generator_small_c=None, correct_c=in_c('puts("6");'),
        sample_1_in="1,2\n1 1 1\n",
    )
    judge.command("test", "add", problem, "-", stdin="7,,8\n1e-3 -0.5 1\n")
    for line, reason in [("01", "01 is not an integer"), ("30,30", "30+30")]:
        refused = judge.command("test", "add", problem, "-", stdin=f"{line}\n1 1 1\n", status=2)
        assert reason in " ".join(refused.stderr.split())
