"""The `aoc` command. All printing happens in this package."""

import io
import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import NoReturn

import click

from aoc import DISTRIBUTION
from aoc.cli.commands import NAMES
from aoc.cli.views.output import complain
from aoc.errors import AocError


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return NAMES

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in NAMES:
            return None
        command: click.Command = import_module(f"aoc.cli.commands.{cmd_name}").command
        return command


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name=DISTRIBUTION, message="%(package)s %(version)s")
def cli() -> None:
    """Advent of Code, from edit to star.

    \b
    Example:
      aoc init && aoc login
      aoc new 2025 2
      aoc run --watch
      aoc run --submit
    """


def main() -> None:
    guard(partial(cli.main, standalone_mode=False))


def guard(command: Callable[[], int | None]) -> NoReturn:
    """Exit with a command's status, turning each foreseen error into one line."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        status = command()
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
        status = 0
    except click.ClickException as error:
        context = getattr(error, "ctx", None)
        hint = f"; see `{context.command_path} --help`" if context else ""
        complain(error.format_message().rstrip(".") + hint)
        status = error.exit_code
    except click.Abort as abort:
        complain(": ".join(filter(None, ["interrupted", str(abort.__cause__ or "")])))
        status = 1
    except KeyboardInterrupt:  # under --watch, whose own process reports it
        status = 1
    except AocError as error:
        complain(str(error))
        status = 1
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        complain(f"{where}{error.strerror or error}; check the path, its permissions and the disk")
        status = 1
    sys.exit(status or 0)
