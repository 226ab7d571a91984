"""Ask the operating system to tell us when something changes in a set of folders."""

import time
from collections.abc import Iterator

from watchfiles import Change, watch
from watchfiles._rust_notify import WatchfilesRustInternalError

QUIET_MS = 10  # an editor's save is several events; we report them once they pause for this long
LIMIT_ADVICE = (
    "on Linux, that is the inotify limit: raise fs.inotify.max_user_watches and "
    "fs.inotify.max_user_instances with sysctl"
)


class Notifications:
    """Listens to each folder by itself, as a tree can hold a virtual environment or be a home."""

    def __init__(self) -> None:
        self.folders: set[str] = set()
        self.warning: str | None = None
        self._events: Iterator[set[tuple[Change, str]]] | None = None

    def listen(self, folders: set[str]) -> None:
        """Listen to these folders from now on, in place of the earlier ones."""
        self.folders, self._events = folders, None
        events = watch(
            *folders,
            watch_filter=None,
            debounce=10 * QUIET_MS,
            step=QUIET_MS,
            rust_timeout=1,
            yield_on_timeout=True,
            recursive=False,
        )
        try:
            next(events)  # it starts to listen at the first call
            self._events = events
        except FileNotFoundError:
            self.folders = set()  # a folder has just been removed, so the caller must list again
        except (OSError, WatchfilesRustInternalError) as error:
            self.warning = (
                f"saves are noticed late, as the system will not watch the files ({error}); "
                f"{LIMIT_ADVICE}"
            )

    def changed_paths(self) -> set[str]:
        """Wait a moment, and return the paths at which something has happened."""
        if self._events is None:
            time.sleep(QUIET_MS / 1000)
            return set()
        return {path for _, path in next(self._events)}
