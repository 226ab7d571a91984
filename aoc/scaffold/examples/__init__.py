"""Find a day's examples on its puzzle page, and write examples to the day's TOML file."""

from aoc.scaffold.examples.editing import add_example
from aoc.scaffold.examples.guesses import (
    add_part2,
    add_part2_from_page,
    guess_examples,
    lacks_part2,
    write_examples,
)

__all__ = [
    "add_example",
    "add_part2",
    "add_part2_from_page",
    "guess_examples",
    "lacks_part2",
    "write_examples",
]
