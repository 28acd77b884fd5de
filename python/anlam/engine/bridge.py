"""Requests to Prolog and their replies. prolog/anlam/bridge/serve.pl is the other end.

Prolog starts with the first request. Threads take turns.
"""

from __future__ import annotations

import signal
import sys
import threading
import warnings

from anlam.engine.backends import Janus, Pyswip
from anlam.engine.library import start_library
from anlam.engine.terms import Term, compound
from anlam.errors import AnlamError, AnlamWarning, InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, NoReturn


class Handle:
    """Something that Prolog keeps for Python, until Python drops its last reference."""

    def __init__(self, number: int) -> None:
        self.term = Term(number)
        self._dropped = _bridge.dropped

    def __del__(self) -> None:
        # The collector may run in the middle of a request, so the next one does the freeing.
        self._dropped.append(self.term)

    def __reduce__(self) -> NoReturn:
        raise TypeError("this object lives in Prolog: save it to a file instead")


class _Bridge:
    def __init__(self) -> None:
        self.dropped: list[Term] = []
        self._lock = threading.RLock()
        self._backend: Janus | Pyswip | None = None
        self._listener: Callable[..., None] | None = None
        self._raised: BaseException | None = None

    def backend(self) -> Janus | Pyswip:
        with self._lock:
            if self._backend is None:
                backend = start_library()
                backend.connect(self._hear)
                self._backend = backend
            return self._backend

    def _hear(self, event: list[Any] | str) -> None:
        try:
            if isinstance(event, str):  # the setting `trace`, which a notebook should show too
                sys.stderr.write(f"{event}\n")
                sys.stderr.flush()
            elif self._listener is not None and self._raised is None:
                self._listener(*event)
        except BaseException as error:  # neither bridge carries it through Prolog
            self._raised = error

    def exchange(self, request: Term, listener: Callable[..., None] | None) -> Any:
        interruptible = (
            threading.current_thread() is threading.main_thread()
            and signal.getsignal(signal.SIGINT) is not signal.SIG_IGN
        )
        with self._lock:
            backend = self.backend()
            dropped = [self.dropped.pop() for _ in range(len(self.dropped))]
            message = compound("message", dropped, interruptible, listener is not None, request)
            self._listener = listener
            try:
                reply = backend.run("anlam_serve:serve(In, Out)", message)
            finally:
                raised, self._raised, self._listener = self._raised, None, None
        if raised is not None:
            raise raised
        return reply


_bridge = _Bridge()


def request(name: str, *arguments: object, listener: Callable[..., None] | None = None) -> Any:
    """Return Prolog's answer to `name(arguments...)`. Its warnings and errors become Python's.

    `listener` is called with each event that Prolog reports on the way.
    """
    text = compound(name, *arguments)
    check_unicode(text)
    status, answer, complaints = _bridge.exchange(text, listener)
    for complaint in complaints:
        warnings.warn(complaint, AnlamWarning, stacklevel=3)
    if status == "interrupt":
        raise KeyboardInterrupt
    if status == "input":
        raise InputError(*answer)
    if status == "error":
        raise AnlamError(answer)
    return answer


def check_unicode(text: str) -> None:
    """Refuse text that cannot cross a bridge, such as a file name in a legacy encoding."""
    try:
        text.encode()
    except UnicodeEncodeError as error:
        nearby = text[max(0, error.start - 30) : error.end + 30]
        raise InputError(f"{nearby!r} is not valid UTF-8") from None


def engine_version() -> str:
    """Return which SWI-Prolog runs, and through which bridge."""
    return f"SWI-Prolog {request('version')} through {_bridge.backend().name}"
