"""Replace requests if it is not installed, so that a helper for downloads can still be imported."""


def get(*args: object, **options: object) -> None:
    raise PermissionError("a script has no network under aoc, which gives it the input")


post = Session = get
