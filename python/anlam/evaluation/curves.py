"""Learning curves of a labeller: its scores on one test set, as its training set grows."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import ceil
from random import Random

from anlam.evaluation.scores import Evaluation

SHARES = (0.125, 0.25, 0.5, 0.75, 1.0)


@dataclass(frozen=True)
class Point:
    """The accuracy of a labeller and of its baseline, after learning from so many examples."""

    examples: int
    accuracy: float
    baseline: float


@dataclass(frozen=True)
class Curves:
    """A curve over all test items, and one for each group that was both learned and tested."""

    overall: list[Point] = field(default_factory=list)
    groups: dict[str, list[Point]] = field(default_factory=dict)


def nested_samples(groups: Sequence[str], shares: Sequence[float] = SHARES) -> list[list[int]]:
    """Return the indices of ever larger samples, each with that share of every group.

    A sample holds the one before it, so that a step of a curve shows only what was added.
    """
    order = list(range(len(groups)))
    Random(0).shuffle(order)
    members = defaultdict(list)
    for index in order:
        members[groups[index]].append(index)
    samples = (
        sorted(index for own in members.values() for index in own[: ceil(share * len(own))])
        for share in sorted(shares)
    )
    return list({len(sample): sample for sample in samples}.values())


def learning_curves(
    groups: Sequence[str],
    score: Callable[[list[int]], Evaluation],
    progress: Callable[[int, int], None] | None = None,
) -> Curves:
    """`groups` has each training example's group. `score` learns from some of them, by index."""
    overall = []
    by_group: dict[str, dict[int, Point]] = defaultdict(dict)
    samples = nested_samples(groups)
    for done, sample in enumerate(samples, 1):
        evaluation = score(sample)
        overall.append(Point(len(sample), evaluation.overall.accuracy, evaluation.overall.baseline))
        for group, size in Counter(groups[index] for index in sample).items():
            if scores := evaluation.groups.get(group):
                by_group[group][size] = Point(size, scores.accuracy, scores.baseline)
        if progress:
            progress(done, len(samples))
    return Curves(overall, {group: list(points.values()) for group, points in by_group.items()})
