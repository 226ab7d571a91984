"""The connection between us and a worker process."""

import os
import pickle
import select
from contextlib import suppress
from typing import Any, Protocol


class Channel(Protocol):
    """The methods that we use of a `multiprocessing` connection."""

    def send(self, message: Any, /) -> None: ...
    def recv(self) -> Any: ...
    def poll(self) -> bool: ...
    def fileno(self) -> int: ...
    def close(self) -> None: ...


class PipeChannel:
    """Sends pickles over two pipes, which saves a forked worker the import of `multiprocessing`.

    The two sides take turns, so at most one message is ever waiting.
    """

    def __init__(self, reader: int, writer: int) -> None:
        self.reader, self.writer = os.fdopen(reader, "rb"), os.fdopen(writer, "wb")

    def send(self, message: object) -> None:
        self.writer.write(pickle.dumps(message))
        self.writer.flush()

    def recv(self) -> Any:
        try:
            return pickle.load(self.reader)
        except pickle.UnpicklingError:  # the other side died in the middle of a message
            raise EOFError from None

    def poll(self) -> bool:
        return bool(select.select([self], [], [], 0)[0])

    def fileno(self) -> int:
        return self.reader.fileno()

    def close(self) -> None:
        self.reader.close()
        with suppress(BrokenPipeError):
            self.writer.close()
