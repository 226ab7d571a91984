"""Sets of cells as the bits of one integer, in which a step moves every cell at once.

`Grid.bits` makes such a set. `&`, `|` and `^` combine them, and `bit_count` is the size.
"""

from collections.abc import Iterable


def shift(cells: int, step: int) -> int:
    """Every cell moved by a step, which may be negative, as a grid's north and west are.

    >>> bin(shift(0b0110, 1)), bin(shift(0b0110, -1))
    ('0b1100', '0b11')
    """
    return cells << step if step > 0 else cells >> -step


def at_least(sets: Iterable[int], most: int) -> list[int]:
    """For each n from 0 to `most`, the cells that are in at least n of the sets.

    >>> _, one, two = at_least([0b0011, 0b0110, 0b0100], 2)
    >>> bin(one), bin(two)
    ('0b111', '0b110')
    """
    counts = [-1] + [0] * most
    for cells in sets:
        for n in range(most, 0, -1):
            counts[n] |= counts[n - 1] & cells
    return counts
