"""Formats that between them use the whole notation."""

from functools import cache

from darkgrid.format import parse_format

parsed = cache(parse_format)

TESTS = (
    "t; repeat t { n k; a[n] } "
    "where 1 <= t <= 1e4; 1 <= k <= n <= 2e5; 1 <= a_i <= n; sum(n) <= 2e5"
)
ARRAY = "n; a[n] where 1 <= n <= 2e5; 1 <= a_i <= 1e9"
TREE = "n; repeat n-1 { u v } where 2 <= n <= 1e5; tree(n, u, v)"
GRAPH = (
    "n m; repeat m { u v w } "
    "where 2 <= n <= 1e5; 0 <= m <= 2e5; 1 <= w <= 1e9; graph(n, u, v); connected(n, u, v)"
)
GRID = 'h w; repeat h { s } where 1 <= h, w <= 50; s in [.#S]; |s| = w; count(s, "S") = 1'
MATRIX = "h w; repeat h { a[w] } where 1 <= h, w <= 500; -1e9 <= a_{i,j} <= 1e9"
QUERIES = (
    "n q; repeat q { 1 p x or 2 l r } "
    "where 1 <= n, q <= 1e5; 1 <= p <= n; 1 <= l <= r <= n; 0 <= x <= 9"
)
PARENTS = "n; p[n-1] where 2 <= n <= 1e5; 1 <= p_i <= i"
STRINGS = "s; t where s, t in [a-z]; 1 <= |t| <= |s| <= 1e6"

FORMATS = [
    TESTS,
    ARRAY,
    TREE,
    GRAPH,
    GRID,
    MATRIX,
    QUERIES,
    PARENTS,
    STRINGS,
    "n; a[n]",
    "a b where -1e18 <= a < b <= 1e18",
    "k n; a[n] where 1 <= k <= n <= 100; sorted(a); |a_i| <= 5",
    "n; p[n] where 2 <= n <= 1e5; permutation(p); p_i != i",
    "n m; a[n] where n, m <= 1000; 1 <= a <= m; distinct(a)",
    "n; a[n]; b[n] where n <= 50; increasing(a); a_i <= b_i <= 100; decreasing(b)",
    "n; repeat n { x y } where n <= 100; 0 <= x, y <= 10; distinct(x, y)",
    "n m; repeat m { u v } where n <= 100; 0 <= m <= 500; dag(n, u, v)",
    "n m; repeat m { u v } where n <= 100; 0 <= m <= 500; digraph(n, u, v); 0 <= u, v < n",
    "n m; repeat m { u v } where n <= 100; m <= min(500, n(n-1)/2); graph(n, u, v); u < v",
    "n m; repeat m { u v } where n <= 100; m <= 500; connected(n, u, v); u != v",
    "t; repeat t { n; c[n]; repeat n-1 { u v } } where sum(n) <= 1e5; tree(n, u, v); c in {0, 1}",
    "t; repeat t { n m; repeat n { s } } where t <= 100; s in [01]; |s| = m; sum(n*m) <= 1e4",
    "t; repeat t { n; repeat n { s } } where t <= 9; s in [ab]; sum(sum(|s|)) <= 1000",
    "t; repeat t { n m; a[n] } where t <= 9; n <= 50; 0 <= a <= 20; m <= 500; sum(a) = m",
    't; repeat t { s } where t <= 9; s in [ab?]; |s| <= 20; row_count(s, "?") = 1',
    'n; repeat n { s } where 2 <= n <= 9; s in [.#SG]; |s| = n; count(s, "S"), count(s, "G") = 1',
    "n; a[n] where n <= 20; 0 <= a <= 9; count(a, 0) = 1",
    "n; x[n] where n <= 100; -10 <= x <= 10; real(x, 3)",
    "p q where 0.0 < p < q <= 1.0",
    "n; s where n <= 100; s in [()]; |s| = 2n; balanced(s)",
    "n; repeat n { s } where n <= 100; s in [a-c]; |s| <= 6; distinct(s)",
    "s; t where s, t in [ab]; 0 <= |s| = |t| <= 5; s != t",
    "repeat { a b } where 0 <= a, b <= 100",
    "repeat until 0 0 { n m; a[n] } where 0 <= n, m <= 5",
    'repeat until "END" { s } where s in [DEN]; |s| <= 3',
    "a[] -1 where -1 <= a <= 3; 0 <= |a| <= 20",
    "nums[]; target where 2 <= nums.length <= 10^4; -10^9 <= nums[i] <= 10^9",
    'q; repeat q { "add" k x[k] or "pop" or "find" s } where q <= 50; 0 <= k <= 3; s in [a-z]',
    "q; repeat q { op x } where q <= 50; op in {L, R}; x % 2 = 0; x != 4; 0 <= x <= 8",
    "n; repeat n { a[i] } where n <= 30; 0 <= a <= 99",
    "n; a[2^n] where 0 <= n <= 16",
    "n; k[n]; repeat n { a[k] } where n <= 20; 0 <= k <= 5",
    "n m; repeat n { a[m] } where n * m <= 1e5; n, m <= 1e5; a in {-1, 1}",
    't; repeat t { ""; n; a[n/2] } where t <= 5; n <= 9',
]
