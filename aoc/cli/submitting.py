"""Submitting as the player sees it: refusals, cooldowns and the site's verdict."""

import re
import time
from collections.abc import Sequence

from aoc.cli.views.output import clock, count_down, note, one_line, say
from aoc.cli.views.report import Report, verdict
from aoc.errors import AocError
from aoc.results import Result
from aoc.site.account import Account
from aoc.site.submit import Outcome, Refusal, check_source, submit


class Submitter:
    def __init__(self, report: Report, no_wait: bool) -> None:
        self.report = report
        self.no_wait = no_wait
        self.halted: set[Account | None] = set()  # after a fault, the rest would fail alike

    def send(self, result: Result, examples: Sequence[Result], account: Account | None) -> Result:
        """The result, with the site's verdict if there is one."""
        if result.answer is None or result.expected is not None:
            return result
        what = f"{result.solver.title} part {result.part}"
        if account and account.name:
            what += f" for {account.name}"
        try:
            check_source(result)
            assert account
            if account in self.halted:
                raise Refusal("the submission before it met a fault; run again")
            outcome = submit(result, examples, account, self._wait)
        except Refusal as refusal:
            self.report.fail(f"{what} not sent: {refusal}")
        except AocError as error:
            self.halted.add(account)
            self.report.fail(f"{what}: {error}")
        else:
            colour = "green" if outcome.result.status == "right" else "red"
            say(f"  {what}: {_describe(outcome)}", colour)
            return outcome.result
        return result

    def _wait(self, deadline: float) -> None:
        wanted = f"the site wants {clock(deadline - time.time())} before the next answer"
        if self.no_wait:
            raise Refusal(f"{wanted}; run again then, or without --no-wait")
        note(f"{wanted}; waiting to send it then (Ctrl-C stops, and loses nothing)")
        count_down(deadline + 0.5, "sending in")  # the site rounds its seconds down


def _describe(outcome: Outcome) -> str:
    reply = outcome.reply
    if reply is None:
        return f"already solved, so nothing was sent; {verdict(outcome.result)}"
    first_sentence = re.split(r"(?<=[.!])\s", one_line(reply.message))[0]
    wait = f" The site wants {clock(reply.wait)} before the next answer." if reply.wait else ""
    return f"sent {reply.value}. {first_sentence}{wait}"
