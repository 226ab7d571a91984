"""The command group, which gets its commands from the plugins, and the program's error handling."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

import click

from aoc import DISTRIBUTION, extensions
from aoc.cli.views.output import complain, note
from aoc.errors import AocError
from aoc.system import console, processes


class Commands(click.Group):
    """A group that imports a command's module only when that command is called."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_addresses())

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in (addresses := _addresses()):
            return None
        plugin, address = addresses[cmd_name]
        with extensions.tolerating(plugin), extensions.printing_to_stderr():
            module, _, attribute = address.partition(":")
            command = getattr(import_module(module), attribute)
            if not isinstance(command, click.Command):
                raise AocError(f"{address} is not a click command")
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
    """Return each command's plugin and "module:attribute". A built-in command keeps its name."""
    found: dict[str, tuple[str, str]] = {}
    for plugin, call in extensions.implementations("aoc_commands"):
        with extensions.tolerating(plugin), extensions.printing_to_stderr():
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
      aoc play 2025 2
      aoc run 2025 2 --submit
    """


@contextmanager
def running() -> Iterator[None]:
    """Set up the process for a command. An expected error becomes one line and an exit status."""
    console.prepare_output()
    processes.handle_signals()
    try:
        yield
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
        sys.exit(0)
    except (click.ClickException, click.Abort, AocError, OSError) as error:
        complain(_describe(error))
        sys.exit(error.exit_code if isinstance(error, click.ClickException) else 1)
    finally:
        for warning in extensions.warnings.values():
            note(warning)


def _describe(error: Exception) -> str:
    if isinstance(error, click.ClickException):
        context = getattr(error, "ctx", None)
        hint = f"; see `{context.command_path} --help`" if context else ""
        return error.format_message().rstrip(".") + hint
    if isinstance(error, click.Abort):
        return ": ".join(filter(None, ["interrupted", str(error.__cause__ or "")]))
    if isinstance(error, OSError):
        where = f"{error.filename}: " if error.filename else ""
        return f"{where}{error.strerror or error}; check the path, its permissions and the disk"
    return str(error)
