"""Intervals of integers. Each is a `range` with a step of 1, so its stop is not included."""

from collections.abc import Iterable


def merge_ranges(ranges: Iterable[range]) -> list[range]:
    """Return the ranges in order, with those that overlap or touch joined into one.

    >>> merge_ranges([range(5, 9), range(0, 2), range(6, 7), range(2, 3)])
    [range(0, 3), range(5, 9)]
    """
    merged: list[range] = []
    for span in sorted(filter(None, ranges), key=lambda span: span.start):
        if merged and span.start <= merged[-1].stop:
            merged[-1] = range(merged[-1].start, max(merged[-1].stop, span.stop))
        else:
            merged.append(span)
    return merged


def overlap(a: range, b: range) -> range:
    """Return the range of numbers that are in both. If there are none, it is empty and so false.

    >>> overlap(range(0, 6), range(4, 9)), bool(overlap(range(0, 4), range(4, 9)))
    (range(4, 6), False)
    """
    return range(max(a.start, b.start), min(a.stop, b.stop))


def gaps(whole: range, taken: Iterable[range]) -> list[range]:
    """Return the parts of `whole` that none of the `taken` ranges cover, in order.

    >>> gaps(range(10), [range(7, 20), range(2, 4)])
    [range(0, 2), range(4, 7)]
    """
    left, start = [], whole.start
    for span in merge_ranges(overlap(whole, span) for span in taken):
        left.append(range(start, span.start))
        start = span.stop
    return [span for span in [*left, range(start, whole.stop)] if span]
