"""Make the values of day 15's generators thousands at a time, with Python's long integers.

Such a generator is called a Lehmer generator. It multiplies its value by a factor, modulo the prime
p = 2**31 - 1, so the value i steps after x is x * factor**i % p. If we write many powers of the
factor side by side in one long integer, a single multiplication by x makes all those products. But
there is no such way to take all their remainders, so we avoid the division.

In binary, the fraction v / p is the 31 bits of v, repeated for ever, just as 12 / 99 is 0.121212...
in decimal. Multiplying by 2**15 moves the point, so that the lowest 16 bits of v come right after
it. A multiple of p in v only changes the whole part, which we ignore. So we store each power as the
fraction factor**i * 2**15 / p. Its product with x has the 16 bits that we want just after the
point.

A fraction is cut off after 80 bits. That error, once multiplied by x, is below 2**31 in the last
place, and so is the whole part that spills in from the fraction beside it. A fraction with the
denominator p is always about 2**33 away from a change in its first 16 bits, so those are exact.

One product thus has 16 useful bits in every 80, like the teeth of a comb. Five combs, each shifted
by 16 bits more, fit together into a block of consecutive values with no space between them.
"""

from collections.abc import Iterator

MODULUS = 2**31 - 1
VALUE_BITS = 16
FRACTION_BITS = 80
UNUSED_BITS = FRACTION_BITS - VALUE_BITS  # at the low end of each fraction
COMBS = FRACTION_BITS // VALUE_BITS
TEETH = 600  # fractions in each comb
BLOCK = COMBS * TEETH  # values in each block


def side_by_side(numbers: list[int], bits: int) -> int:
    """Return one integer that gives each number that many bits, with the first number lowest."""
    pieces = [number.to_bytes(bits // 8, "little") for number in numbers]
    return int.from_bytes(b"".join(pieces), "little")


def fraction(power: int) -> int:
    """Return the first bits after the point of power * 2**15 / MODULUS."""
    numerator = power * 2**15 % MODULUS
    return (numerator << FRACTION_BITS) // MODULUS


def generate(value: int, factor: int) -> Iterator[int]:
    """Yield blocks, each with the lowest 16 bits of the next BLOCK values side by side."""
    fractions = [fraction(pow(factor, steps, MODULUS)) for steps in range(1, BLOCK + 1)]
    teeth = side_by_side([0xFFFF << UNUSED_BITS] * TEETH, FRACTION_BITS)
    combs = []
    for i in range(COMBS):
        comb = side_by_side(fractions[i::COMBS], FRACTION_BITS)
        combs.append((comb << (i * VALUE_BITS), teeth << (i * VALUE_BITS)))
    whole_block = pow(factor, BLOCK, MODULUS)
    while True:
        block = 0
        for comb, mask in combs:
            block |= (comb * value) & mask
        yield block >> UNUSED_BITS
        value = value * whole_block % MODULUS
