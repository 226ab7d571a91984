"""Distress Signal.

Technique: recursion, parsing.

A packet is a nested list of numbers, which happens to be valid JSON. Two packets are compared item
by item, and the first difference decides. A comparison therefore has three outcomes: before, after,
or undecided, in which case the enclosing list carries on with its next item.

Part 2 asks where two divider packets would be if all the packets were sorted. A packet's place is
one more than the number of packets that come before it, so we count those instead of sorting.
"""

import json
from contextlib import suppress
from itertools import accumulate

from aoc import InputError, hookimpl
from aoc.common import lines, paragraphs

Packet = int | list["Packet"]
Pairs = list[tuple[Packet, Packet]]

MAX_DEPTH = 200


@hookimpl
def parse(text: str) -> Pairs:
    lines(r"(?:\[[\d,\[\]]*\])?", text)
    pairs = []
    for number, pair in enumerate(map(str.split, paragraphs(text)), 1):
        if len(pair) != 2:
            raise InputError(f"pair {number} needs two packets, not {len(pair)}")
        pairs.append((read(pair[0], number), read(pair[1], number)))
    return pairs


def read(text: str, number: int) -> Packet:
    """Return the packet that a line holds. `number` is its pair's, for error messages."""
    if max(accumulate((char == "[") - (char == "]") for char in text)) > MAX_DEPTH:
        raise InputError(f"pair {number}: lists are nested over {MAX_DEPTH} deep")
    with suppress(ValueError):
        packet: Packet = json.loads(text)
        return packet
    raise InputError(f"pair {number}: {text[:40]!r} is not a packet")


def compare(left: Packet, right: Packet) -> int:
    """Return a negative number if left comes first, a positive one if right does, or else 0."""
    if isinstance(left, int) and isinstance(right, int):
        return left - right
    lefts = [left] if isinstance(left, int) else left
    rights = [right] if isinstance(right, int) else right
    for a, b in zip(lefts, rights):
        if order := compare(a, b):
            return order
    return len(lefts) - len(rights)


def in_order(left: Packet, right: Packet) -> bool:
    """Return whether left comes before right, and refuse a tie."""
    order = compare(left, right)
    if not order:
        raise InputError(f"neither of {left!s:.40} and {right!s:.40} comes before the other")
    return order < 0


@hookimpl
def part1(data: Pairs) -> int:
    return sum(number for number, pair in enumerate(data, 1) if in_order(*pair))


@hookimpl
def part2(data: Pairs) -> int:
    packets = [packet for pair in data for packet in pair]
    first = 1 + sum(in_order(packet, [[2]]) for packet in packets)
    second = 2 + sum(in_order(packet, [[6]]) for packet in packets)  # [[2]] is before it too
    return first * second
