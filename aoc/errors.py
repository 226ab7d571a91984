"""The errors that show as one line, with no traceback."""


class AocError(Exception):
    """Something foreseen went wrong; the message names the cause and the next step."""


class InputError(AocError):
    """Raised by a day for an input that it cannot solve; the message says where and why."""


class SiteError(AocError):
    """The site could not be reached, or answered badly. The next step is always the same."""

    def __str__(self) -> str:
        return f"{self.args[0]}; try again in a moment"
