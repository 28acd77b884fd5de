"""Progress on standard error, for work that turns out to be long."""

from __future__ import annotations

import sys
from time import monotonic

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any, Self, TypeVar

    T = TypeVar("T")

# In a log, where a bar cannot redraw itself, it comes later and less often.
_LOG_SECONDS = 5.0


class ProgressBar:
    """A bar that appears after `delay` seconds. Quick work does not even import tqdm."""

    def __init__(self, activity: str, unit: str, delay: float = 1.0) -> None:
        self._labels: dict[str, Any] = {"desc": activity, "unit": f" {unit}"}
        self._live = sys.stderr.isatty()
        self._due = monotonic() + (delay if self._live else _LOG_SECONDS)
        self._bar: Any = None

    def __call__(self, done: int, total: int | None = None) -> None:
        """Show that `done` of `total` are done."""
        if self._bar is not None:
            self._bar.update(max(0, done - self._bar.n))
        elif monotonic() >= self._due:
            from tqdm import tqdm

            self._bar = tqdm(
                total=total,
                initial=done,
                leave=not self._live,
                miniters=1,
                mininterval=0.1 if self._live else _LOG_SECONDS,
                **self._labels,
            )

    def counting(self, members: Iterable[T]) -> Iterator[T]:
        """Yield `members`, and count them on the bar."""
        for done, member in enumerate(members, 1):
            self(done)
            yield member

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar is not None:
            self._bar.close()
