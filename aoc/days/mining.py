"""Search for MD5 hashes that start with zeros, for 2015 day 4 and 2016 day 5.

There is no short cut, so we keep the work out of the interpreter's loop. One `replace` makes a
thousand texts and `map` hashes them. A hash starts with zeros exactly when it is below a limit, so
we only look into a thousand whose lowest hash is low enough. `parallel.py` uses the other cores.
"""

from collections import defaultdict
from collections.abc import Generator
from contextlib import closing

from aoc import InputError

from .parallel import batches

try:  # On short texts, Python's own MD5 is twice as quick as OpenSSL's. Some builds leave it out.
    from _md5 import md5  # type: ignore[import-not-found]
except ImportError:
    from hashlib import md5

__all__ = ["md5", "mine"]

# A thousand numbers, each with a * where the key and the leading digits go.
FIRST_THOUSAND = b" ".join(b"*%d" % n for n in range(1000))
LATER_THOUSAND = b" ".join(b"*%03d" % n for n in range(1000))
THOUSANDS_IN_A_BATCH = 10
MAX_ZEROS = 6

# The numbers found in each batch so far, by key and zeros. A part 2 that goes over the same
# numbers as part 1 does not hash them again.
_found: dict[tuple[str, int], list[list[int]]] = defaultdict(list)


def mine(key: str, zeros: int) -> Generator[tuple[int, str], None, None]:
    """Yield each number from 0 whose hash after the key starts with zeros, and that hash.

    Close the generator to end the search's worker processes.
    """
    if not 1 <= zeros <= MAX_ZEROS:
        raise InputError(f"the parameter zeros must be from 1 to {MAX_ZEROS}")
    found = _found[key, zeros]
    for numbers in found:
        yield from _with_hashes(key, numbers)
    with closing(batches(search_batch, key, zeros, start=len(found))) as later:
        for numbers in later:
            found.append(numbers)
            yield from _with_hashes(key, numbers)


def _with_hashes(key: str, numbers: list[int]) -> list[tuple[int, str]]:
    return [(number, md5(f"{key}{number}".encode()).hexdigest()) for number in numbers]


def search_batch(key: str, zeros: int, batch: int) -> list[int]:
    """Return the numbers in one batch whose hash after the key starts with zeros."""
    limit = (16 ** (32 - zeros)).to_bytes(16)
    digest_of = type(md5()).digest
    numbers = []
    for thousands in range(batch * THOUSANDS_IN_A_BATCH, (batch + 1) * THOUSANDS_IN_A_BATCH):
        if thousands:
            texts = LATER_THOUSAND.replace(b"*", f"{key}{thousands}".encode()).split()
        else:
            texts = FIRST_THOUSAND.replace(b"*", key.encode()).split()
        digests = list(map(digest_of, map(md5, texts)))
        if min(digests) < limit:
            numbers += [n for n, digest in enumerate(digests, thousands * 1000) if digest < limit]
    return numbers
