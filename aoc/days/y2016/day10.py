"""Balance Bots.

Technique: simulation, queue.

Bots pass numbered chips along. A bot acts once it holds two, and gives the lower to one place and
the higher to another. The lines are in no useful order, so we read all the rules first, and then
work through a queue of deliveries. A bot's second chip adds two more deliveries to the queue. We
record every chip that each bot and output receives, and both parts are read from that record.
"""

from collections import defaultdict, deque
from math import prod
from typing import NamedTuple

from aoc import InputError, hookimpl
from aoc.common import records


class Factory(NamedTuple):
    inputs: dict[int, str]  # where each chip goes first, such as "bot 4"
    rules: dict[str, tuple[str, str]]  # where each bot's low and high chips go


@hookimpl
def parse(text: str) -> Factory:
    factory, place = Factory({}, {}), r"((?:bot|output) \d+)"
    form = rf"value (\d+) goes to (bot \d+)|(bot \d+) gives low to {place} and high to {place}"
    for number, (chip, taker, giver, low, high) in enumerate(records(form, text), 1):
        if chip and int(chip) not in factory.inputs:
            factory.inputs[int(chip)] = taker
        elif giver and giver not in factory.rules:
            factory.rules[giver] = low, high
        else:
            raise InputError(f"line {number}: {giver or 'value ' + chip} already has a line")
    return factory


def received(factory: Factory) -> dict[str, list[int]]:
    """Return the chips that come to each bot and output."""
    chips: dict[str, list[int]] = defaultdict(list)
    deliveries = deque(factory.inputs.items())
    while deliveries:
        chip, place = deliveries.popleft()
        chips[place].append(chip)
        if place.startswith("bot") and len(chips[place]) > 1:
            if len(chips[place]) > 2:
                raise InputError(f"{place} gets more than two chips")
            if place not in factory.rules:
                raise InputError(f"{place} gets two chips, but no line says where they go")
            low_place, high_place = factory.rules[place]
            deliveries.append((min(chips[place]), low_place))
            deliveries.append((max(chips[place]), high_place))
    return chips


@hookimpl
def part1(data: Factory, chip1: int = 61, chip2: int = 17) -> int:
    bots = [
        int(place.removeprefix("bot"))
        for place, chips in received(data).items()
        if place.startswith("bot") and set(chips) == {chip1, chip2}
    ]
    if len(bots) != 1:
        raise InputError(
            f"{len(bots)} bots compare {chip1} with {chip2}, not one; "
            "the parameters chip1 and chip2 name other chips"
        )
    return bots[0]


@hookimpl
def part2(data: Factory) -> int:
    chips, outputs = received(data), ["output 0", "output 1", "output 2"]
    for output in outputs:
        if len(chips[output]) != 1:
            raise InputError(f"{output} gets {len(chips[output])} chips; it needs exactly one")
    return prod(chips[output][0] for output in outputs)
