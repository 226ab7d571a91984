"""The examples in the toolkit's docstrings, and its searches against each other."""

import doctest
import pkgutil
import re
from importlib import import_module
from pathlib import Path
from random import Random

import pytest
from naive import cheapest
from player import ROOT

from aoc import InputError, common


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


def test_a_number_too_long_for_python_is_refused_but_a_row_of_digits_is_not():
    digits = "7" * 4301
    with pytest.raises(InputError, match="4,300 digits"):
        common.ints(f"x={digits}")
    with pytest.raises(InputError, match="4,300 digits"):
        common.int_records(r"(\d+)", digits)
    with pytest.raises(InputError, match=r"line 2: .* 4,300 digits"):
        common.records(r"x=(\d+)", f"x=1\nx={digits}")
    assert common.records(r"(\d+)", digits) == [(digits,)]
    assert common.ints(f"x={digits[1:]}") == [int(digits[1:])]


@pytest.mark.parametrize("seed", range(30))
def test_paths_against_every_simple_path(seed):
    rng = Random(seed)
    roads = {n: {rng.randrange(8): rng.randint(1, 3) for _ in range(3)} for n in range(8)}

    def moves(n):
        return roads[n].items()

    def goal(n):
        return n >= 6

    walks = [(0, [0])]
    for cost, path in walks:
        walks += [(cost + c, [*path, n]) for n, c in moves(path[-1]) if n not in path]
    walks = [(cost, path) for cost, path in walks if goal(path[-1])]
    shortest = common.shortest_path([0], roads.get, goal)
    route, best = common.cheapest_path([0], moves, goal), common.best_paths([0], moves, goal)
    if not walks:
        assert shortest is route is best is None
        return
    assert shortest.cost == min(len(path) - 1 for _, path in walks)
    assert route in walks
    assert route.cost == best.cost == min(walks)[0]
    assert sorted(best.paths()) == sorted(path for cost, path in walks if cost == best.cost)
    left = {n: common.cheapest_path([n], moves, goal) for n in roads}
    guided = common.cheapest_path(
        [0], moves, goal, lambda n: left[n].cost * (n % 2) if left[n] else 0
    )
    assert guided.cost == route.cost


@pytest.mark.parametrize("seed", range(10))
def test_intervals_and_remainders_against_counting(seed):
    rng = Random(seed)
    spans = [range(rng.randrange(20), rng.randrange(20)) for _ in range(4)]
    covered = set().union(*spans)
    assert [n for span in common.merge_ranges(spans) for n in span] == sorted(covered)
    left = [n for span in common.gaps(range(3, 15), spans) for n in span]
    assert left == [n for n in range(3, 15) if n not in covered]
    rules = [(rng.randrange(9), rng.randint(1, 9)) for _ in range(3)]
    fits = (x for x in range(9**3) if all((x - r) % m == 0 for r, m in rules))
    assert common.crt(rules) == next(fits, None)


def test_the_manual_has_every_name_and_its_examples_run():
    page = ROOT / "docs/toolkit.md"
    assert set(common.__all__) <= set(re.findall(r"`(\w+)", page.read_text(encoding="utf-8")))
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert attempted
    assert not failed


def test_every_name_has_an_example_and_two_days_that_use_it():
    """A few names are for players alone. The bundled days write those out, to teach them."""

    def found(pattern, files):
        texts = (path.read_text(encoding="utf-8") for path in ROOT.glob(files))
        return re.findall(r"\w+", " ".join(re.findall(pattern, "\n".join(texts))))

    assert set(common.__all__) <= set(found(">>> (.*)", "aoc/common/*.py"))
    imports = found("from aoc.common import (.*)", "aoc/days/*/*.py")
    rarely_used = {name for name in common.__all__ if imports.count(name) < 2}
    assert rarely_used <= {"cliques", "minimum_cut", "polygon_area", "sign"}


def test_type_checkers_see_the_names_that_there_are():
    stub = Path(common.__file__).with_suffix(".pyi").read_text()
    assert sorted(re.findall(r" as (\w+)", stub)) == sorted(common.__all__)
    assert all(getattr(common, name) for name in common.__all__)
