"""Read the `[[tool.aoc.scripts]]` tables, which say where the scripts are and how they are run."""
