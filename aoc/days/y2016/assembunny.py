"""The computer of days 12, 23 and 25, which skips the laps of any loop that only counts.

Assembunny adds, multiplies and divides by counting, so its time goes into such loops. They are
recognised by what they do, whatever their registers, order or nesting. When a jump back is taken
again, the lap since then has changed each register by some amount. If no register that changed
was copied, copied to or used as an offset, the next lap does just the same, and so on until a
register that a jump tests comes to zero. Those laps are made at once, by multiplying.
"""

from collections.abc import Iterator

from aoc import InputError
from aoc.common import lines

Instruction = tuple[str, str, str]  # an operation and its operands, of which the second may be ""
Program = list[Instruction]

VALUE = r"(?:[a-d]|-?\d{1,18})"
FORMS = {
    "cpy": f"{VALUE} {VALUE}",
    "inc": VALUE,
    "dec": VALUE,
    "jnz": f"{VALUE} {VALUE}",
    "tgl": VALUE,
    "out": VALUE,
}
TOGGLED = {"cpy": "jnz", "jnz": "cpy", "inc": "dec", "dec": "inc", "tgl": "inc", "out": "inc"}
MAX_STEPS = 250_000  # not counting those that are skipped
HIGHEST = 10**100


class EndlessLoop(InputError):
    """The program is sure never to end, nor to send anything more."""


def assemble(text: str, operations: str) -> Program:
    """The program, which may use only the operations that are named."""
    form = "|".join(f"{operation} {FORMS[operation]}" for operation in operations.split())
    words = (instruction.split() for instruction in lines(form, text))
    return [(operation, x, "".join(y)) for operation, x, *y in words]


class Computer:
    def __init__(self, program: Program, steps: int = 0, **registers: int) -> None:
        self.program = program.copy()
        self.registers = dict.fromkeys("abcd", 0) | registers
        self.here = 0
        self.steps = steps
        # Each operand that was tested, with its value. One that must not change is noted with 0.
        self._tests: list[tuple[str, int]] = []
        # For each jump back, the number of tests and the registers when it was last taken.
        self._last_taken: dict[int, tuple[int, dict[str, int]]] = {}

    def result(self) -> int:
        """What is left in register a."""
        for _ in self.run():
            pass
        return self.registers["a"]

    def run(self) -> Iterator[int]:
        """Run to the end, yielding what `out` sends."""
        program, registers = self.program, self.registers
        while 0 <= self.here < len(program):
            self.steps += 1
            if self.steps > MAX_STEPS:
                raise InputError(f"the program gives no answer in {MAX_STEPS} steps")
            operation, x, y = program[self.here]
            value, jump = self._read(x), 1
            if operation == "jnz":
                self._tests += (x, value), (y, 0)
                jump = self._read(y) if value else 1
                if jump <= 0:
                    self._skip_laps()
            elif operation == "cpy" and y in registers:
                self._tests += (x, 0), (y, 0)
                registers[y] = value
            elif operation in ("inc", "dec") and x in registers:
                registers[x] += 1 if operation == "inc" else -1
            elif operation == "tgl" and 0 <= self.here + value < len(program):
                old, *operands = program[self.here + value]
                program[self.here + value] = TOGGLED[old], operands[0], operands[1]
            elif operation == "out":
                yield value
            if operation in ("tgl", "out"):  # a lap with one of these does more than count
                self._last_taken.clear()
            self.here += jump

    def _read(self, operand: str) -> int:
        return self.registers[operand] if operand in self.registers else int(operand)

    def _skip_laps(self) -> None:
        registers = self.registers
        if self.here in self._last_taken:
            start, before = self._last_taken[self.here]
            tests = self._tests[start:]
            change = {name: now - before[name] for name, now in registers.items()}
            if laps := self._laps_alike(tests, change):
                for name in registers:
                    registers[name] += laps * change[name]
                if max(map(abs, registers.values())) > HIGHEST:
                    raise InputError(f"line {self.here + 1}: a register grows past {HIGHEST:.0e}")
                # An outer loop repeats these laps exactly only if it leaves their tests alone.
                self._tests += {(name, 0) for name, _ in tests}
        self._last_taken[self.here] = len(self._tests), registers.copy()

    def _laps_alike(self, tests: list[tuple[str, int]], change: dict[str, int]) -> int:
        """How many more laps go the same way as the one that made these tests."""
        limits = []
        for name, value in tests:
            if step := change.get(name):
                if value == 0:
                    return 0
                if value % step == 0 and value * step < 0:
                    limits.append(-value // step - 1)
        if not limits:
            raise EndlessLoop(f"line {self.here + 1}: this loop never ends")
        return min(limits)
