"""Check graphs, and draw the shapes of graph that a problem setter would try."""

import random
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import combinations, permutations
from math import isqrt

Edge = tuple[int, int]
Fault = tuple[int | None, str]  # The index of the edge to blame, if one is, and the reason.


def find_graph_fault(kind: str, labels: range, us: list[int], vs: list[int]) -> Fault | None:
    """Return why the edges are not a graph of this kind on the vertices `labels`, or None."""
    n = max(0, labels.stop - labels.start)
    if us and (min(min(us), min(vs)) < labels.start or max(max(us), max(vs)) >= labels.stop):
        for index, edge in enumerate(zip(us, vs, strict=True)):
            for vertex in edge:
                if vertex not in labels:
                    return index, f"there is no vertex {vertex}"
    if kind == "tree" and len(us) != n - 1:
        return None, f"there are {len(us)} edges for {n} vertices"
    if kind in ("tree", "connected"):
        if len(us) < n - 1:
            return None, "the graph is not connected"
        closing = _edges_that_close_cycles(labels.stop, us, vs)
        if kind == "tree" and closing:
            return closing[0], f"the edge {us[closing[0]]} {vs[closing[0]]} closes a cycle"
        return (None, "the graph is not connected") if len(us) - len(closing) < n - 1 else None
    if fault := _find_loop_or_repeat(us, vs, directed=kind != "graph"):
        return fault
    if kind == "dag" and _has_directed_cycle(us, vs):
        return None, "the graph has a cycle"
    return None


def _edges_that_close_cycles(stop: int, us: list[int], vs: list[int]) -> list[int]:
    leader = list(range(stop))
    closing = []
    for index, (u, v) in enumerate(zip(us, vs, strict=True)):
        while (above := leader[u]) != u:
            leader[u] = u = leader[above]
        while (above := leader[v]) != v:
            leader[v] = v = leader[above]
        if u == v:
            closing.append(index)
        elif u < v:
            leader[v] = u
        else:
            leader[u] = v
    return closing


def _find_loop_or_repeat(us: list[int], vs: list[int], directed: bool) -> Fault | None:
    seen = set()
    for index, (u, v) in enumerate(zip(us, vs, strict=True)):
        if u == v:
            return index, f"the edge {u} {v} is a loop"
        edge = (u, v) if directed or u < v else (v, u)
        if edge in seen:
            return index, f"the edge {u} {v} is repeated"
        seen.add(edge)
    return None


def _has_directed_cycle(us: list[int], vs: list[int]) -> bool:
    successors = defaultdict(list)
    for u, v in zip(us, vs, strict=True):
        successors[u].append(v)
    entering = Counter(vs)
    ready = [u for u in successors if u not in entering]
    for u in ready:
        for v in successors.get(u, ()):
            entering[v] -= 1
            if entering[v] == 0:
                ready.append(v)
    return any(entering.values())


@dataclass(frozen=True)
class GraphKind:
    """What all the rules on one list of edges ask for together."""

    connected: bool
    simple: bool  # No loop and no repeated edge.
    two_way: bool  # `u v` and `v u` are different edges.
    acyclic: bool
    loops: bool
    ascending: bool  # Each edge has u <= v.
    descending: bool


def draw_graph(
    rng: random.Random, kind: GraphKind, labels: range, m: int
) -> tuple[list[int], list[int]]:
    """Return the two ends of `m` edges. The caller makes sure that such a graph exists."""
    n = len(labels)
    # Until the vertices are labelled, they are 0 to n-1, and only two-way edges may go down.
    us: list[int] = []
    vs: list[int] = []
    if kind.connected or rng.random() < 0.5:
        vs = list(range(1, min(n, m + 1)))
        us = draw_parents(rng, len(vs) + 1)
    if len(us) < m:
        for u, v in _draw_more_edges(rng, kind, n, m - len(us), list(zip(us, vs, strict=True))):
            us.append(u)
            vs.append(v)

    random_ = rng.random
    is_ordered = kind.ascending or kind.descending
    is_tidy = random_() < 0.25  # Vertex 1 is the root, and the edges come in order.
    if is_tidy or (kind.acyclic and is_ordered) or n > 4 * m + 1000:
        names: list[int] | range = labels
    else:
        names = shuffled(rng, list(labels))
    order = range(m) if is_tidy else shuffled(rng, list(range(m)))
    us, vs = [names[us[i]] for i in order], [names[vs[i]] for i in order]
    if is_ordered:
        lower, higher = list(map(min, us, vs)), list(map(max, us, vs))
        return (lower, higher) if kind.ascending else (higher, lower)
    if not (is_tidy or kind.acyclic or kind.two_way):
        for i in range(m):
            if random_() < 0.5:
                us[i], vs[i] = vs[i], us[i]
    return us, vs


def shuffled(rng: random.Random, values: list[int]) -> list[int]:
    """Shuffle `values` in place and return them. This is twice as fast as `rng.shuffle`."""
    random_ = rng.random
    for i in range(1, len(values)):
        j = int(random_() * (i + 1))
        values[i], values[j] = values[j], values[i]
    return values


def draw_parents(rng: random.Random, n: int) -> list[int]:
    """Return the parents of the vertices 1 to n-1 in a tree. Each is lower than its child."""
    random_ = rng.random
    shape = rng.choice(
        ("random", "random", "deep", "path", "star", "caterpillar", "broom", "binary", "spider")
    )
    children = range(1, n)
    spine = max(1, n // 2)
    if shape == "path":
        return [v - 1 for v in children]
    if shape == "star":
        return [0] * len(children)
    if shape == "caterpillar":
        return [v - 1 if v < spine else int(random_() * spine) for v in children]
    if shape == "broom":
        return [min(v, spine) - 1 for v in children]
    if shape == "binary":
        return [(v - 1) // 2 for v in children]
    if shape == "spider":
        legs = rng.choice((2, 3, isqrt(n) + 1))
        return [v - legs if v > legs else 0 for v in children]
    if shape == "deep":
        return [v - 1 - int(random_() * min(v, 3)) for v in children]
    return [int(random_() * v) for v in children]


def _draw_more_edges(
    rng: random.Random, kind: GraphKind, n: int, wanted: int, tree: list[Edge]
) -> list[Edge]:
    """Return `wanted` edges to add to `tree`."""
    pairs = n * (n - 1) if kind.two_way else n * (n - 1) // 2
    taken = set(tree)
    if kind.simple and 3 * (wanted + len(tree)) > pairs:
        every = permutations(range(n), 2) if kind.two_way else combinations(range(n), 2)
        return rng.sample([edge for edge in every if edge not in taken], wanted)

    random_ = rng.random
    # Sometimes the edges crowd on the first few vertices, which leaves a dense core.
    core = n if random_() < 0.75 else min(n, isqrt(6 * (wanted + len(tree))) + 2)
    # Sometimes each joins an even vertex to an odd one, as in a bipartite graph.
    is_bipartite = core == n and random_() < 0.15
    edges: list[Edge] = []
    while len(edges) < wanted:
        u, v = int(random_() * core), int(random_() * core)
        if (u == v and not kind.loops) or (is_bipartite and n > 1 and (u + v) % 2 == 0):
            continue
        edge = (u, v) if kind.two_way or u < v else (v, u)
        if not kind.simple or edge not in taken:
            taken.add(edge)
            edges.append(edge)
    return edges
