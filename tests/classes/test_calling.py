"""Classes in each language, exactly as they are pasted from the sites."""

import json
import shlex
import shutil
from pathlib import Path

import pytest

from darkgrid import stress
from tests.stress.samples import EXAMPLES

# Each gives back all its arguments as text, so that every reader is checked in one build.
ARGUMENTS = (
    'a = -9007199254740993, x = 0.5, yes = true, c = "\\"", s = "a \\\\b", '
    'rows = [["p"],["q"]], head = [1,2], root = [1,null,2,3]'
)
ECHOED = ["-9007199254740993", "1", "1", '"', "a \\b", "q", "2", "3"]
ECHOES = {
    "a.cpp": """class Solution { public: vector<string> f(long long a, double x, bool yes, char c,
        string s, vector<vector<char>>& rows, ListNode* head, TreeNode* root) {
        cout << "a debug print";
        return {to_string(a), to_string(int(2 * x)), to_string(yes), {c}, s, {rows[1][0]},
                to_string(head->next->val), to_string(root->right->left->val)}; } };""",
    "a.java": """class Solution { public List<String> f(long a, double x, boolean yes, char c,
        String s, char[][] rows, ListNode head, TreeNode root) {
        System.out.println("a debug print");
        return Arrays.asList("" + a, "" + (int) (2 * x), yes ? "1" : "0", "" + c, s,
            "" + rows[1][0], "" + head.next.val, "" + root.right.left.val); } }""",
    "a.py": """class Solution:
    def f(self, a, x, yes, c, s, rows, head, root) -> List[str]:
        print("a debug print", gcd(2, 4), deque(), pow(2, 3, 5))
        parts = a, int(2 * x), int(yes), c, s, rows[1][0], head.next.val, root.right.left.val
        return map(str, parts)""",
}
MIRRORS = {
    "b.cpp": """class Solution { public: void f(TreeNode* r) {
        if (r) swap(r->left, r->right), f(r->left), f(r->right); } };""",
    "b.java": """class Solution { public void f(TreeNode r) { if (r == null) return;
        TreeNode t = r.left; r.left = r.right; r.right = t; f(r.left); f(r.right); } }""",
    "b.py": """class Solution:
    def f(self, root):
        if root:
            root.left, root.right = root.right, root.left
            self.f(root.left), self.f(root.right)""",
}
TOOLS = {".cpp": "g++", ".java": "javac", ".py": "python3"}


def each(names):
    return [pytest.param(n, marks=pytest.mark.needs(TOOLS[Path(n).suffix])) for n in names]


@pytest.mark.parametrize("name", each(ECHOES))
def test_every_kind_of_argument_arrives(cli, name):
    Path(name).write_text(ECHOES[name])
    Path("examples.txt").write_text(f"Input: {ARGUMENTS}\nOutput: {json.dumps(ECHOED)}")
    ran = cli(
        "grade", "examples.txt", "--against", name, "--tolerance=0", "--seconds=0.1", "--json"
    )
    assert ran.json["solutions"] == {name: ["passed"]}


@pytest.mark.slow
@pytest.mark.parametrize("name", each(MIRRORS))
def test_a_void_method_is_judged_by_the_argument_that_it_changes(cli, name):
    Path(name).write_text(MIRRORS[name])
    Path("same.py").write_text("class Solution:\n def f(self, root: TreeNode) -> None: pass")
    Path("examples.txt").write_text(
        "Input: root = [1,2,2]\nOutput: [1,2,2]\nInput: root = []\nOutput: []"
    )
    ran = cli("stress", "same.py", "--ref", name, "--samples=examples.txt", "--seed=1", "--json")
    assert ran.json["status"] == "wrong-answer"
    assert len(json.loads(ran.json["counterexample"]["input"])) <= 3


def test_the_report_names_the_arguments_and_the_replay_works(cli):
    shutil.copy(EXAMPLES / "leetcode/brute.py", ".")
    shutil.copy(EXAMPLES / "leetcode/examples.txt", ".")
    Path("sol.py").write_text(Path("brute.py").read_text().replace("return", "return 0 < k < 3 or"))
    ran = cli("stress", "sol.py", "--ref=brute.py", "--samples=examples.txt", "--seed=1")
    assert "    nums = [" in ran.out
    assert "\n    k = 1\n" in ran.out
    again = cli(*shlex.split(ran.out.splitlines()[-1])[2:], "--json").json
    assert (again["status"], again["counterexample"]["input"].count("\n")) == ("wrong-answer", 2)


def test_a_topcoder_class_gets_tuples_and_a_paste_in_its_own_form(cli):
    Path("Count.py").write_text("class Count:\n def count(self, words, c): return words.count(c)")
    Path("ref.py").write_text("def count(words, c): return sum(c in each for each in words + ())")
    Path("statement.txt").write_text('0)\n{"ab", "c"}\n\'c\'\nReturns: 1\n')
    rules = "where 1 <= words.length, words[i].length <= 3; words, c in [a-c]; c.length = 1"
    ran = cli("stress", "Count.py", "--ref=ref.py", "--samples=statement.txt", "--input", rules)
    assert 'paste      {"aa"}\n           "a"\n' in ran.out


def test_python_functions_and_classes_will_do():
    class Solution:
        def best(self, nums, k):
            return max(0, *(sum(nums[i : i + k]) for i in range(len(nums) - k + 1)))

    def brute(nums, k):
        return max(sum(nums[i : i + k]) for i in range(len(nums) - k + 1))

    report = stress(Solution, ref=brute, samples=EXAMPLES / "leetcode/examples.txt", seed=1)
    assert (report.counterexample, report.legal) == ("[-1]\n1\n", "assumed")


@pytest.mark.slow
@pytest.mark.needs("g++")
def test_guessed_arguments_whose_result_outgrows_its_type_are_discarded(cli):
    Path("examples.txt").write_text(
        "Input: a = [2000000000,2,7]\nOutput: 2000000009\nInput: a = [4,4]\nOutput: 8\n"
    )
    Path("brute.py").write_text("class Solution:\n    def total(self, a):\n        return sum(a)\n")
    Path("sol.cpp").write_text(
        "class Solution { public: int total(vector<int>& a) {"
        " return accumulate(a.begin(), a.end(), 0LL); } };"
    )
    options = "--ref=brute.py", "--samples=examples.txt", "--seed=1", "--cases=200", "--json"
    report = cli("stress", "sol.cpp", *options).json
    assert (report["status"], report["covered"]["discarded"] > 0) == ("passed", True)


@pytest.mark.parametrize(("bound", "warns"), [("5 * 104", True), ("10^4", False), ("100", False)])
def test_a_bound_that_may_have_lost_its_superscript_gets_a_warning(cli, bound, warns):
    Path("examples.txt").write_text(f"Input: n = 3\nOutput: 3\n\n1 <= n <= {bound}\n")
    Path("sol.py").write_text("class Solution:\n    def same(self, n):\n        return n\n")
    ran = cli("stress", "sol.py", "--ref=sol.py", "--samples=examples.txt", "--cases=5")
    assert (ran.status, "if it means 10^4" in ran.err) == (0, warns)
