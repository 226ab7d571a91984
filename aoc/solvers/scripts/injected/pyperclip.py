"""Stands in for pyperclip: a run leaves the clipboard alone, and works where there is none."""


def copy(text: object) -> None:
    pass


def paste() -> str:
    return ""
