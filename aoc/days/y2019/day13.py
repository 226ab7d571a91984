"""Care Package.

Technique: simulation, greedy algorithm.

The program is a game of Breakout, which draws by writing an x, a y and a tile. Part 1 counts the
blocks on the first screen. Part 2 asks for the score when all of them are broken, so we have to
play.

The paddle moves as fast as the ball does sideways. It is therefore enough to tilt the joystick
towards the ball's column whenever the game asks for input, with no need to predict the bounces.
"""

from collections.abc import Iterator

from aoc import InputError, hookimpl
from aoc.common import Frame, sign

from .intcode import Machine, Program, read_program, triples

EMPTY, WALL, BLOCK, PADDLE, BALL = TILES = range(5)
LOOKS = [("gray", " "), ("gray", "█"), ("orange", "▒"), ("skyblue", "━"), ("white", "o")]
FREE_PLAY = 2
MAX_MOVES = 100_000  # a real game takes under a tenth of that


@hookimpl
def parse(text: str) -> Program:
    return read_program(text)


class Arcade:
    """The screen and the score of one game."""

    def __init__(self) -> None:
        self.screen: dict[tuple[int, int], int] = {}
        self.column: dict[int, int] = {}  # where each kind of tile was last drawn
        self.score: int | None = None

    def draw(self, outputs: list[int]) -> None:
        """Apply the program's outputs to the screen and the score."""
        for x, y, tile in triples(outputs):
            if (x, y) == (-1, 0):
                self.score = tile
            elif tile in TILES:
                self.screen[x, y], self.column[tile] = tile, x
            else:
                raise InputError(f"the program draws {tile}, which is no tile")

    def blocks(self) -> int:
        """Return how many blocks are on the screen."""
        return list(self.screen.values()).count(BLOCK)

    def play(self, program: Program) -> Iterator[None]:
        """Play to the end, and yield at each new screen."""
        machine = Machine([FREE_PLAY, *program[1:]])
        self.draw(machine.run())
        if BALL not in self.column or PADDLE not in self.column:
            raise InputError("the game must begin with a ball and a paddle")
        for _ in range(MAX_MOVES):
            yield
            if machine.halted:
                return
            ball, paddle = self.column[BALL], self.column[PADDLE]
            self.draw(machine.run(sign(ball - paddle)))
        raise InputError(f"the game is not over after {MAX_MOVES} moves")


@hookimpl
def part1(data: Program) -> int:
    arcade = Arcade()
    arcade.draw(Machine(data).finish())
    return arcade.blocks()


@hookimpl
def part2(data: Program) -> int:
    arcade = Arcade()
    for _ in arcade.play(data):
        pass
    if arcade.blocks() or arcade.score is None:
        raise InputError("the game ends with blocks left or no score, though the ball was followed")
    return arcade.score


@hookimpl
def visualize(data: Program) -> Iterator[Frame]:
    arcade, shown = Arcade(), None
    for _ in arcade.play(data):
        if arcade.score != shown:
            shown, screen = arcade.score, arcade.screen
            frame = Frame(screen, caption=f"score {shown}; {arcade.blocks()} blocks left")
            for kind, (colour, char) in enumerate(LOOKS):
                frame.paint([p for p, tile in screen.items() if tile == kind], colour, char)
            yield frame
