"""Notice a script in which part 1 is commented out, so that its only value answers part 2."""

from aoc.solvers.scripts.output.labels import labels_in

COMMENT_STARTS = "#", "//"


def has_part1_commented_out(source: str) -> bool:
    """Return whether the last code for part 1 is in comments, and part 2's code comes after it.

    The code for a part begins at a line that names it, such as `part1()` or `# Part 1`.
    """
    lines = [line.strip() for line in source.splitlines() if line.strip()]
    parts = [{label.part for label in labels_in(line) if label.is_full} for line in lines]
    start = max((index for index, named in enumerate(parts) if 1 in named), default=len(lines))
    end = next((index for index in range(start + 1, len(lines)) if 2 in parts[index]), None)
    if end is None:
        return False
    first, second = lines[start:end], lines[end:]
    has_call = any("(" in line for line in first)
    return has_call and all(map(_is_comment, first)) and not all(map(_is_comment, second))


def _is_comment(line: str) -> bool:
    return line.startswith(COMMENT_STARTS)
