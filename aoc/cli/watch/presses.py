"""Tell a deliberate key press from a key that is held down, and from typed or pasted text.

A wrong answer locks the player out for a while, so `s`, which sends, must not act by accident.
"""

from math import inf
from time import monotonic

from aoc.cli.views.keys import Keys
from aoc.engine.worker.supervisor import TICK

TEXT = "text"  # reported in place of several different keys that come together

REPEAT_SECONDS = 0.3  # a held key repeats, and a word's next letter comes, sooner than this
FIRST_REPEAT_SECONDS = 1.0  # a held key's first repeat comes sooner than this
TYPING_SECONDS = 1.0  # right after another key, `s` is delayed this long, for a slow typist
DEBUGGER_SECONDS = 3 * TICK  # by then, a solver that is waiting for keys has got the terminal


class KeyPresses:
    """Reads the keys. It delays `s` for a moment, to see what follows it."""

    def __init__(self, keys: Keys) -> None:
        self.keys = keys
        self._unhandled: list[str] = []
        self._typed_at: float | None = None  # when we first saw that a key is waiting to be read
        self._s_seen_at = self._other_key_seen_at = -inf
        self._is_s_delayed = False  # that latest `s` is not reported yet
        self._is_s_first = False  # no other `s` came shortly before it
        self._is_s_held = False

    def take(self, is_solver_running: bool) -> str | None:
        """Return the key that was pressed, or TEXT, or None if there is nothing to act on yet."""
        if is_solver_running and self._may_be_for_debugger():
            return None
        pressed, self._unhandled = [*self._unhandled, *self.keys.take_all()], []
        if not pressed:
            is_typing = self._s_seen_at - self._other_key_seen_at < TYPING_SECONDS
            delay = TYPING_SECONDS if is_typing else REPEAT_SECONDS
            if self._is_s_delayed and monotonic() - self._s_seen_at >= delay:
                self._is_s_delayed = False
                return "s"
            return None
        distinct = {*pressed, "s"} if self._is_s_delayed else set(pressed)
        if distinct == {"s"}:
            return self._take_s(len(pressed))
        self._is_s_delayed, self._other_key_seen_at = False, monotonic()
        return distinct.pop() if len(distinct) == 1 else TEXT

    def discard_send(self) -> bool:
        """Forget every `s` that was pressed up to now, and return whether there was one."""
        pressed = self.keys.take_all()
        self._unhandled += [key for key in pressed if key != "s"]
        if "s" not in pressed and not self._is_s_delayed:
            return False
        if "s" in pressed:
            self._take_s(pressed.count("s"))
        self._is_s_delayed = False
        self._unhandled += [TEXT] if self._unhandled else []  # they were part of a word
        return True

    def _may_be_for_debugger(self) -> bool:
        """Return whether a key is so new that a debugger may be about to read it."""
        if not self.keys.is_typed():
            self._typed_at = None
            return False
        self._typed_at = self._typed_at or monotonic()
        if monotonic() - self._typed_at < DEBUGGER_SECONDS:
            return True
        self._typed_at = None
        return False

    def _take_s(self, count: int) -> str | None:
        """Handle one or more `s` in a row. If the key is held down, only its first press counts."""
        quiet_seconds, self._s_seen_at = monotonic() - self._s_seen_at, monotonic()
        if self._is_s_held and quiet_seconds < FIRST_REPEAT_SECONDS / 2:
            return None
        if not self._is_s_delayed:
            self._is_s_first = quiet_seconds > FIRST_REPEAT_SECONDS
        self._is_s_held = self._is_s_delayed or count > 1
        self._is_s_delayed = not self._is_s_held
        return "s" if self._is_s_held and self._is_s_first else None
