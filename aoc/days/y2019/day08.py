"""Space Image Format.

Technique: string processing.

The digits are the layers of an image, one after another, so we cut them into pieces of one layer's
size. Part 1 counts digits in the layer with the fewest zeros.

In part 2, a 2 is transparent, and each pixel shows the first other digit on the way down through
the layers. `zip` turns the list of layers into that list of digits for each pixel. We return the
picture, and the framework reads its letters.
"""

from aoc import InputError, hookimpl
from aoc.common import line

COLOURS = {"0": ".", "1": "#"}


@hookimpl
def parse(text: str, image_width: int = 25, image_height: int = 6) -> list[str]:
    digits, size = line("[0-9]+", text), image_width * image_height
    if size < 1 or len(digits) % size:
        raise InputError(
            f"{len(digits)} digits do not fill layers of {image_width} by {image_height}; "
            "set --param image_width and image_height"
        )
    return [digits[start : start + size] for start in range(0, len(digits), size)]


@hookimpl
def part1(data: list[str]) -> int:
    fewest = min(layer.count("0") for layer in data)
    checks = {layer.count("1") * layer.count("2") for layer in data if layer.count("0") == fewest}
    if len(checks) > 1:
        raise InputError("several layers have the fewest zeros")
    return checks.pop()


@hookimpl
def part2(data: list[str], image_width: int = 25) -> str:
    pixels = ""
    for number, stack in enumerate(map("".join, zip(*data)), 1):
        visible = stack.replace("2", "")
        if not visible or visible.strip("01"):
            raise InputError(f"pixel {number} must be 0, 1 or 2 in each layer, and not 2 in all")
        pixels += COLOURS[visible[0]]
    return "\n".join(pixels[p : p + image_width] for p in range(0, len(pixels), image_width))
