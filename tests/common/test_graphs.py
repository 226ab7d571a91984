"""Cliques and minimum cuts, checked against every subset of the nodes."""

from itertools import combinations
from random import Random

import pytest

from aoc.common import cliques, minimum_cut


def random_graph(seed):
    """Return the edges, and every subset of the nodes that is not empty, with all nodes last."""
    rng = Random(seed)
    edges = rng.sample(list(combinations(range(8), 2)), rng.randint(2, 24))
    nodes = {node for edge in edges for node in edge}
    return edges, [set(some) for size in range(1, 9) for some in combinations(nodes, size)]


@pytest.mark.parametrize("seed", range(30))
def test_cliques(seed):
    edges, subsets = random_graph(seed)
    complete = [some for some in subsets if set(combinations(sorted(some), 2)) <= set(edges)]
    maximal = [some for some in complete if not any(some < other for other in complete)]
    assert sorted(map(sorted, cliques(edges))) == sorted(map(sorted, maximal))


@pytest.mark.parametrize("seed", range(30))
def test_minimum_cut(seed):
    edges, (*subsets, nodes) = random_graph(seed)

    def crossing(side):
        return sum((a in side) != (b in side) for a, b in edges)

    size, side, other_side = minimum_cut(edges)
    assert size == crossing(side) == min(map(crossing, subsets))
    assert side in subsets
    assert other_side == nodes - side


def test_a_graph_without_edges():
    assert list(cliques([])) == []
    with pytest.raises(ValueError, match="two nodes"):
        minimum_cut([])
