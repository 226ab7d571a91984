"""The computer of days 12, 23 and 25, which skips ahead in any loop that only counts.

Assembunny can only add or subtract one, so programs add, multiply and divide with loops that run up
to billions of times. The usual remedy is to look for those exact instructions and replace them. We
recognise such loops by what they do instead, whatever their registers, order or nesting.

Call one pass through a loop a lap. When a backward jump is taken for the second time, we compare
the registers with the first time, and so know how much one lap changes each. The next lap does
exactly the same, provided that no changing register was copied, copied to, or used as a jump's
offset. That goes on until a register that a jump tests reaches zero, and a division tells how many
laps that takes. We make all those laps at once, by multiplying. To an outer loop the skipped laps
look like any others, so nested loops are skipped as well.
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
FIXED = 0  # A register that a jump found to be 0 must not change either, so one mark serves both.


class EndlessLoop(InputError):
    """The program is sure never to end, nor to send anything more."""


def assemble(text: str, operations: str) -> Program:
    """Return the program, which may use only the operations that are named."""
    form = "|".join(f"{operation} {FORMS[operation]}" for operation in operations.split())
    words = (instruction.split() for instruction in lines(form, text))
    return [(operation, x, "".join(y)) for operation, x, *y in words]


class Computer:
    """A running program, with its own copy of the instructions."""

    def __init__(self, program: Program, steps: int = 0, **registers: int) -> None:
        self.program = program.copy()
        self.registers = dict.fromkeys("abcd", 0) | registers
        self.here = 0
        self.steps = steps
        # The operands that a lap depends on: each that a jump tested, with its value then, and
        # each that must stay the same, with FIXED.
        self._reads: list[tuple[str, int]] = []
        # For each jump back, the number of reads and the registers when it was last taken.
        self._last_taken: dict[int, tuple[int, dict[str, int]]] = {}

    def result(self) -> int:
        """Run to the end, and return what is left in register a."""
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
            value, jump = self._value(x), 1
            if operation == "jnz":
                self._reads += (x, value), (y, FIXED)
                jump = self._value(y) if value else 1
                if jump <= 0:
                    self._skip_laps()
            elif operation == "cpy" and y in registers:
                self._reads += (x, FIXED), (y, FIXED)
                registers[y] = value
            elif operation in ("inc", "dec") and x in registers:
                registers[x] += 1 if operation == "inc" else -1
            elif operation == "tgl" and 0 <= self.here + value < len(program):
                old, first, second = program[self.here + value]
                program[self.here + value] = TOGGLED[old], first, second
            elif operation == "out":
                yield value
            if operation in ("tgl", "out"):  # a lap with one of these does more than count
                self._last_taken.clear()
            self.here += jump

    def _value(self, operand: str) -> int:
        """Return the value of a register or a number."""
        return self.registers[operand] if operand in self.registers else int(operand)

    def _skip_laps(self) -> None:
        """At a backward jump, skip the laps that would repeat the one that has just ended."""
        registers = self.registers
        if self.here in self._last_taken:
            start, before = self._last_taken[self.here]
            reads = self._reads[start:]
            change = {name: now - before[name] for name, now in registers.items()}
            if laps := self._identical_laps(reads, change):
                for name in registers:
                    registers[name] += laps * change[name]
                if max(map(abs, registers.values())) > HIGHEST:
                    raise InputError(f"line {self.here + 1}: a register grows past {HIGHEST:.0e}")
                # An outer loop repeats these laps exactly only if it leaves what they read alone.
                self._reads += {(name, FIXED) for name, _ in reads}
        self._last_taken[self.here] = len(self._reads), registers.copy()

    def _identical_laps(self, reads: list[tuple[str, int]], change: dict[str, int]) -> int:
        """Return how many more laps go the same way as the one that made these reads."""
        limits = []
        for name, value in reads:
            if step := change.get(name):
                if value == FIXED:
                    return 0
                heads_for_zero = value * step < 0
                if heads_for_zero and value % step == 0:
                    limits.append(-value // step - 1)
        if not limits:
            raise EndlessLoop(f"line {self.here + 1}: this loop never ends")
        return min(limits)
