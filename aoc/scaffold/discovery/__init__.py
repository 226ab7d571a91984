"""Find the scripts of an old repository, so that `aoc init` can declare them."""
