"""Finding the manner in which a script reads its input. Usually the first run does."""

import re
import sys

from aoc.model import Case
from aoc.solvers.scripts import sources
from aoc.solvers.scripts.launching import Manner, Run, launch
from aoc.solvers.scripts.script import Script, source_text

TAKES_ARGUMENT = re.compile(r"argv ?(\[|\.)|argparse|\bargs(_os)?\(\)|\bos\.Args|\bflag\.Arg")
SPLITS_AT_CRLF = re.compile(r"""(?i)split\(\s*["'`/](\\r\\n)+["'`/]""")
TOKEN_NAME = r"\b[A-Z_]*(?:SESSION|TOKEN|COOKIE)[A-Z_]*\b"
QUICK = 10  # seconds; a script that failed sooner is worth another try


def best_run(script: Script, case: Case) -> tuple[Run, Run]:
    """The best fair run; and the one that got furthest, perhaps by taking liberties."""
    text = source_text(script.path)
    newline = "\r\n" if SPLITS_AT_CRLF.search(text) else "\n"
    first = launch(script, case, Manner(bool(TAKES_ARGUMENT.search(text)), newline), echo=True)

    def better(run: Run, manner: Manner) -> Run:
        if run.seconds > QUICK:
            return run
        return max(run, launch(script, case, manner), key=_progress)

    run = first
    if not run.has_read and (variables := re.findall(TOKEN_NAME, run.err)):
        run = launch(script, case, run.manner._replace(token_names=tuple(variables)))
    if not run.has_read and not script.command:
        run = better(run, run.manner._replace(argument=not run.manner.argument))
    if run.has_read and _has_failed(run):
        run = better(run, run.manner._replace(final_newline=False))
    fair = run
    if not script.input and (not run.has_read or "No such file" in run.err):
        for name in sources.odd_names(script):
            if not run.has_read or (run.status and not _asserted(run)):
                run = better(run, fair.manner._replace(odd_name=name))
    if _asserted(run):  # perhaps of another input's answer
        run = better(run, run.manner._replace(asserts=False))
    if fair is not first:
        sys.stdout.write(fair.out)
    return fair, run


def _progress(run: Run) -> tuple[bool, ...]:
    return run.has_read, not _has_failed(run), _asserted(run)


def _has_failed(run: Run) -> bool:
    return bool(run.status or re.search(r"\bNaN\b", run.out))


def _asserted(run: Run) -> bool:
    return bool(run.status) and "\nAssertionError" in run.err
