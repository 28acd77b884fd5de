"""Several methods trained on the same words, and scored side by side."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass
from time import perf_counter
from typing import Any

from tabulate import tabulate

from anlam.corpus import Sentence
from anlam.errors import InputError
from anlam.evaluation.significance import McNemar, confidence_interval, mcnemar
from anlam.pipeline import Progress
from anlam.wsd import RIVALS, Trainer, labelled_occurrences

COMPARED = ("weighted", "foil", *RIVALS)


@dataclass(frozen=True)
class Result:
    """One method's accuracy with its 95% `interval`, its size, and its time to train.

    `mcnemar` sets it against the first method, for which it is None.
    """

    accuracy: float
    interval: tuple[float, float]
    rules: int
    seconds: float
    mcnemar: McNemar | None


@dataclass(frozen=True)
class Comparison:
    """The result of each method, in the order given, on `count` test words."""

    count: int
    methods: dict[str, Result]

    def as_dict(self) -> dict[str, Any]:
        """Return plain data for JSON."""
        return asdict(self)

    def __str__(self) -> str:
        table = tabulate(
            [_row(method, result) for method, result in self.methods.items()],
            ["method", "accuracy", "95% interval", "rules", "seconds", "wins", "losses", "p"],
            colalign=["left", *["right"] * 7],
            disable_numparse=True,
        )
        first = next(iter(self.methods))
        return (
            f"{table}\n\nAccuracy is in %, on {self.count:,} targets; seconds are of training.\n"
            f"Wins and losses are against {first}, and p is by McNemar's exact test."
        )


def compare(
    training: Iterable[Sentence],
    test: Iterable[Sentence],
    methods: Sequence[str] = COMPARED,
    *,
    trainer: Callable[[str], Trainer] = lambda method: Trainer(method=method),
    jobs: int = 1,
    progress: Progress | None = None,
) -> Comparison:
    """Train each of `methods` on `training`, and score it on the labelled words of `test`.

    `trainer` makes a method's `Trainer`. `progress` counts methods.
    """
    if not methods:
        raise InputError("there is no method to compare")
    # Any of them may refuse its options, so all are made before the long work.
    trainers = {method: trainer(method) for method in dict.fromkeys(methods)}
    examples = labelled_occurrences(training)
    occurrences, gold = labelled_occurrences(test)
    if not occurrences:
        raise InputError("there is no word with a sense to evaluate on")
    results: dict[str, Result] = {}
    reference: list[bool] = []
    for method, own in trainers.items():
        if progress:
            progress(len(results), len(trainers))
        start = perf_counter()
        model = own.fit(*examples, jobs=jobs)
        seconds = perf_counter() - start
        right = [a == b for a, b in zip(model.predict(occurrences), gold, strict=True)]
        results[method] = Result(
            accuracy=sum(right) / len(right),
            interval=confidence_interval(sum(right), len(right)),
            rules=len(model),
            seconds=seconds,
            mcnemar=mcnemar(right, reference) if reference else None,
        )
        reference = reference or right
    if progress:
        progress(len(results), len(trainers))
    return Comparison(len(gold), results)


def _row(method: str, result: Result) -> list[str]:
    low, high = result.interval
    test = result.mcnemar
    return [
        method,
        f"{100 * result.accuracy:.1f}",
        f"{100 * low:.1f} to {100 * high:5.1f}",
        f"{result.rules:,}",
        f"{result.seconds:.1f}",
        *([str(test.wins), str(test.losses), f"{test.p:.2g}"] if test else [""] * 3),
    ]
