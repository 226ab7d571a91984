"""Dueling Generators: one multiplication of a long integer makes hundreds of values at once.

The value i steps after x is x * factor**i % p. As p is 2**31 - 1, the binary fraction v / p is the
31 bits of v, over and over, and v * 2**15 / p starts with the lowest 16 of them. So if the fraction
of factor**i * 2**15 / p is at hand, a product with x has those 16 bits just after its point, and
needs no division. Many such fractions, side by side in one integer, are multiplied together.

A fraction has 80 bits. Its rounding, and the whole part that spills in from its neighbour, are each
under 2**31 in the last place, while it stays 2**33 clear of changing its first 16: they are exact.
Five products, each offset by 16 bits, interlock like combs into a block of consecutive values.
"""

from collections.abc import Iterator

from aoc import InputError, hookimpl
from aoc.common import records

Blocks = Iterator[int]  # each has the lowest 16 bits of BLOCK values, the first value lowest

MODULUS = 2**31 - 1
FACTOR_A, FACTOR_B = 16807, 48271
COMBS, TEETH = 5, 600
BLOCK = COMBS * TEETH


@hookimpl
def parse(text: str) -> list[int]:
    generators = records(r"Generator ([AB]) starts with (\d+)", text)
    if [name for name, _ in generators] != ["A", "B"]:
        raise InputError("there must be a line for generator A, and then one for B")
    return [int(start) % MODULUS for _, start in generators]


def side_by_side(fractions: list[int]) -> int:
    return int.from_bytes(b"".join(n.to_bytes(10, "little") for n in fractions), "little")


def generate(value: int, factor: int) -> Blocks:
    power, fractions = 1, []
    for _ in range(BLOCK):
        power = power * factor % MODULUS
        fractions.append(((power << 15) % MODULUS << 80) // MODULUS)
    teeth = side_by_side([0xFFFF << 64] * TEETH)
    combs = [(side_by_side(fractions[i::COMBS]) << 16 * i, teeth << 16 * i) for i in range(COMBS)]
    while True:
        block = 0
        for comb, mask in combs:
            block |= comb * value & mask
        yield block >> 64
        value = value * power % MODULUS


def repeated(bits: int) -> int:
    """A block in which every value is the same."""
    return int.from_bytes(bits.to_bytes(2, "little") * BLOCK, "little")


def multiples(blocks: Blocks, of: int) -> Blocks:
    """The values that are multiples of 4, or of 8, with bit 8 moved to bit 1, where they have a 0.

    That makes both bytes of a multiple even. Those of any other value are made odd, and deleted.
    """
    remainder, low_byte, bit_8 = repeated(of - 1), repeated(0xFF), repeated(0x100)
    odd, kept = bytes(range(1, 256, 2)), b""
    for block in blocks:
        unwanted = ((block & remainder) + low_byte) & bit_8  # any remainder carries into bit 8
        moved = block & bit_8
        marked = (block ^ moved) | moved >> 7 | unwanted | unwanted >> 8
        kept += marked.to_bytes(2 * BLOCK, "little").translate(None, odd)
        if len(kept) >= 2 * BLOCK:
            yield int.from_bytes(kept[: 2 * BLOCK], "little")
            kept = kept[2 * BLOCK :]


def judge(a_blocks: Blocks, b_blocks: Blocks, pairs: int) -> int:
    top_bits, other_bits = repeated(0x8000), repeated(0x7FFF)
    matches = max(pairs, 0)
    for left, a, b in zip(range(pairs, 0, -BLOCK), a_blocks, b_blocks):
        differences = a ^ b if left >= BLOCK else (a ^ b) % (1 << 16 * left)
        carried = (differences & other_bits) + other_bits  # any other bit carries into the top one
        matches -= ((differences | carried) & top_bits).bit_count()
    return matches


@hookimpl
def part1(data: list[int], pairs: int = 40_000_000) -> int:
    a, b = data
    return judge(generate(a, FACTOR_A), generate(b, FACTOR_B), pairs)


@hookimpl
def part2(data: list[int], pairs: int = 5_000_000) -> int:
    a, b = data
    return judge(multiples(generate(a, FACTOR_A), 4), multiples(generate(b, FACTOR_B), 8), pairs)
