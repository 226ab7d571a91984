"""Everything about adventofcode.com: tokens, aocd's cache, requests and leaderboards.

`client` and `curated` import aocd, which is slow, so import them only where they are needed.
"""
