"""Packet Decoder: read the bits as a stream, by recursive descent, into a tree of packets."""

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
DEEPEST = 200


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
    field = bits.read(count)
    if len(field) < count:
        raise InputError("the transmission ends inside a packet")
    return int(field, 2)


def read_packet(bits: StringIO, depth: int = 0) -> Packet:
    if depth > DEEPEST:
        raise InputError(f"packets are nested over {DEEPEST} deep, which is the limit")
    version, kind, literal, inner = take(bits, 3), take(bits, 3), 0, []
    if kind == LITERAL:
        more = 1
        while more:
            more, literal = take(bits, 1), 16 * literal + take(bits, 4)
    elif take(bits, 1):
        inner = [read_packet(bits, depth + 1) for _ in range(take(bits, 11))]
    else:
        end = take(bits, 15) + bits.tell()
        while bits.tell() < end:
            inner.append(read_packet(bits, depth + 1))
        if bits.tell() > end:
            raise InputError(f"bit {end}: a packet runs past the end of the one that holds it")
    if kind != LITERAL and not inner:
        raise InputError(f"bit {bits.tell()}: an operator holds no packet")
    return Packet(version, kind, literal, inner)


def version_sum(packet: Packet) -> int:
    return packet.version + sum(map(version_sum, packet.inner))


def value(packet: Packet) -> int:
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
