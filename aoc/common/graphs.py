"""Cliques and minimum cuts of an undirected graph, which is given as pairs of nodes."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from itertools import pairwise
from typing import TypeVar

from aoc.common.paths import shortest_path
from aoc.common.search import flood

Node = TypeVar("Node", bound=Hashable)


def cliques(edges: Iterable[tuple[Node, Node]]) -> Iterator[set[Node]]:
    """Yield each set of nodes that are all joined to each other, and to which none can be added.

    This is the Bron-Kerbosch algorithm. The order of the sets is arbitrary.

    >>> edges = [(1, 2), (2, 3), (1, 3), (3, 4)]
    >>> sorted(cliques(edges), key=len)
    [{3, 4}, {1, 2, 3}]
    """
    graph = _neighbours_by_node(edges)

    def grow(clique: set[Node], candidates: set[Node], tried: set[Node]) -> Iterator[set[Node]]:
        if not candidates and not tried:
            yield clique
            return
        # A clique that cannot grow holds the pivot, or else a node that is not joined to it.
        pivot = max(candidates | tried, key=lambda node: len(graph[node] & candidates))
        for node in candidates - graph[pivot]:
            yield from grow(clique | {node}, candidates & graph[node], tried & graph[node])
            candidates.remove(node)
            tried.add(node)

    if graph:
        yield from grow(set(), set(graph), set())


def minimum_cut(edges: Iterable[tuple[Node, Node]]) -> tuple[int, set[Node], set[Node]]:
    """Return the fewest edges whose removal splits the graph, and the nodes on the two sides.

    An edge that is listed twice, in either direction, counts once.

    >>> size, *sides = minimum_cut([(1, 2), (2, 3), (3, 1), (3, 4), (4, 5), (5, 6), (6, 4)])
    >>> size, sorted(map(sorted, sides))
    (1, [[1, 2, 3], [4, 5, 6]])
    """
    graph = _neighbours_by_node(edges)
    if len(graph) < 2:
        raise ValueError("a cut needs a graph with at least two nodes")
    # Going through the nodes in order, the first one on the far side of the best cut is
    # separated by that cut from all the nodes before it. So it is enough to try those cuts.
    nodes = list(graph)
    cuts = (_cut_between(graph, nodes[i], set(nodes[:i])) for i in range(1, len(nodes)))
    size, side = min(cuts, key=lambda cut: cut[0])
    return size, side, set(graph) - side


def _cut_between(
    graph: dict[Node, set[Node]], source: Node, sinks: set[Node]
) -> tuple[int, set[Node]]:
    """Return the size of the smallest cut between a node and the sinks, and that node's side.

    The size equals the greatest number of paths that share no edge, which is the maximum flow.
    """
    flow: Counter[tuple[Node, Node]] = Counter()

    def unused_edges(node: Node) -> list[Node]:
        return [other for other in graph[node] if flow[node, other] < 1]

    paths = 0
    while route := shortest_path([source], unused_edges, sinks.__contains__):
        paths += 1
        for a, b in pairwise(route.states):
            flow[a, b] += 1
            flow[b, a] -= 1  # a later path may undo this step
    return paths, set(flood([source], unused_edges))


def _neighbours_by_node(edges: Iterable[tuple[Node, Node]]) -> dict[Node, set[Node]]:
    graph: dict[Node, set[Node]] = {}
    for a, b in edges:
        graph.setdefault(a, set()).update({b} - {a})
        graph.setdefault(b, set()).update({a} - {b})
    return graph
