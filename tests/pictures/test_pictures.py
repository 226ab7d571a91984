"""`aoc show`."""

from random import Random

import pytest
from mazes import generate
from PIL import Image
from terminal import Terminal

INSIDE, LOOP = (0x3D, 0xDC, 0x84), (0xF2, 0xC1, 0x4E)
MAZE = b"F-7.\n|.S-\nL-J7"
OWN = """
    from aoc import hookimpl
    from aoc.common import Frame, Grid

    @hookimpl
    def visualize(data):
        grid = Grid(data)
        yield {}
"""


@pytest.mark.parametrize("solver", ["default", "scanline", "sides"])
def test_a_pipe_gets_the_last_frame_with_the_inside_marked(guest, solver):
    run = guest.run(f"show 2023 10 --input - --solver {solver}", MAZE).ok()
    assert [line.rstrip() for line in run.out.splitlines()[:-1]] == ["┏━┓·", "┃█S─", "┗━┛┐"]
    assert "\x1b" not in run.out


def test_zoom_shows_the_blown_up_map(guest):
    *rows, _caption = guest.run("show 2023 10 --input - --solver zoom", MAZE).ok().out.splitlines()
    assert len(rows) == 9
    assert "".join(rows).count("█") == 9


def test_with_no_token_it_draws_the_largest_example(guest):
    guest.run("show 2023 10").ok("no token", "166 inside")


@pytest.mark.parametrize("no_color", ["", "1"])
def test_a_large_maze_fits_the_terminal(guest, no_color):
    guest.write("maze.txt", generate(Random(1), 140, 140, fill=0.8).text)
    guest.env |= {"NO_COLOR": no_color} if no_color else {}
    with Terminal(guest, "show 2023 10 --input maze.txt") as terminal:
        assert terminal.wait() == 0
        terminal.data = terminal.data.rpartition(b"\x1b[?1049l")[2]
        lines = terminal.text.splitlines()
        assert 20 <= len(lines) < 24
        assert max(map(len, lines)) <= 80
        assert ("\x1b[38;" in terminal.raw) == (not no_color)
        assert ("█" if no_color else "▀") in "".join(lines[:-1])


def test_ctrl_c_restores_the_terminal(guest):
    with Terminal(guest, "show 2023 10 --solver zoom") as terminal:
        terminal.expect("blown up")
        terminal.type("\x03")
        assert terminal.wait() == 1
        for leave, enter in ("\x1b[?1049l", "\x1b[?1049h"), ("\x1b[?25h", "\x1b[?25l"):
            assert terminal.raw.rindex(leave) > terminal.raw.rindex(enter)


def test_a_png_has_real_pipe_shapes(guest):
    guest.run("show 2023 10 --input - --output maze.png", MAZE).ok()
    image = Image.open(guest.folder / "maze.png").convert("RGB")
    size = image.width // 4
    middle, last = size // 2, size - 1
    north, east, south, west = (middle, 0), (last, middle), (middle, last), (0, middle)
    arms = [image.getpixel(point) == LOOP for point in (north, east, south, west)]
    assert arms == [False, True, True, False]  # the first tile is an F
    assert image.getpixel((size + middle, size + middle)) == INSIDE


def test_a_gif_ends_on_the_png(guest):
    for name in "maze.png", "maze.gif":
        guest.run(f"show 2023 10 --solver sides --output {name}").ok()
    film, still = Image.open(guest.folder / "maze.gif"), Image.open(guest.folder / "maze.png")
    assert film.n_frames > 10
    film.seek(film.n_frames - 1)
    assert film.convert("RGB").tobytes() == still.convert("RGB").tobytes()


def test_a_players_first_picture_keeps_text_as_text(guest):
    frame = "Frame(grid, caption='[red]\\x1b[2J').paint(grid.find_all('b'), 'red', '#')"
    guest.write("plugins/y2020/day01.py", OWN.format(frame))
    run = guest.run("show 2020 1 --input -", b"[b]\x1b").ok()
    assert run.out.split() == ["[#]?", "[red]\ufffd[2J"]


@pytest.mark.parametrize(
    ("frame", "words"),
    [
        ("data", "Frame"),
        ("Frame(grid, 'greenish')", "'greenish'"),
        ("Frame([(0, 0), (10**6, 10**6)])", "scale them down"),
    ],
)
def test_a_bad_frame_gets_one_line(guest, frame, words):
    guest.write("plugins/y2020/day01.py", OWN.format(frame))
    guest.run("show 2020 1 --input -", b"ab").refused(words)


def test_what_cannot_be_shown_gets_one_line(player, site):
    player.run("show 2023 9").refused("no visualize hook")
    player.run("show 2023 10 --output maze.bmp").refused(".png or .gif", code=2)
    player.run("show 2023 10 --input - --output no/such.png", MAZE).refused("no/such.png")
    assert site.requests == []


def test_a_picture_too_long_for_a_gif_gets_one_line_and_no_file(guest):
    guest.write("plugins/y2020/day01.py", OWN.format("Frame(grid)"))
    guest.run("show 2020 1 --input - --output wide.gif", b"#" * 70_000).refused("70,000", ".png")
    assert not (guest.folder / "wide.gif").exists()
