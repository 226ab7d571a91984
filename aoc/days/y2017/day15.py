"""Dueling Generators.

Technique: modular arithmetic, bit manipulation.

Two generators each multiply their value by a factor, modulo a prime, and a judge counts the pairs
whose lowest 16 bits agree. In part 2 each generator only offers its multiples of 4, or of 8. The
plain method is a short loop, and it is the one to write first:

    for _ in range(pairs):
        a = a * FACTOR_A % MODULUS
        b = b * FACTOR_B % MODULUS
        matches += a % 2**16 == b % 2**16

No mathematical short cut is known, and both parts together need 140 million values, which takes
Python many seconds. We do the same work, but a block of thousands of values at a time, so that the
loops run inside Python's integer and bytes operations. A block is one long integer with the lowest
16 bits of each value side by side, and `lehmer.py` explains how to make one with a few
multiplications.

The exclusive or of two blocks is zero in just those places where the values agree, so the judge
counts the places that are not zero. Part 2 must first drop values from a block. `bytes.translate`
deletes bytes very quickly, but only by what they hold, so we make the bytes of the unwanted values
odd and all others even, and then delete the odd ones.
"""

from collections.abc import Iterator

from aoc import InputError, hookimpl
from aoc.common import records

from .lehmer import BLOCK, MODULUS, VALUE_BITS, generate, side_by_side

Blocks = Iterator[int]

FACTOR_A, FACTOR_B = 16807, 48271
ONES = side_by_side([1] * BLOCK, VALUE_BITS)  # Multiply by n for a block whose values are all n.
TOP_BITS, OTHER_BITS = ONES * 0x8000, ONES * 0x7FFF
LOW_BYTES, BITS_8 = ONES * 0x00FF, ONES * 0x0100
ODD_BYTES = bytes(range(1, 256, 2))


@hookimpl
def parse(text: str) -> list[int]:
    generators = records(r"Generator ([AB]) starts with (\d+)", text)
    if [name for name, _ in generators] != ["A", "B"]:
        raise InputError("there must be a line for generator A, and then one for B")
    return [int(start) % MODULUS for _, start in generators]


def count_nonzero(block: int) -> int:
    """Return how many of a block's values are not zero."""
    # Adding 0x7FFF to a value's lower 15 bits carries into its top bit, unless they are all zero.
    carried = (block & OTHER_BITS) + OTHER_BITS
    return ((block | carried) & TOP_BITS).bit_count()


def judge(a_blocks: Blocks, b_blocks: Blocks, pairs: int) -> int:
    """Return how many of the first pairs of values are equal."""
    matches = 0
    for done in range(0, pairs, BLOCK):
        differences = next(a_blocks) ^ next(b_blocks)
        size = min(BLOCK, pairs - done)
        if size < BLOCK:  # Only the start of the last block is wanted.
            differences &= (1 << (size * VALUE_BITS)) - 1
        matches += size - count_nonzero(differences)
    return matches


def mark_unwanted(block: int, remainder_bits: int) -> int:
    """Return the block with both bytes of each multiple even, and both of any other value odd.

    A multiple of 4 ends in two zero bits, so its low byte is even already. To make its high byte
    even, we move bit 8 to the unused bit 1. Values that were different stay different.
    """
    moved = block & BITS_8
    evened = (block ^ moved) | (moved >> 7)
    # Adding 0xFF to a remainder carries into bit 8, unless the remainder is zero.
    unwanted = ((block & remainder_bits) + LOW_BYTES) & BITS_8
    return evened | unwanted | (unwanted >> 8)


def multiples(blocks: Blocks, divisor: int) -> Blocks:
    """Yield blocks of only those values that are multiples of the divisor, which is 4 or 8."""
    remainder_bits = ONES * (divisor - 1)
    size, kept = 2 * BLOCK, b""  # in bytes
    for block in blocks:
        marked = mark_unwanted(block, remainder_bits).to_bytes(size, "little")
        kept += marked.translate(None, delete=ODD_BYTES)
        if len(kept) >= size:
            yield int.from_bytes(kept[:size], "little")
            kept = kept[size:]


@hookimpl
def part1(data: list[int], pairs: int = 40_000_000) -> int:
    a, b = data
    return judge(generate(a, FACTOR_A), generate(b, FACTOR_B), pairs)


@hookimpl
def part2(data: list[int], pairs: int = 5_000_000) -> int:
    a, b = data
    return judge(multiples(generate(a, FACTOR_A), 4), multiples(generate(b, FACTOR_B), 8), pairs)
