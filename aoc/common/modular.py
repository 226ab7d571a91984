"""Modular arithmetic."""

from collections.abc import Iterable
from math import gcd


def crt(congruences: Iterable[tuple[int, int]]) -> int | None:
    """Return the smallest x >= 0 that fits every (remainder, modulus) pair, or None if none does.

    This is the Chinese remainder theorem. The moduli may share factors.

    >>> crt([(2, 3), (3, 5), (2, 7)]), crt([(1, 4), (3, 6)]), crt([(1, 4), (2, 6)])
    (23, 9, None)
    """
    x, period = 0, 1
    for remainder, modulus in congruences:
        shared = gcd(period, modulus)
        if (remainder - x) % shared:
            return None
        rest = modulus // shared
        x += period * ((remainder - x) // shared * pow(period // shared, -1, rest) % rest)
        period *= rest
    return x
