"""Cross-validation of a task, in this process or in several."""

from __future__ import annotations

import os
import warnings
from collections import namedtuple
from functools import lru_cache

from anlam.engine.bridge import request
from anlam.engine.settings import options
from anlam.engine.task import Task
from anlam.engine.terms import Term, compound
from anlam.engine.theory import score_of
from anlam.errors import InputError
from anlam.files import StrPath

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Fold(namedtuple("Fold", "theory clauses literals stopped score examples")):
    """The text and size of a theory learned from `examples` outside a fold, and its score there."""

    def figures(self) -> dict[str, float]:
        """Return accuracy, precision, recall, F1 and the theory's size, by name."""
        return {**self.score.shares(), "clauses": self.clauses, "literals": self.literals}


class CrossValidation(
    namedtuple("CrossValidation", "folds accuracy precision recall f1 clauses literals")
):
    """The folds, and the mean of each of their figures."""


def crossval(
    task: Task,
    folds: int | StrPath = 10,
    *,
    seed: int = 0,
    jobs: int = 1,
    share: float = 1.0,
    progress: Callable[[int, int], None] | None = None,
    **settings: object,
) -> CrossValidation:
    """Score each fold of `task` by a theory of the others, learned with `settings`.

    `folds` is a number, which `seed` shuffles, or a folder with a .f and a .n file for each.
    The results are the same whatever `jobs` is. `progress` counts folds.
    Each theory is learned from `share` of the other folds' positives and negatives.
    """
    if jobs == 0:
        raise InputError("jobs must be at least 1, or -1 for one a core")
    if not isinstance(share, int | float) or not 0 < share <= 1:
        raise InputError(f"a share of the examples is above 0 and at most 1, not {share!r}")
    if isinstance(folds, str | os.PathLike):
        division = compound(os.fspath(folds))
    else:
        division = compound("-", _whole(folds), _whole(seed))
    division = compound("/", division, float(share))
    if jobs == 1:
        arguments = task.handle.term, division, "all", options(settings)
        replies = request("folds", *arguments, listener=progress)
    else:
        replies = _in_workers(task, division, options(settings), jobs, progress)
    results = tuple(
        Fold(text, clauses, literals, None if stopped == "no" else stopped, score_of(score), size)
        for text, clauses, literals, stopped, score, size in replies
    )
    figures = [fold.figures() for fold in results]
    means = {name: sum(row[name] for row in figures) / len(figures) for name in figures[0]}
    return CrossValidation(results, **means)


def _whole(number: Any) -> int:
    if not hasattr(number, "__index__"):
        raise InputError(f"the number of folds and the seed are whole numbers, not {number!r}")
    return int(number)


def _in_workers(
    task: Task,
    division: Term,
    settings: list[Term],
    jobs: int,
    progress: Callable[[int, int], None] | None,
) -> list[Any]:
    from joblib import delayed

    from anlam.engine.workers import warn_briefly, worker_pool

    count = request("fold_count", task.handle.term, division)
    source = _Source(os.urandom(8), os.getcwd(), task.recipe)
    replies = []
    complaints: dict[str, None] = {}
    try:
        calls = (delayed(_fold)(source, division, n, settings) for n in range(1, count + 1))
        for reply, warned in worker_pool(jobs)(calls):
            replies.append(reply)
            complaints |= dict.fromkeys(warned)
            if progress:
                progress(len(replies), count)
    finally:
        _loaded.cache_clear()
    warn_briefly(list(complaints))
    return replies


class _Source(namedtuple("_Source", "run folder recipe")):
    """How to read a task. Workers outlive a `run`; its files and folder may change meanwhile."""

    def __hash__(self) -> int:
        return hash(self.run)


@lru_cache(maxsize=1)
def _loaded(source: _Source) -> Task:
    os.chdir(source.folder)
    with warnings.catch_warnings(action="ignore"):  # the parent has loaded it, and has warned
        return Task.from_recipe(source.recipe)


def _fold(source: _Source, division: Term, number: int, settings: list[Term]) -> Any:
    task = _loaded(source)
    with warnings.catch_warnings(record=True, action="always") as caught:
        [reply] = request("folds", task.handle.term, division, [number], settings)
    return reply, [str(warning.message) for warning in caught]
