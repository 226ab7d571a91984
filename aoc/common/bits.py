"""Sets of grid cells stored as the bits of one integer, so that a shift moves them all at once.

`Grid.bits` makes such a set. Combine sets with `&`, `|` and `^`, and count cells with `bit_count`.
"""

from collections.abc import Iterable


def shift(cells: int, step: int) -> int:
    """Return the set with every cell moved by `step`, which is negative for north and west.

    >>> bin(shift(0b0110, 1)), bin(shift(0b0110, -1))
    ('0b1100', '0b11')
    """
    return cells << step if step > 0 else cells >> -step


def at_least(sets: Iterable[int], most: int) -> list[int]:
    """Return, for each n from 0 to `most`, the cells that are in at least n of the sets.

    >>> _, one, two = at_least([0b0011, 0b0110, 0b0100], 2)
    >>> bin(one), bin(two)
    ('0b111', '0b110')
    """
    counts = [-1] + [0] * most  # -1 has every bit set
    for cells in sets:
        for n in range(most, 0, -1):
            counts[n] |= counts[n - 1] & cells
    return counts
