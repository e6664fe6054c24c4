"""Programs that are only a function or a class, with model-written statements in the sites' forms.
"""
import json

import pytest
from conftest import ROOT
from shelves import judged, report_of

PROGRAMMERS = (ROOT / "examples/programmers/statement.txt").read_text()
LEETCODE = """Given an integer array nums, return its largest value.

Example 1:
Input: nums = [1,5,2]
Output: 5

Constraints:
1 <= nums.length <= 20
-100 <= nums[i] <= 100
"""
LARGEST = {
    "a.py": "class Solution:\n    def largest(self, nums: List[int]) -> int:\n"
            "        print('debug')\n        best = START\n        for x in nums:\n"
            "            best = max(best, x)\n        return reduce(max, [best])\n",
    "a.cpp": "class Solution {\npublic:\n  int largest(vector<int>& nums) {\n"
             '    cout << "debug"; int best = START;\n'
             "    for (int x : nums) best = max(best, x);\n    return best;\n  }\n};\n",
    "Solution.java": "class Solution {\n  public int largest(int[] nums) {\n"
                     "    System.out.println(new ArrayList<Integer>());\n    int best = START;\n"
                     "    for (int x : nums) best = Math.max(best, x);\n    return best;\n  }\n}\n",
    "a.js": "/** @param {number[]} nums */\nvar largest = function (nums) {\n"
            "  console.log('debug');\n  return Math.max(START, ...nums);\n};\n",
}
RIGHT = LARGEST["a.py"].replace("START", "nums[0]")


def example(given, result, story=""):
    return f"{story}\nExample 1:\nInput: {given}\nOutput: {result}\n"


def method(parameters, body):
    return f"class Solution:\n    def f(self, {parameters}):\n        {body}\n"


def tried(judge, verdict, statement, source, *more, name="a.py"):
    judge.save("p/statement.txt", statement)
    return judged(judge, verdict, "p", source, *more, name=name)


@pytest.mark.parametrize("name", LARGEST)
def test_a_pasted_class_is_searched_against_one_in_another_language(judge, name):
    against = ["--against", judge.save("right.py", RIGHT)]
    source = LARGEST[name]
    tried(judge, "AC", LEETCODE, source.replace("START", "-100"), "--samples", name=name)
    found = tried(judge, "WA", LEETCODE, source.replace("START", "0"), *against, name=name)
    assert [found["diagnosis"][key] for key in ("input", "expected", "got")] == [
        "[-1]\n", "-1\n", "0\n"]


@pytest.mark.sanitized
def test_the_guides_programmers_problem_is_mended(judge):
    folder = ROOT / "examples/programmers"
    report = judge.command("judge", folder / "statement.txt", folder / "wrong/solution.py",
                           "--against", folder / "brute.py", "--explain-for", "30", "--fix",
                           status=1).stdout
    assert "scores = [" in report and "+        if score >= cut:" in report


def test_a_statement_saved_on_windows_is_the_same_problem(judge):
    judge.save("S.TXT", PROGRAMMERS.replace("\n", "\r\n").encode("cp949"))
    assert report_of(judge, "show", "S.TXT")["parameters"] == ["scores", "cut"]


def test_stress_needs_only_the_statement(judge):
    words = [judge.save("a.py", LARGEST["a.py"].replace("START", "0")),
             "--against", judge.save("b.py", RIGHT), "--statement", judge.save("s.txt", LEETCODE)]
    assert "nums = [-1]" in judge.command("stress", *words, status=1).stdout


@pytest.mark.parametrize("name, verdict, mistake", [
    ("a.py", "RE", "nums[99]"), ("a.js", "RE", "nums[99].x"), ("Solution.java", "RE", "nums[99]"),
    ("Solution.java", "CE", "missing"), ("a.cpp", "CE", "missing")])
def test_errors_have_the_users_lines_and_not_the_callers(judge, name, verdict, mistake):
    report = tried(judge, verdict, LEETCODE, LARGEST[name].replace("START", mistake), name=name)
    assert f"{name}:4" in json.dumps(report) and "Caller" not in json.dumps(report)


TREES = {
    "a.py": "class Solution:\n"
            "    def f(self, root: Optional[TreeNode], head: ListNode) -> TreeNode:\n"
            "        return TreeNode(head.next.val, None, root.right)\n",
    "a.cpp": "class Solution { public: TreeNode* f(TreeNode* root, ListNode* head) {\n"
             "return new TreeNode(head->next->val, nullptr, root->right); } };\n",
    "Solution.java": "class Solution { public TreeNode f(TreeNode root, ListNode head) {\n"
                     "return new TreeNode(head.next.val, null, root.right); } }\n",
    "a.js": "/**\n * @param {TreeNode} root\n * @param {ListNode} head\n */\n"
            "var f = (root, head) => new TreeNode(head.next.val, null, root.right);\n",
}
IN_PLACE = {
    "a.py": "class Solution:\n    def f(self, s: List[str]) -> None:\n        s.reverse()\n",
    "a.cpp": "class Solution { public: void f(vector<char>& s) { swap(s[0], s[1]); } };\n",
    "Solution.java": "class Solution { public void f(char[] s) { s[1] = s[0]; s[0] = 'b'; } }\n",
    "a.js": "/** @param {character[]} s */\nvar f = function (s) { s.reverse(); };\n",
}
TALLIES = {
    "a.py": "class Tally:\n    def __init__(self, n):\n        self.n = n\n"
            "    def add(self, x):\n        self.n += x\n"
            "    def get(self):\n        return self.n\n",
    "a.cpp": "class Tally { int n; public: Tally(int n) : n(n) {}\n"
             "void add(int x) { n += x; } int get() { return n; } };\n",
    "Tally.java": "class Tally { int n; public Tally(int n) { this.n = n; }\n"
                  "public void add(int x) { n += x; } public int get() { return n; } }\n",
    "a.js": "var Tally = function (n) { this.n = n; };\n"
            "Tally.prototype.add = function (x) { this.n += x; };\n"
            "Tally.prototype.get = function () { return this.n; };\n",
}
CALLS = example('\n["Tally", "add", "get"]\n[[1], [2], []]', "\n[null, null, 3]",
                "Tally(int n) starts at n.\nvoid add(int x) adds x.\nint get() returns the sum.")
FORMS = [(example("root = [1,2,3,null,null,4], head = [8,9]", "[9,null,3,4]"), TREES),
         (example('s = ["a","b"]', '["b","a"]'), IN_PLACE), (CALLS, TALLIES)]


@pytest.mark.parametrize("statement, name, source", [
    pytest.param(statement, name, source, id=f"{number}-{name}")
    for number, (statement, sources) in enumerate(FORMS) for name, source in sources.items()])
def test_nodes_results_in_place_and_classes(judge, statement, name, source):
    [test] = tried(judge, "AC", statement, source, "--samples", name=name)["tests"]
    assert test["name"] == "example/1"


def test_a_classs_calls_are_made_and_shrunk(judge):
    limits = "Constraints:\n0 <= n <= 9\n0 <= x <= 9\nAt most 30 calls will be made.\n"
    wrong = TALLIES["a.py"].replace("+= x", "+= min(x, 5)")
    found = tried(judge, "WA", CALLS + limits, wrong,
                  "--against", judge.save("b.py", TALLIES["a.py"]))
    calls, arguments = map(json.loads, found["diagnosis"]["input"].splitlines())
    assert calls.count("add") == 1 and [one for one in arguments if one] == [[0], [6]]


@pytest.mark.parametrize("verdict, story, answer, result", [
    ("AC", "", "0.33333", "1 / 3"), ("WA", "", "0.33333", "0.3334"),
    ("AC", "Return them in any order.", "[1,2]", "[2, 1]"), ("WA", "", "[1,2]", "[2, 1]"),
    ("AC", "Find all of them.", "[1,2]", "[2, 1]"),
    ("WA", "Find all of them, in order.", "[1,2]", "[2, 1]"),
    ("WA", "", '"a b"', "'a  b'"), ("AC", "", "true", "True")])
def test_results_are_compared_as_the_statement_says(judge, verdict, story, answer, result):
    tried(judge, verdict, example("n = 1", answer, story), method("n", f"return {result}"),
          "--samples", "--no-diagnose")


TABLED = "제한사항\n1 ≤ n ≤ 100,000\n입출력 예\nn\tresult\n2\t4\n"


@pytest.mark.parametrize("name, source", {
    "a.py": "def solution(n, works):\n    return works[n]\n",
    "a.js": "function solution(n, works) { return works[n]; }\n",
    "a.cpp": "#include <vector>\nint solution(int n, std::vector<int> works) { return works[n]; }",
    "a.java": "class Solution { public int solution(int n, int[] works) { return works[n]; } }",
}.items())
def test_a_tables_columns_go_to_the_parameters_of_their_names(judge, name, source):
    statement = "입출력 예\nworks\tn\tresult\n[4, 7]\t1\t7\n"
    tried(judge, "AC", statement, source, "--samples", name=name)


def test_a_reference_whose_int_result_wraps_blames_nobody(judge):
    right = judge.save("b.java", "class Solution { public int solution(int n) { return n * n; } }")
    report = tried(judge, "AC", TABLED, "def solution(n):\n    return n * n\n", "--against", right)
    assert "32 bits" in report["doubts"][0]["reason"]


def test_cpp_that_the_sites_clang_takes_is_no_compile_error(judge):
    right = LARGEST["a.cpp"].replace("START", "-100")
    member = right.replace("public:", "  stack<int> stack;\npublic:")
    tried(judge, "AC", LEETCODE, member, "--samples", name="a.cpp")
    for newer in "[&](this auto&&) { return best; }()", "get<0>(views::zip(nums)[0]) * 0 + best":
        source = judge.save("b.cpp", right.replace("return best", f"return {newer}"))
        run = judge.command("judge", "p", source, "--samples", status=None)
        assert run.returncode == 0 or (run.returncode == 3 and "came with GCC" in run.stdout)


def test_a_promise_that_cannot_be_kept_makes_a_doubt(judge):
    promise = "The largest value is a prime.\n"
    report = tried(judge, "AC", LEETCODE + promise, LARGEST["a.py"].replace("START", "0"),
                   "--against", judge.save("b.py", RIGHT))
    assert report["partial"] and "is a prime" in report["doubts"][0]["reason"]


@pytest.mark.parametrize("otherwise", ["None", "1 // 0"])
def test_an_input_that_the_reference_cannot_answer_is_no_doubt(judge, otherwise):
    statement = LEETCODE + "The largest value is a natural number.\n"
    right = judge.save("b.py", method("a", f"return max(a) if max(a) > 0 else {otherwise}"))
    report = tried(judge, "AC", statement, method("a", "return max(0, *a)"), "--against", right)
    assert "doubts" not in report and "partial" not in report
    report = tried(judge, "AC", statement, method("a", "return max(2, *a)"), "--against", right)
    assert [doubt["input"] for doubt in report["doubts"]] == ["[1]\n"]


def test_a_search_that_drops_nearly_all_its_inputs_is_partial(judge):
    statement = LEETCODE + "The largest value is a small number.\n"
    right = judge.save("b.py", method("a", "return max(a) if a in ([1, 5, 2], [0]) else None"))
    report = tried(judge, "AC", statement, method("a", "return max(a)"), "--against", right)
    assert report["partial"]


@pytest.mark.parametrize("name, source, words", [
    ("a.py", method("nums: 'Node'", "return 1"), "the type Node"),
    ("a.py", method("a, b", "return 1"), "takes 2 parameters"),
    ("a.c", "int solution(int a[]) { return 1; }", "not in the language c")])
def test_what_cannot_be_called_is_refused_by_name(judge, name, source, words):
    judge.save("p/statement.txt", LEETCODE)
    assert words in judge.command("judge", "p", judge.save(name, source), status=2).stderr


def test_a_function_is_called_with_a_folders_own_tests(judge):
    judge.save("p/1.in", '[1, 2]\n"a"\n')
    judge.save("p/1.ans", '"aaa"\n')
    judged(judge, "AC", "p", "def solution(a, s):\n    return s * sum(a)\n", name="a.py")


def test_show_gives_the_parameters_and_the_examples(judge):
    judge.save("p/statement.txt", PROGRAMMERS)
    shown = report_of(judge, "show", "p")
    assert shown["parameters"] == ["scores", "cut"] and "unchecked" not in shown
    assert shown["examples"][0] == {"input": "[70,95,40]\n60\n", "output": "2\n"}
    assert "[10, 20] | 50 | 0" in judge.command("show", "p").stdout


def test_a_slow_function_gets_its_growth(judge):
    statement = LEETCODE.replace("<= 20", "<= 10^5")
    slow = method("nums", "return max(max(nums[i:]) for i in range(len(nums)))")
    report = tried(judge, "TLE", statement, slow, "--against", judge.save("b.py", RIGHT),
                   "--time-limit", "0.5")
    assert report["diagnosis"]["growth"]["exponent"] > 1.4
