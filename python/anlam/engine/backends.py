"""The two bridges to SWI-Prolog, behind one interface. Nothing else imports either.

A backend runs one goal that has a text as its input and nested lists of strings and
numbers as its output: the part of Prolog's data that both bridges convert alike.
"""

from __future__ import annotations

import atexit
import os
import sys
from importlib.machinery import PathFinder

from anlam.engine.terms import string
from anlam.errors import AnlamError

TYPE_CHECKING = False  # importing typing would cost a twentieth of a small task's time
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Janus:
    """janus-swi, which needs SWI-Prolog 9.1.12 or newer and a C compiler."""

    name = "janus"
    libraries = "yall apply_macros dialect/swi/syspred_options predicate_options"  # that it loads

    def __init__(self) -> None:
        import janus_swi

        self._once = janus_swi.query_once

    def run(self, goal: str, text: str = "") -> Any:
        """Return what `goal` binds `Out` to, when `In` is `text`."""
        # janus keeps every goal that it has seen, so `text` must not be part of one.
        return self._once(goal, {"In": text})["Out"]

    def connect(self, listener: Callable[[Any], None]) -> None:
        """Define `anlam_event/1`, which calls `listener`."""
        self._once("assertz(user:(anlam_event(_E) :- py_call(F:'__call__'(_E))))", {"F": listener})


class Pyswip:
    """pyswip, which is pure Python and works with any SWI-Prolog 9."""

    name = "pyswip"
    libraries = ""

    def __init__(self) -> None:
        import pyswip

        # Freeing Prolog's memory at exit only takes time, and complains if a thread started it.
        atexit.unregister(pyswip.core.cleanupProlog)
        self._pyswip = pyswip

    def run(self, goal: str, text: str = "") -> Any:
        """Return what `goal` binds `Out` to, when `In` is `text`."""
        # pyswip converts every variable of a query, so `text` goes in without one.
        query = goal.replace("(In,", f"({string(text)},")
        core = self._pyswip.core
        visiting = core.PL_thread_self() == -1
        try:
            [answer] = self._pyswip.Prolog.query(query, maxresult=1)
        finally:
            if visiting:  # pyswip gives a new thread an engine, and never frees it
                core._lib.PL_thread_destroy_engine()
        return _decoded(answer["Out"])

    def connect(self, listener: Callable[[Any], None]) -> None:
        """Define `anlam_event/1`, which calls `listener`."""
        self._pyswip.registerForeign(lambda event: listener(_decoded(event)), "anlam_event", 1)


def _decoded(value: Any) -> Any:
    if isinstance(value, list):
        return [_decoded(member) for member in value]
    return value.decode() if isinstance(value, bytes) else value


def swipl_path() -> str:
    """Return the `swipl` to use. The environment's own goes first: janus was built against it."""
    folders = [os.path.dirname(sys.executable), *os.get_exec_path()]
    for folder in folders:
        path = os.path.join(folder, "swipl.exe" if os.name == "nt" else "swipl")
        if os.path.exists(path):
            return path
    raise AnlamError("SWI-Prolog was not found: run `make setup`, or put swipl on PATH")


def backend_class() -> type[Janus | Pyswip]:
    """Return janus where that is installed, and else pyswip."""
    return Janus if PathFinder.find_spec("janus_swi") else Pyswip


def start_backend(environment: dict[str, str]) -> Janus | Pyswip:
    """Start SWI-Prolog, which sees `environment` while it starts."""
    # Both bridges find SWI-Prolog's home by looking for `swipl` on PATH.
    path = os.pathsep.join([os.path.dirname(swipl_path()), *os.get_exec_path()])
    before = {name: os.environ.get(name) for name in ("PATH", *environment)}
    os.environ.update(environment, PATH=path)
    try:
        return backend_class()()
    except ImportError as error:
        raise AnlamError(f"SWI-Prolog could not be started: {error}") from error
    finally:
        for name, value in before.items():
            if value is None:
                del os.environ[name]
            else:
                os.environ[name] = value
