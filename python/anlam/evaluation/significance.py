"""How far an accuracy, or a difference between two, can be trusted."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from scipy.stats import binomtest


@dataclass(frozen=True)
class McNemar:
    """The items that only one of two labellers got right, and the exact two-sided p-value."""

    wins: int
    losses: int
    p: float


def confidence_interval(right: int, count: int) -> tuple[float, float]:
    """Return Wilson's 95% interval for an accuracy of `right` in `count`."""
    interval = binomtest(right, count).proportion_ci(method="wilson")
    return float(interval.low), float(interval.high)


def mcnemar(right: Sequence[bool], reference: Sequence[bool]) -> McNemar:
    """Test whether two labellers differ, given which of the same items each got right."""
    pairs = Counter(zip(right, reference, strict=True))
    wins, losses = pairs[True, False], pairs[False, True]
    p = float(binomtest(wins, wins + losses).pvalue) if wins + losses else 1.0
    return McNemar(wins, losses, p)
