"""Security Through Obscurity.

Technique: counting, sorting, modular arithmetic.

A room is real if its checksum lists the five most common letters of its name. Sorting the letters
by falling count, and then by the alphabet, settles the ties. The names are written in a Caesar
cipher. Shifting by 26 changes nothing, so only the sector's remainder matters, and we look for the
name that mentions the North Pole.
"""

from string import ascii_lowercase

from aoc import InputError, hookimpl
from aoc.common import records

Rooms = list[tuple[str, int, str]]  # a name, its sector and its checksum


@hookimpl
def parse(text: str) -> Rooms:
    rooms = records(r"([a-z]+(?:-[a-z]+)*)-(\d+)\[([a-z]{5})\]", text)
    return [(name, int(sector), checksum) for name, sector, checksum in rooms]


def is_real(name: str, checksum: str) -> bool:
    """Return whether the checksum is the name's five most common letters."""
    letters = sorted(set(name) - {"-"}, key=lambda letter: (-name.count(letter), letter))
    return "".join(letters[:5]) == checksum


def decrypt(name: str, sector: int) -> str:
    """Return the name shifted through the alphabet, without its dashes."""
    shifted = ascii_lowercase[sector % 26 :] + ascii_lowercase[: sector % 26]
    return name.translate(str.maketrans(ascii_lowercase, shifted, "-"))


@hookimpl
def part1(data: Rooms) -> int:
    return sum(sector for name, sector, checksum in data if is_real(name, checksum))


@hookimpl
def part2(data: Rooms) -> int:
    sectors = [
        sector
        for name, sector, checksum in data
        if "northpole" in decrypt(name, sector) and is_real(name, checksum)
    ]
    if len(sectors) != 1:
        raise InputError(f"{len(sectors)} real rooms hold North Pole objects; exactly one must")
    return sectors[0]
