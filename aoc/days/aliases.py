"""Parameters that have two names: this project's, and the one in aocd's examples."""

from aoc import InputError


def either(default: int, **names: int) -> int:
    """Return the value of whichever name was set, or else the default."""
    given = set(names.values()) - {default}
    if len(given) > 1:
        raise InputError(f"{' and '.join(names)} are one parameter; set only one of them")
    return given.pop() if given else default
