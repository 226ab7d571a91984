"""Show the suspects of `aoc why`, and let the player check them."""

import sys
from collections.abc import Sequence

import click

from aoc.cli.views import cases, output
from aoc.cli.views.lines import short_answer
from aoc.cli.views.output import one_line, paint, say, say_wrapped
from aoc.engine.shrink.trials import Trial
from aoc.engine.why.choosing import Suspect
from aoc.engine.why.diagnosis import Suspects

ORDINARY = "an ordinary piece of your input"


def show_suspects(found: Suspects) -> None:
    result = found.result
    if result.failed:
        accepted = f"{short_answer(result)} is not the answer that the site accepted"
        say_wrapped(f"{result.objection or accepted}.", "red")
    if not found.suspects:
        say_wrapped(
            "Your solver gave no answer on any small piece of your input that we tried. "
            f"A simpler solver can be the judge: write day{result.solver.day:02}_brute.py, "
            "and give `--against brute`."
        )
        return
    how_chosen = "They are chosen for what your input has and the example lacks."
    if not found.has_example:
        how_chosen = "There is no example to compare them with; `aoc example` adds one."
    say_wrapped(
        "These pieces of your input are suspects, not verdicts: your answers for them "
        f"may well be right. {how_chosen}"
    )
    for number, suspect in enumerate(found.suspects, 1):
        _show_suspect(number, suspect)
    say("")


def _show_suspect(number: int, suspect: Suspect) -> None:
    first, *others = [reason.words for reason in suspect.reasons] or [ORDINARY]
    say("")
    _say_sentence(f"{number}. ", first, "bold")
    for words in others:
        _say_sentence("   ", words)
    _show_piece(suspect.trial)
    click.echo(f"   yours: {paint(short_answer(suspect.trial.result), 'bold')}")


def _show_piece(trial: Trial) -> None:
    say("")
    cases.show_input(trial.text, indent="       ")
    say("")


def _say_sentence(start: str, words: str, colour: str | None = None) -> None:
    """Print a sentence after `start`. On a terminal, its further lines begin below its first."""
    sentence = one_line(f"{words[0].upper()}{words[1:]}.")
    width = output.terminal_width() - len(start)
    for line in output.wrap(sentence, width) if sys.stdout.isatty() else [sentence]:
        say(start + line, colour)
        start = " " * len(start)


def say_how_to_check(part: int) -> None:
    say_wrapped(
        "Work one out by hand. If you get another answer, pipe the piece into "
        f"`aoc example --part{part} ANSWER` to keep it as an example.",
        "dim",
    )


def ask_for_answers(suspects: Sequence[Suspect]) -> Trial | None:
    """Let the player check suspects. Return the first for which they have another answer."""
    trials = {str(number): suspect.trial for number, suspect in enumerate(suspects, 1)}
    try:
        while choice := _ask(f"Work one out by hand. Which one (1-{len(trials)}; Enter to stop)"):
            if choice in trials and (answer := _ask_for_answer(choice, trials[choice])):
                result = trials[choice].result.expecting(answer)
                if result.status != "right":
                    say_wrapped(f"Your solver says {short_answer(result)}.", "red")
                    return trials[choice]._replace(result=result)
                say_wrapped("That is your solver's answer too, so this one is cleared.", "green")
    except click.Abort:  # Ctrl-C or Ctrl-D
        say("")
    return None


def _ask_for_answer(number: str, trial: Trial) -> str:
    """Show a suspect again, as it may have scrolled away, and ask for its answer."""
    _show_piece(trial)
    wants_number = _is_number(short_answer(trial.result))
    while answer := _ask(f"The right answer for suspect {number}"):
        if _is_number(answer) or not wants_number:
            break
        say_wrapped("Type a whole number, as your solver's answer is one, or Enter to go back.")
    return answer


def _is_number(text: str) -> bool:
    return text.removeprefix("-").isdecimal()


def _ask(prompt: str) -> str:
    return str(click.prompt(prompt, default="", show_default=False)).strip()
