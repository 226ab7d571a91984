"""Security Through Obscurity: keep the rooms whose checksums are right, then shift their names."""

from string import ascii_lowercase

from aoc import InputError, hookimpl
from aoc.common import records

Rooms = list[tuple[str, int, str]]  # a name, its sector and its checksum


@hookimpl
def parse(text: str) -> Rooms:
    rooms = records(r"([a-z]+(?:-[a-z]+)*)-(\d+)\[([a-z]{5})\]", text)
    return [(name, int(sector), checksum) for name, sector, checksum in rooms]


def is_real(name: str, checksum: str) -> bool:
    letters = sorted(set(name) - {"-"}, key=lambda letter: (-name.count(letter), letter))
    return "".join(letters[:5]) == checksum


def decrypt(name: str, sector: int) -> str:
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
