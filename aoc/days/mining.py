"""The search for MD5 hashes that start with zeros, in 2015 day 4 and 2016 day 5.

There is no short cut, so the work is kept out of the interpreter: a thousand texts are made by
one `replace` and hashed by `map`, and only a batch whose lowest hash is low enough is looked into.
"""

from collections.abc import Iterator
from functools import cache
from itertools import count

from aoc import InputError

try:  # On short texts, Python's own MD5 is twice as quick as OpenSSL's. Some builds leave it out.
    from _md5 import md5  # type: ignore[import-not-found]
except ImportError:
    from hashlib import md5

__all__ = ["md5", "mine"]

FIRST_BATCH = b" ".join(b"*%d" % n for n in range(1000))
LATER_BATCH = b" ".join(b"*%03d" % n for n in range(1000))
MAX_ZEROS = 6


def mine(key: str, zeros: int) -> Iterator[tuple[int, str]]:
    """Each number from 0 whose hash, with the key before it, starts with zeros; and that hash."""
    if not 1 <= zeros <= MAX_ZEROS:
        raise InputError(f"the parameter zeros must be from 1 to {MAX_ZEROS}")
    for thousands in count():
        yield from _batch(key, zeros, thousands)


@cache  # for a part 2 that goes over the same numbers as part 1
def _batch(key: str, zeros: int, thousands: int) -> list[tuple[int, str]]:
    template, start = (LATER_BATCH, f"{key}{thousands}") if thousands else (FIRST_BATCH, key)
    texts = template.replace(b"*", start.encode()).split()
    digests = list(map(type(md5()).digest, map(md5, texts)))
    limit = (16 ** (32 - zeros)).to_bytes(16)
    if min(digests) >= limit:
        return []
    return [
        (n, digest.hex()) for n, digest in enumerate(digests, thousands * 1000) if digest < limit
    ]
