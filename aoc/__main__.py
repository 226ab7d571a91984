"""`python -m aoc`, which no other package's command can shadow."""

from aoc.cli import main

if __name__ == "__main__":
    main()
