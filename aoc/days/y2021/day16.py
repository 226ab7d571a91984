"""Packet Decoder.

Technique: recursive descent parsing, tree traversal.

The input is one packet, written in hexadecimal. A packet holds either a number, or an operator with
more packets inside it.

We turn the input into a stream of bits that remembers how far it has been read. One function reads
one packet from the stream, and calls itself for the packets inside. Since they all share the
stream, no function has to report how many bits it used. The result is a tree, which part 1 walks to
add up the versions and part 2 walks to evaluate the expression.
"""

from collections.abc import Callable
from io import StringIO
from math import prod
from operator import eq, gt, lt
from typing import NamedTuple

from aoc import InputError, hookimpl
from aoc.common import line

LITERAL = 4
TOTALS: dict[int, Callable[[list[int]], int]] = {0: sum, 1: prod, 2: min, 3: max}
COMPARISONS = {5: gt, 6: lt, 7: eq}
MAX_DEPTH = 200


class Packet(NamedTuple):
    version: int
    kind: int
    literal: int
    inner: list["Packet"]


@hookimpl
def parse(text: str) -> Packet:
    bits = StringIO("".join(f"{int(digit, 16):04b}" for digit in line("[0-9A-F]+", text)))
    packet = read_packet(bits)
    if "1" in bits.read():
        raise InputError("more than zeros follows the outermost packet")
    return packet


def take(bits: StringIO, count: int) -> int:
    """Read that many bits, and return them as a number."""
    field = bits.read(count)
    if len(field) < count:
        raise InputError("the transmission ends inside a packet")
    return int(field, 2)


def read_packet(bits: StringIO, depth: int = 0) -> Packet:
    """Read one packet, with all the packets inside it."""
    if depth > MAX_DEPTH:
        raise InputError(f"packets are nested over {MAX_DEPTH} deep, which is the limit")
    version = take(bits, 3)
    kind = take(bits, 3)
    if kind == LITERAL:
        return Packet(version, kind, read_literal(bits), inner=[])
    inner = read_inner_packets(bits, depth + 1)
    if not inner:
        raise InputError(f"bit {bits.tell()}: an operator holds no packet")
    return Packet(version, kind, literal=0, inner=inner)


def read_literal(bits: StringIO) -> int:
    """Read a number that comes four bits at a time, each after a bit that says if more follow."""
    number, has_more = 0, True
    while has_more:
        has_more = take(bits, 1) == 1
        number = 16 * number + take(bits, 4)
    return number


def read_inner_packets(bits: StringIO, depth: int) -> list[Packet]:
    """Read an operator's packets, which are given by their count or by their length in bits."""
    if take(bits, 1) == 1:
        count = take(bits, 11)
        return [read_packet(bits, depth) for _ in range(count)]
    length = take(bits, 15)
    end = bits.tell() + length
    packets = []
    while bits.tell() < end:
        packets.append(read_packet(bits, depth))
    if bits.tell() > end:
        raise InputError(f"bit {end}: a packet runs past the end of the one that holds it")
    return packets


def version_sum(packet: Packet) -> int:
    return packet.version + sum(map(version_sum, packet.inner))


def value(packet: Packet) -> int:
    """Return the value of the expression that a packet stands for."""
    if packet.kind == LITERAL:
        return packet.literal
    values = [value(inner) for inner in packet.inner]
    if packet.kind in TOTALS:
        return TOTALS[packet.kind](values)
    if len(values) != 2:
        raise InputError(f"a comparison needs two packets, but one holds {len(values)}")
    return int(COMPARISONS[packet.kind](*values))


@hookimpl
def part1(data: Packet) -> int:
    return version_sum(data)


@hookimpl
def part2(data: Packet) -> int:
    return value(data)
