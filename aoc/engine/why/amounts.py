"""Put large numbers and long times into words."""

from math import log10

MINUTE, HOUR, DAY, YEAR = 60, 3600, 86400, 365 * 86400


def describe_number(number: int) -> str:
    return f"{number:,}" if abs(number) < 10**16 else f"{number:.1e}".replace("e+", "e")


def describe_duration(seconds: float) -> str:
    """Return words such as "40 s" or "4 days", with no more precision than an estimate has."""
    if seconds >= 10**9 * YEAR:
        return f"1e{log10(seconds / YEAR):.0f} years"
    for unit, name in (YEAR, "years"), (DAY, "days"), (HOUR, "hours"), (MINUTE, "minutes"):
        if seconds >= 2 * unit:
            return f"{float(f'{seconds / unit:.2g}'):,.0f} {name}"
    return f"{float(f'{seconds:.2g}'):g} s"
