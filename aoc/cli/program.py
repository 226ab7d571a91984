"""The command group, which gets its commands from the plugins, and the program's exit."""

import io
import os
import signal
import sys
from importlib import import_module
from typing import NoReturn

import click

from aoc import DISTRIBUTION, extensions
from aoc.cli.views.output import complain, note
from aoc.errors import AocError


class Commands(click.Group):
    """A command's module is imported only when it is called. The built-ins win a name."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_addresses())

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in (addresses := _addresses()):
            return None
        plugin, address = addresses[cmd_name]
        with extensions.tolerating(plugin):
            module, _, attribute = address.partition(":")
            command = getattr(import_module(module), attribute)
            if not isinstance(command, click.Command):
                raise AocError(f"{address} is no click command")
            return command
        return None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        try:
            return super().resolve_command(ctx, args)
        except click.exceptions.NoSuchCommand as error:
            name = error.command_name
            others = [other for other in self.list_commands(ctx) if other != name]
            raise click.exceptions.NoSuchCommand(name, possibilities=others, ctx=ctx) from None


def _addresses() -> dict[str, tuple[str, str]]:
    """Each command's plugin and "module:attribute"."""
    found: dict[str, tuple[str, str]] = {}
    for plugin, call in extensions.implementations("aoc_commands"):
        with extensions.tolerating(plugin):
            for commands in call():
                for name, address in commands.items():
                    found.setdefault(str(name), (plugin, address))
    return found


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


def run() -> NoReturn:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform != "win32":
        signal.signal(signal.SIGTSTP, _suspend)
    status = _status()
    for warning in extensions.warnings.values():
        note(warning)
    sys.exit(status)


def _suspend(*_: object) -> None:
    """Ctrl-Z reaches this process alone, as each worker has a process group of its own."""
    from aoc.engine.worker.process import alive

    for process in alive:
        process.signal(signal.SIGSTOP)
    signal.signal(signal.SIGTSTP, signal.SIG_DFL)
    os.kill(os.getpid(), signal.SIGTSTP)
    signal.signal(signal.SIGTSTP, _suspend)
    for process in alive:
        process.signal(signal.SIGCONT)


def _status() -> int:
    """Run the command, turning each foreseen error into one line."""
    try:
        status = cli.main(standalone_mode=False)
        return status if isinstance(status, int) else 0
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
        return 0
    except click.ClickException as error:
        context = getattr(error, "ctx", None)
        hint = f"; see `{context.command_path} --help`" if context else ""
        complain(error.format_message().rstrip(".") + hint)
        return error.exit_code
    except click.Abort as abort:
        complain(": ".join(filter(None, ["interrupted", str(abort.__cause__ or "")])))
    except AocError as error:
        complain(str(error))
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        complain(f"{where}{error.strerror or error}; check the path, its permissions and the disk")
    return 1
