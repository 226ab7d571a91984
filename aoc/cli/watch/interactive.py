"""The loop of a watch on a terminal. It reacts to a save, a key, a result and a tick."""

import time
from contextlib import ExitStack, suppress

from aoc import events
from aoc.cli.views.keys import Keys
from aoc.cli.views.lines import lettered, stuck_parts
from aoc.cli.views.output import one_line, say, say_wrapped
from aoc.cli.watch import pages, summary
from aoc.cli.watch.loop import Event, Runner, WatchOptions, watch_files
from aoc.cli.watch.presses import KeyPresses
from aoc.cli.watch.screen import Screen
from aoc.engine.hint import find_hints
from aoc.engine.listener import Question
from aoc.engine.submit import PendingAnswer, Wait
from aoc.errors import AocError
from aoc.model import Result

SLOW_SECONDS = 0.5  # after this long, the footer shows a clock for the part that is running
CHANGED = "a file has changed since that answer was computed, so nothing was sent"
TOO_EARLY = "s was pressed with no answer on the screen, so it sent nothing"


class InteractiveWatch:
    """A watch with a screen and keys. The engine decides whether an answer may be sent."""

    def __init__(self, options: WatchOptions, keys: Keys) -> None:
        self.options, self.keys, self.presses = options, keys, KeyPresses(keys)
        self.files = watch_files(options)
        self.screen = Screen(options.plan, keys, self.files)
        self.runner = Runner(options, self.screen, self.files)
        self.is_over = False
        self.needs_summary = False
        self.offered: Result | None = None  # the answer that `s` would send
        self.pending: PendingAnswer | None = None  # the answer that is being sent
        self.question: Question | None = None  # the next key answers it
        self.wait_until = 0.0  # the end of a cooldown that the pending answer is waiting for
        self.must_confirm = False  # a key with no use was pressed, so `s` may be part of a word
        self._part_started_at = time.monotonic()
        self._echo = ExitStack()  # echo is on during a run, or a debugger's prompt would have none

    def run(self) -> None:
        """Handle one event after another, until the player quits."""
        with self.screen.open(), self._echo, self.runner:
            self._start_run(keeps_screen=self.options.keeps_screen)
            while not self.is_over:
                match self._next_event():
                    case Event.SAVED:
                        self._start_again_after_change()
                    case str(key):
                        self._on_key(key)
                    case Result():
                        self._on_result()
                    case Event.RUN_ENDED:
                        self._on_run_ended()
                    case Event.TICK if self.pending:
                        self._continue_sending(self.pending)
                    case Event.TICK:
                        self._show_summary_or_clock()

    def _next_event(self) -> Event | Result | str:
        event = self.runner.next_event()
        if event is not Event.TICK or self.screen.is_lent:
            return event
        return self.presses.take(is_solver_running=self.runner.is_running) or event

    def _on_key(self, key: str) -> None:
        if self.pending and self.question:
            self._answer_question(self.pending, self.question, key)
            return
        match key:
            case "q":
                self.is_over = True
            case "r":
                self._start_run(is_input_wanted=True)
            case "e":
                self._start_run(examples_only=True)
            case "x" if self.pending:
                self.screen.note("stopped: nothing was sent")
                self._end_sending()
            case "x" if self.runner.is_running:
                self.screen.note(": ".join(filter(None, ["stopped", self.runner.stop()])))
                self._on_run_ended()
            case "s" if not self.pending:
                self._start_sending()
            case _ if key in pages.KEYS and self.runner.job and not self.pending:
                pages.KEYS[key](self.runner.job.solver, self.runner, self.screen)
                self.presses.discard_send()  # it was pressed while the answer was out of sight
                self.needs_summary = True
            case _:
                self.must_confirm = self.must_confirm or not (self.pending and key == "s")

    # Running

    def _start_run(
        self, is_input_wanted: bool = False, examples_only: bool = False, keeps_screen: bool = False
    ) -> None:
        if self.runner.is_running:
            self.screen.drop_messages_of_run()
        self.runner.stop()
        self._echo.close()
        self._end_sending()
        self.offered, self.needs_summary = None, False
        if not keeps_screen:
            self.screen.clear()
        self.screen.keep_messages()
        self._echo.enter_context(self.keys.mode("echoing"))
        self._part_started_at = time.monotonic()
        self.runner.start(not (is_input_wanted or self.options.plan.force), examples_only)

    def _start_again_after_change(self) -> None:
        was_sending = self.pending or (self.presses.discard_send() and self.offered)
        self._start_run()
        if was_sending:
            self.screen.note(CHANGED)
            self.screen.keep_messages()

    def _on_result(self) -> None:
        if self.runner.job:
            self._part_started_at = time.monotonic()
        self._update_offer()

    def _on_run_ended(self) -> None:
        self.needs_summary = True
        if job := self.runner.job:
            if job.is_input_outdated:
                self._start_again_after_change()
            elif cache := summary.cache_of(job):
                self.files.add_file(cache.input_path)

    def _update_offer(self) -> None:
        """Note the answer that is now open. An `s` from before it was shown must not send it."""
        job, before = self.runner.job, self.offered
        self.offered = summary.open_answer(job) if job else None
        if self.offered != before and self.presses.discard_send() and not self.pending:
            self.screen.note(TOO_EARLY)

    def _show_summary_or_clock(self) -> None:
        job, plan, is_running = self.runner.job, self.screen.plan, self.runner.is_running
        seconds = time.monotonic() - self._part_started_at
        if not is_running:
            self._echo.close()
        if self.needs_summary and not self.runner.pipeline.scheduler.has_urgent_work:
            self.needs_summary = False
            lines = summary.part_lines(job, plan, is_running) if job else []
            offers = summary.key_offers(job, plan, self._has_hints())
            self.screen.show_summary(job.solver.title if job else "run", lines, offers)
        elif is_running and seconds >= SLOW_SECONDS and not self.screen.is_lent:
            self.screen.footer.show(summary.footer(job, plan, seconds))

    def _has_hints(self) -> bool:
        if job := self.runner.job:
            with suppress(AocError):  # the run reports a file that is broken
                workspace = self.options.selection.workspace
                return bool(find_hints(workspace, job.solver.year, job.solver.day, part=1))
        return False

    # Sending

    def _start_sending(self) -> None:
        job, result = self.runner.job, self.offered
        if not (job and result):
            self.screen.note(
                TOO_EARLY if self.runner.is_running else "there is no answer here to send"
            )
            self.needs_summary = self.needs_summary or not self.runner.is_running
            return
        self.pending, answer = PendingAnswer([job], result.part), summary.answer(result)
        self.screen.footer.hide()
        if self.must_confirm:
            text = f"Send {answer} for part {result.part}?"
            self._ask(Question(text, (answer,), "you did not confirm it"))
        else:
            say(f"part {result.part}: {answer} ...", "dim")

    def _continue_sending(self, pending: PendingAnswer) -> None:
        """Take one step towards the POST, unless we are waiting for a reply or for a cooldown."""
        pipeline = self.runner.pipeline
        if (left := self.wait_until - time.time()) > 0:
            countdown = f"the site wants a wait: sending in {events.clock(left)}"
            self.screen.footer.show(f"{countdown}   x cancels")
            return
        self.screen.footer.hide()
        with self.runner.reporting_errors():
            if self.question or not pipeline.is_ready_to_send(pending):
                return
            if self.files.has_changed() or pending.jobs[0].is_input_outdated:
                self._start_again_after_change()
                return
            match pipeline.submitter.send(pending):
                case Question() as question:
                    self._ask(question)
                case Wait(until):
                    self.wait_until = until
                case None:
                    self._after_verdict(pending)
            return
        self._end_sending()  # there was an error

    def _after_verdict(self, pending: PendingAnswer) -> None:
        job, sent = pending.jobs[0], pending.submission
        self.runner.pipeline.after_sending(pending)
        if sent and sent.accepted and sent.part < len(events.parts(sent.year, sent.day)):
            pages.show_text(job.solver, self.runner, self.screen)
        if stuck := stuck_parts(job.parts):
            self.screen.advise(stuck[0])
        self.screen.keep_messages()
        self._update_offer()
        self._end_sending()

    def _end_sending(self) -> None:
        self.pending, self.question, self.wait_until = None, None, 0.0
        self.needs_summary = True

    def _ask(self, question: Question) -> None:
        self.question = question
        self.presses.discard_send()
        if len(question.values) == 1:
            say_wrapped(f"{question.text} [y/N]", "yellow")
        else:
            say_wrapped(f"{question.text} Press its letter, or Enter for none.", "yellow")
            for letter, value in lettered(question.values).items():
                say(f"  {letter}) {one_line(value)}")

    def _answer_question(self, pending: PendingAnswer, question: Question, key: str) -> None:
        choices = lettered(question.values) if question.values[1:] else {"y": question.values[0]}
        value, was_confirming = choices.get(key), self.must_confirm
        self.question, self.must_confirm = None, value is None and key != "n"
        if not (was_confirming and value):
            self.runner.pipeline.submitter.reply(pending, question, value)
