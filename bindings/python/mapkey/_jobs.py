"""Showing how far a long call has come."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ._arguments import natural

Watcher = Callable[[int, int], object]
Progress = bool | Watcher | None
_QUIET_SECONDS = 1.0


@contextmanager
def running(threads: int | None, progress: Progress) -> Iterator[tuple[int, Watcher]]:
    """By default it shows a line on a terminal and in a notebook, once a second has passed."""
    began, shown = time.monotonic(), ""
    is_seen = "ipykernel" in sys.modules or sys.stderr is not None and sys.stderr.isatty()

    def show(games: int, planned: int) -> None:
        nonlocal shown
        line = f"{games / max(planned, 1):4.0%} of {planned:,} games"
        if (is_seen if progress is None else progress) and line != shown and time.monotonic() > began + _QUIET_SECONDS:
            print("\r" + line.ljust(len(shown)), end="", file=sys.stderr, flush=True)
            shown = line

    try:
        yield natural("threads", threads or 0), progress if callable(progress) else show
    finally:
        if shown:
            print("\r" + " " * len(shown) + "\r", end="", file=sys.stderr, flush=True)
