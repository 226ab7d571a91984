"""The errors that show as one line, with no traceback."""


class AocError(Exception):
    """Something foreseen went wrong; the message names the cause and the next step."""


class InputError(AocError):
    """Raised by a day for an input that it cannot solve; the message says where and why."""


class SiteError(AocError):
    """The site could not be reached, or answered badly. The request may have been acted on."""

    def __init__(self, cause: str, next_step: str = "try again in a moment") -> None:
        super().__init__(cause, next_step)

    def __str__(self) -> str:
        return "; ".join(self.args)


class Unreachable(SiteError):
    """The connection or its TLS handshake failed, so the site certainly got nothing."""


class ServerFault(SiteError):
    """HTTP 500, which is also the site's reply to a malformed cookie."""


class PluginError(AocError):
    """The solver is not written, or not being called, the way that its kind must be."""


class Refusal(AocError):
    """An answer was not sent."""
