"""Show a long text in the player's pager."""

import os
import shutil

import click


def fits_on_screen(text: str, spare_rows: int = 1) -> bool:
    return text.count("\n") + spare_rows < shutil.get_terminal_size().lines


def show_in_pager(text: str, first_line: int = 1) -> None:
    """Page a text, starting at a line. Without a terminal or a pager, this just prints it."""
    before = dict(os.environ)
    # less and more take their options from these variables. Other pagers start at the top.
    os.environ["LESS"] = f"{before.get('LESS', '')} -R -Psspace scrolls, q closes$ +{first_line}g"
    os.environ["MORE"] = f"{before.get('MORE', '')} +{first_line - 1}"
    try:
        click.echo_via_pager(text)
    finally:
        for name in "LESS", "MORE":
            del os.environ[name]
        os.environ.update(before)
