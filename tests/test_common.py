"""The examples in the toolkit's docstrings, and its searches against each other."""

import doctest
import pkgutil
from importlib import import_module
from random import Random

import pytest
from naive import cheapest

from aoc import common


@pytest.mark.parametrize("name", [module.name for module in pkgutil.iter_modules(common.__path__)])
def test_the_documented_examples(name):
    failed, attempted = doctest.testmod(import_module(f"aoc.common.{name}"))
    assert attempted
    assert not failed


@pytest.mark.parametrize("seed", range(10))
def test_searches_on_a_random_graph(seed):
    rng = Random(seed)
    roads = {n: [(rng.randrange(20), rng.randrange(4)) for _ in range(2)] for n in range(20)}
    assert common.dijkstra([0, 1], roads.get) == cheapest([0, 1], roads.get)
    steps = cheapest([0, 1], lambda n: [(to, 1) for to, _ in roads[n]])
    assert common.bfs([0, 1], lambda n: dict(roads[n])) == steps
    assert common.flood([0, 1], lambda n: dict(roads[n])) == list(steps)


def test_a_padded_grid_guards_long_steps():
    grid = common.Grid("ab\ncd", pad=3)
    reached = {grid[p + 3 * d] for p in grid.positions() for d in grid.directions}
    assert reached == {common.BORDER}
