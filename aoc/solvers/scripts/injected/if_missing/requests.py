"""Stands in for requests if it is not installed, so that a helper that can download still loads."""


def get(*args: object, **options: object) -> None:
    raise PermissionError("a script has no network under aoc, which gives it the input")


post = Session = get
