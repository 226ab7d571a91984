"""The errors that are shown as one line, without a traceback."""


class AocError(Exception):
    """An expected failure. Its message names the cause and the next step."""


class InputError(AocError):
    """A day cannot solve this input. The message says which part of it is wrong, and why."""


class SiteError(AocError):
    """A request failed or got a bad reply. The site may still have acted on it."""

    def __init__(self, cause: str, next_step: str = "try again in a moment") -> None:
        super().__init__(cause, next_step)
        self.cause = cause

    def __str__(self) -> str:
        return "; ".join(self.args)


class Unreachable(SiteError):
    """No connection was made, so the site certainly did not get the request."""


class ServerFault(SiteError):
    """The site replied with HTTP 500, which it also does when the cookie is malformed."""


class PluginError(AocError):
    """A solver breaks the rules for its kind, or was given arguments that it does not take."""


class Refusal(AocError):
    """An answer was not submitted. The message says why."""


class Cooldown(Refusal):
    """The site takes no answer before `until`, which is a value of `time.time()`.

    `was_posted` is true if the answer was posted and the site turned it away without judging it.
    It is false if the wait was known beforehand, so that no request was made.
    """

    def __init__(self, message: str, until: float = 0.0, was_posted: bool = False) -> None:
        super().__init__(message)
        self.until = until
        self.was_posted = was_posted
