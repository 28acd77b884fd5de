"""Worker processes, each with a Prolog of its own."""

import signal
import warnings
from typing import Any

from anlam.errors import AnlamWarning

_WARNINGS_SHOWN = 5


def worker_pool(jobs: int) -> Any:
    """Return a `joblib.Parallel` that yields its results in order, as they come."""
    from joblib import Parallel

    return Parallel(jobs, return_as="generator", initializer=_leave_interrupts_to_parent)


def _leave_interrupts_to_parent() -> None:
    """Ctrl-C reaches every worker, but it is the parent that ends them."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def warn_briefly(complaints: list[str]) -> None:
    """Pass on the workers' warnings. A fault that each of them meets should not fill the screen."""
    hidden = len(complaints) - _WARNINGS_SHOWN
    more = [f"{hidden} more warnings are not shown"] if hidden > 0 else []
    for complaint in complaints[:_WARNINGS_SHOWN] + more:
        warnings.warn(complaint, AnlamWarning, stacklevel=3)
