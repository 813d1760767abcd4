"""The changes that make mutants."""

import ast
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from darkgrid.run.languages import LANGUAGES
from darkgrid.testsets.mutations import mutations

EXAMPLES = Path(__file__).parents[2] / "examples"


def mutants(text, language):
    return {each.applied_to(text) for each in mutations(text, language)}


@pytest.mark.parametrize(
    ("language", "code", "changed"),
    [
        ("C", "if (a < b) f();", "if (a <= b) f();"),
        ("C", "long long s;", "int s;"),
        ("C", "x = 1LL * a * b % MOD;", "x = 1 * a * b % MOD;"),
        ("C", "x = a * b % MOD;", "x = a * b;"),
        ("C", "int a[200005];", "int a[100002];"),
        ("C", "if (n == 2) return 5; g();", "if (n == 2) ; g();"),
        ("C", "if (a[i] && f(b, 'x')) g();", "if (f(b, 'x')) g();"),
        ("C++", "x = max(a, b);", "x = min(a, b);"),
        ("C++", "vector<ll> a;", "vector<int> a;"),
        ("C++", "void f() { seen.clear(); }", "void f() { ; }"),
        ("C++", "for (i = 0; i < n; i++) c[i] = 0;", "for (i = 0; i < n; i++) ;"),
        ("C++", "#define int long long\nint x;", "#define int int\nint x;"),
        ("C++", "#define up(i) i<n\nup(j);", "#define up(i) i<=n\nup(j);"),
        ("Java", "long s = Math.min(a, b);", "int s = Math.min(a, b);"),
        ("Java", "long s = Math.min(a, b);", "long s = Math.max(a, b);"),
        ("Python", "for i in range(d['n']): f(i)", "for i in range(d['n'] - 1): f(i)"),
        ("Python", "s = 0\nfor x in a:\n    s = 0\n", "s = 0\nfor x in a:\n    pass\n"),
        ("Python", "if a and f(b): g()", "if a: g()"),
        ("Rust", "fn f(a: i64) -> i64 { a + 1i64 }", "fn f(a: i32) -> i32 { a + 1i32 }"),
        ("Rust", "for i in 1..=n { s = s.max(i); }", "for i in 1..n { s = s.max(i); }"),
        ("JavaScript", "if (a === b) seen.clear()\n", "if (a >= b) seen.clear()\n"),
        ("JavaScript", "if (a === b) seen.clear()\n", "if (a === b) 0\n"),
        ("Go", "var s int64\nif x {\n s++\n}", "var s int32\nif x {\n s++\n}"),
        ("Go", "var s int64\nif x {\n s++\n}", "var s int64\nif x {\n \n}"),
        ("Kotlin", "for (i in 0 until n) s += i\n", "for (i in 0..n) s += i\n"),
        ("Kotlin", "val m = maxOf(a, b)\n", "val m = minOf(a, b)\n"),
    ],
)
def test_a_mistake_is_made(language, code, changed):
    assert changed in mutants(code, language)


@pytest.mark.parametrize(
    ("language", "code"),
    [
        ("C", '#include <stdio.h>\n// a < b\nint main() { puts("x < 1 + y"); /* max(1) */ }\n'),
        ("C++", "#define unused(i) i < n\nmap<int, vector<pair<int, int>>> a;\n"),
        ("C++", "int main() { ios::sync_with_stdio(false); cin >> n; cout << p->x; return 0; }"),
        ("Java", "class A { List<int[]> a = new ArrayList<>(); Runnable r = () -> {}; }"),
        ("Python", '"""a < b"""\nn = input()  # n + 1\nprint("1 < 2")\n'),
        ("Rust", "fn f(a: &Vec<(usize, usize)>) -> Option<usize> { match a { _ => None } }"),
        ("JavaScript", "const f = x => `a < b`\n"),
        ("Go", "func f(c chan bool) { x := <-c }\n"),
        ("Kotlin", "val a: List<Pair<Int, Int>> = g { x -> x }\n"),
    ],
)
def test_comments_strings_types_and_plumbing_are_left_alone(language, code):
    assert mutants(code, language) == set()


def test_a_change_has_its_place_and_its_words():
    found = mutations("x = f()\nif y and a[i] < n:\n    seen.clear()\n", "Python")
    told = {(each.line, each.column, each.change) for each in found}
    assert (2, 15, "`if y and a[i] < n:` becomes `if y and a[i] <= n:`") in told
    assert (3, 5, "`seen.clear()` is dropped") in told


def test_the_seed_only_orders_the_changes():
    text = (EXAMPLES / "right/rows.cpp").read_text()
    first, again, other = (mutations(text, "C++", seed) for seed in (1, 1, 2))
    assert first == again != other
    assert set(first) == set(other)


def test_every_mutant_of_a_python_program_parses():
    text = (EXAMPLES / "right/bits.py").read_text()
    trees = {ast.dump(ast.parse(each)) for each in mutants(text, "Python")}
    assert len(trees) > 10
    assert ast.dump(ast.parse(text)) not in trees


PIECES = [*"(){}[]<>=+-;:,.#\"'`\\\n\t 01é", "if ", "max", "long long ", "//", "/*", "#define a "]


@given(st.lists(st.sampled_from(PIECES)).map("".join), st.sampled_from(LANGUAGES))
def test_any_text_gives_changes_that_keep_its_lines(text, language):
    for each in mutations(text, language.name):
        changed = each.applied_to(text)
        assert changed != text
        assert changed.count("\n") == text.count("\n")
