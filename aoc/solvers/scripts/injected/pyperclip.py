"""Replace pyperclip, so that a script leaves the clipboard alone and also runs without one."""


def copy(text: object) -> None:
    pass


def paste() -> str:
    return ""
