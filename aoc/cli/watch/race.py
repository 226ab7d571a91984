"""A watch on a terminal, and its keys. Whether an answer may be sent is for the engine to say."""

import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn

import click

from aoc import events
from aoc.cli.views.keys import Keys
from aoc.cli.views.lines import shrink_advice, submission_line
from aoc.cli.views.output import say
from aoc.cli.watch import recap
from aoc.cli.watch.loop import Again, Watch, Work
from aoc.cli.watch.screen import Screen
from aoc.engine.job import Job
from aoc.engine.pipeline import Pipeline
from aoc.engine.submitting import Submission
from aoc.engine.worker.supervisor import TICK, Stopped
from aoc.model import Failure, Result

SEND, RUN, TEXT, STOP, QUIT = "srtxq"
SLOW = 0.5  # seconds after which a part gets a clock
DEBUGGER_FIRST = 3 * TICK  # seconds; by then a worker that waits for the keys has the terminal
CHANGED = "a file has changed since that answer was computed, so nothing was sent"
TOO_EARLY = f"{SEND} was pressed with no answer on the screen, so it sent nothing"


class Send(Exception):
    """Drop the rest of the run, and send the answer that it has."""


class Race(Watch):
    def __init__(self, work: Work, keys: Keys) -> None:
        super().__init__(work, as_json=False)
        self.keys, self.screen = keys, Screen()
        self.job: Job | None = None  # unless the run is a table of several
        self._is_asked = False  # for the real input, whatever the examples say
        self._is_sending = self._is_lent = False
        self._began = time.monotonic()  # the part that is running
        self._typed: float | None = None  # when a key was first seen that nobody has read

    def forever(self) -> NoReturn:
        on_ctrl_z = signal.getsignal(signal.SIGTSTP)

        def suspend(*_: object) -> None:
            self.screen.footer.hide()
            with self.keys.mode("as found"):
                if callable(on_ctrl_z):
                    on_ctrl_z(signal.SIGTSTP, None)
            signal.signal(signal.SIGTSTP, suspend)

        signal.signal(signal.SIGTSTP, suspend)
        try:
            super().forever()
        finally:
            signal.signal(signal.SIGTSTP, on_ctrl_z)
            with suppress(OSError):  # the terminal has closed
                self.screen.leave()

    def run(self) -> None:
        self.plan = self.plan._replace(gate=not (self._is_asked or self.plan.force))
        self.job, self._is_asked, self._is_sending = None, False, False
        self._began = time.monotonic()
        self.screen.clear()
        earlier = list(self.screen.remarks)
        try:
            with self.keys.mode("echoing"):  # or else a debugger's readline would not echo
                self.solve()
        except Again:
            self.screen.remarks = earlier
            raise
        except Send:
            self._send()
        if cache := self.job and recap.cache_of(self.job):
            self.saves.add_file(cache.input_path)
        self._conclude()

    def rest(self) -> None:
        self.poll()
        key = self._obey()
        if key == SEND:
            self._send()
            self._conclude()
        elif key == TEXT and self.job and self.job.account:
            self._show_text()
            self._conclude()

    # What the engine tells and asks

    def started(self, job: Job) -> None:
        self.job = None if self.as_table else job
        super().started(job)

    def solved(self, result: Result) -> None:
        super().solved(result)
        if self.job:
            self._began = time.monotonic()
        if result.source != "example":
            self._forget_early_send()

    def submitted(self, submission: Submission) -> None:
        line = submission_line(submission).replace("  ", "", 1)
        self.screen.remarks.append(line)
        if submission.accepted and submission.part < len(events.parts(*submission[:2])):
            click.echo(line)  # at once, as fetching part 2 takes a while
            self._show_text()
        self._began = time.monotonic()

    def explain(self, failure: Failure, where: str = "") -> None:
        if failure.traceback:
            super().explain(failure, where)
        self.fail(where + recap.failure_line(failure, self.root))

    def fail(self, message: str) -> None:
        self.screen.remark(message, "red")

    def note(self, message: str) -> None:
        self.screen.remark(message, "yellow")

    def tick(self) -> None:
        super().tick()
        if self._is_lent:
            return
        now, offer = time.monotonic(), [] if self._is_sending else self._offer()
        if (seconds := now - self._began) >= SLOW:
            clock = recap.clock(self.job, self.plan, seconds)
            self.screen.footer.show("   ".join([clock, *offer, f"{STOP} stops"]))
        if not (self.keys.waiting or self.keys.is_typed()):
            self._typed = None
        elif self._typed is None:
            self._typed = now
        elif now - self._typed > DEBUGGER_FIRST:
            self._typed, key = None, self._obey()
            if key == STOP:
                raise Stopped
            if key == SEND and offer:
                raise Send
            if key == SEND:
                self.note(TOO_EARLY)

    @contextmanager
    def lending_terminal(self) -> Iterator[None]:
        self.screen.footer.hide()
        self._is_lent, self._typed = True, None
        try:
            with self.keys.mode("as found"):
                yield
        finally:
            self._is_lent = False
            self.keys.take_all()  # they were meant for the debugger

    def confirm(self, question: str, unasked: bool) -> bool:
        self.screen.footer.hide()
        self.keys.take_all()
        say(f"{question} [y/N]", "yellow")
        while not self.keys.peek(0):
            self._poll_unsent()
        is_yes = self.keys.take_all()[0] == "y"
        self._require_unchanged()
        return is_yes

    def wait(self, deadline: float) -> None:
        while (left := deadline - time.time()) > 0:
            countdown = f"the site wants a wait: sending in {events.clock(left)}"
            self.screen.footer.show(f"{countdown}   {STOP} cancels")
            self._poll_unsent()
            if self._obey() == STOP:
                raise Stopped("nothing was sent")
        self.screen.footer.hide()
        self._require_unchanged()

    # The keys

    def _obey(self) -> str | None:
        """Quit or run again, or else give the key. Several different ones at once are a paste."""
        pressed = set(self.keys.take_all())
        key = pressed.pop() if len(pressed) == 1 else None
        if key == QUIT:
            raise KeyboardInterrupt
        if key == RUN:
            self._is_asked = True
            raise Again
        return key

    def _forget_early_send(self) -> None:
        """A key sends only what was on the screen before it."""
        pressed = self.keys.take_all()
        if SEND in pressed:
            self.note(TOO_EARLY)
        else:
            self.keys.waiting.extend(pressed)

    def _offer(self) -> list[str]:
        result = self.job and recap.open_answer(self.job)
        if not result or recap.is_futile(result, self.plan):
            return []
        return [f"{SEND} sends {recap.answer(result)} for part {result.part}"]

    def _conclude(self) -> None:
        job = self.job
        self._forget_early_send()
        is_held = job and recap.is_held_by_a_fault(job, self.plan)
        offers = [*self._offer(), f"{RUN} runs {'your input anyway' if is_held else 'again'}"]
        if job and job.account:
            offers.append(f"{TEXT} shows the text")
        title = job.solver.title if job else "run"
        lines = recap.part_lines(job, self.plan) if job else []
        self.screen.show_summary(title, lines, [*offers, f"{QUIT} quits"])

    def _send(self) -> None:
        result = self.job and recap.open_answer(self.job)
        if not (self.job and result):
            self.note("there is no answer here to send")
            return
        self._require_unchanged()
        self.screen.footer.hide()
        say(f"part {result.part}: {recap.answer(result)} ...", "dim")
        self._is_sending = True
        with self.telling_faults(), self.keys.mode("echoing"):
            Pipeline(self.plan, self).sender.send([self.job], result.part)
        if advice := shrink_advice(self.job.solver, self.job.wrong_parts):
            self.note(advice)

    def _show_text(self) -> None:
        """That of the last part that is open."""
        from aoc.cli.views.prose import print_articles
        from aoc.site.prose import articles

        assert self.job
        assert self.job.account
        with self.telling_faults("the puzzle's text is missing: "):
            page = self.job.account.page(self.job.solver.year, self.job.solver.day)
            self.screen.clear()
            print_articles(articles(page)[-1:])

    def _poll_unsent(self) -> None:
        try:
            self.poll()
        except Again:
            self.note(CHANGED)
            raise

    def _require_unchanged(self) -> None:
        if self.saves.has_changed():
            self.note(CHANGED)
            raise Again
