"""The keys of a watch. Whether an answer may be sent is for the engine to say."""

import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn

import click

from aoc import events
from aoc.cli.views.keys import Keys
from aoc.cli.views.output import paint, say
from aoc.cli.watch import recap
from aoc.cli.watch.loop import Again, Work
from aoc.cli.watch.screen import Screen
from aoc.engine.pipeline import Pipeline
from aoc.engine.workers import TICK, Stopped
from aoc.errors import AocError
from aoc.model import Result

SEND, RUN, TEXT, STOP, QUIT = "srtxq"
MOST_KEYS = 3  # more at once are a paste
DEBUGGER_FIRST = 3 * TICK  # seconds; by then a worker that waits for the keys has the terminal
CHANGED = "a file has changed since that answer was computed, so nothing was sent"


class Race(Screen):
    def __init__(self, work: Work, keys: Keys) -> None:
        super().__init__(work)
        self.keys = keys
        self._is_asked = False  # for the real input, whatever the examples say
        self._is_sending = self._is_lent = False
        self._unread_since: float | None = None

    def forever(self) -> NoReturn:
        on_ctrl_z = signal.getsignal(signal.SIGTSTP)

        def suspend(*_: object) -> None:
            self.footer.hide()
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
                self.leave()

    def run(self) -> None:
        self.plan = self.plan._replace(gate=not (self._is_asked or self.plan.force))
        self.job, self._is_asked = None, False
        self.clear()
        earlier = list(self.remarks)
        try:
            with self.keys.mode("echoing"):  # or else a debugger's readline would not echo
                self.solve()
        except Again:
            self.remarks = earlier
            raise
        self._conclude()

    def rest(self) -> None:
        self.poll()
        self._obey(is_running=False)

    def tick(self) -> None:
        super().tick()
        if self._is_lent:
            return
        self.show_clock([] if self._is_sending else [*self._offer(), f"{STOP} stops"])
        if self._is_sending or not (self.keys.waiting or self.keys.is_typed()):
            self._unread_since = None
        elif self._unread_since is None:
            self._unread_since = time.monotonic()
        elif time.monotonic() - self._unread_since > DEBUGGER_FIRST:
            self._obey(is_running=True)

    def solved(self, result: Result) -> None:
        super().solved(result)
        if result.source != "example":
            self._forget_early_send()

    @contextmanager
    def lending_terminal(self) -> Iterator[None]:
        self.footer.hide()
        self._is_lent, self._unread_since = True, None
        try:
            with self.keys.mode("as found"):
                yield
        finally:
            self._is_lent = False
            self.keys.take_all()  # they were meant for the debugger

    def confirm(self, question: str, unasked: bool) -> bool:
        self.footer.hide()
        self.keys.take_all()
        say(f"{question} [y/N]", "yellow")
        while not self.keys.peek(0):
            self._poll_unsent()
        is_yes = self.keys.take_all()[0] == "y"
        self._require_unchanged()
        return is_yes

    def wait(self, deadline: float) -> None:
        while (left := deadline - time.time()) > 0:
            self.footer.show(
                f" the site wants a wait: sending in {events.clock(left)}   x cancels "
            )
            self._poll_unsent()
            if {STOP, QUIT} & set(self.keys.take_all()):
                raise Stopped("nothing was sent")
        self.footer.hide()
        self._require_unchanged()

    def _obey(self, is_running: bool) -> None:
        pressed = self.keys.take_all()
        self._unread_since = None
        if len(pressed) > MOST_KEYS:
            return
        if QUIT in pressed:
            raise KeyboardInterrupt
        if RUN in pressed:
            self._is_asked = True
            raise Again
        if STOP in pressed and is_running:
            raise Stopped
        if SEND in pressed:
            self._send(is_running)
        elif TEXT in pressed and not is_running and self._has_site():
            self.clear()
            self._show_text()
            self._conclude()

    def _conclude(self) -> None:
        """The summary, and then the keys. None that was pressed before them sends anything."""
        job = self.job
        if job and job.account and job.account.has_input(job.solver.year, job.solver.day):
            self.saves.add_file(job.account.cache(job.solver.year, job.solver.day).input_path)
        self.show_summary()
        self._forget_early_send()
        self.show_remarks()
        is_held = job and any(
            example.failed
            for part in recap.held_back(job, self.plan)
            for example in job.failing_examples(part)
        )
        offers = [
            *self._offer(),
            f"{RUN} runs {'your input anyway' if is_held else 'again'}",
            *([f"{TEXT} shows the text"] if self._has_site() else []),
            f"{QUIT} quits",
        ]
        click.echo("   ".join(paint(offer[0], "bold") + offer[1:] for offer in offers))

    def _forget_early_send(self) -> None:
        pressed = self.keys.take_all()
        if SEND in pressed:
            self.note(f"{SEND} was pressed before this was on the screen, so it sent nothing")
        if len(pressed) <= MOST_KEYS:
            self.keys.waiting.extend(key for key in pressed if key != SEND)

    def _has_site(self) -> bool:
        return bool(self.job and self.job.account)

    def _open_answer(self) -> Result | None:
        """The first answer for a part that is not known to be solved."""
        results = self.job.parts.values() if self.job else []
        return next((r for r in results if r.answer and r.expected is None), None)

    def _offer(self) -> list[str]:
        result = self._open_answer()
        if not (result and result.answer and self._has_site()):
            return []
        is_futile = result.failed or result.answer.flaw or self.plan.params
        return [] if is_futile else [f"{SEND} sends {recap.answer(result)} for part {result.part}"]

    def _send(self, is_running: bool) -> None:
        """A slow part 2 goes on meanwhile."""
        job, result = self.job, self._open_answer()
        if not (job and result):
            if not is_running:
                say("there is no answer here to send", "yellow")
            return
        self._require_unchanged()
        self.footer.hide()
        say(f"part {result.part}: {recap.answer(result)} ...", "dim")
        self._is_sending = True
        try:
            with self.keys.mode("echoing"):
                Pipeline(self.plan, self).sender.send([job], result.part)
        except Stopped as stop:
            self.note(": ".join(["stopped", *stop.args]))
        except OSError as error:
            self.fail(str(error))
        finally:
            self._is_sending = False
        if not is_running:
            self.clear()
        if result.part == 1 and job.parts[1].expected and 2 in events.parts(*job.solver[:2]):
            self._show_text()
        if is_running:
            self.show_summary()
            self._forget_early_send()
        else:
            self._conclude()

    def _show_text(self) -> None:
        """That of the last part that is open."""
        from aoc.cli.views.prose import print_articles
        from aoc.site.prose import articles

        assert self.job
        assert self.job.account
        try:
            page = self.job.account.page(self.job.solver.year, self.job.solver.day)
            print_articles(articles(page)[-1:])
        except (AocError, OSError) as error:
            self.fail(f"the puzzle's text is missing: {error}")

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
