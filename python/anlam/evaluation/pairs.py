"""Scores of a classifier that says yes or no, where yes is the rare answer."""

import warnings
from dataclasses import dataclass

from sklearn.metrics import accuracy_score, cohen_kappa_score, precision_recall_fscore_support


@dataclass(frozen=True)
class PairScores:
    """Shares from 0 to 1. Precision, recall and F1 are those of yes, and `kappa` is Cohen's."""

    count: int
    accuracy: float
    precision: float
    recall: float
    f1: float
    kappa: float

    def __str__(self) -> str:
        return (
            f"{self.count:,} pairs: accuracy {self.accuracy:.1%}, kappa {self.kappa:.3f}; "
            f"on the coreferent ones precision {self.precision:.3f}, "
            f"recall {self.recall:.3f}, F {self.f1:.3f}"
        )


def pair_scores(tp: int, fp: int, fn: int, tn: int) -> PairScores:
    """Score a confusion matrix, which must not be empty."""
    gold, given, counts = [1, 0, 1, 0], [1, 1, 0, 0], [tp, fp, fn, tn]
    precision, recall, f1, _ = precision_recall_fscore_support(
        gold, given, sample_weight=counts, average="binary", zero_division=0
    )
    accuracy = accuracy_score(gold, given, sample_weight=counts)
    with warnings.catch_warnings(action="ignore"):
        kappa = cohen_kappa_score(gold, given, sample_weight=counts)
    kappa = kappa if kappa == kappa else 0.0  # it is undefined if only one answer occurs
    return PairScores(sum(counts), *map(float, (accuracy, precision, recall, f1, kappa)))
