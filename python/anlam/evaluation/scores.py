"""How well a labeller did, beside a baseline, overall and in each group."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

import pandas as pd
from sklearn.metrics import accuracy_score, precision_recall_fscore_support

NO_ANSWER = "(none)"


@dataclass(frozen=True, slots=True)
class Outcome:
    """An item's right label, the one it was given, and the baseline's. None is no answer."""

    group: str
    gold: str
    predicted: str | None
    baseline: str | None


@dataclass(frozen=True)
class Scores:
    """Shares from 0 to 1, as in Senseval: precision is over the items answered, recall over all.

    `macro_f1` is the mean F1 of the labels, so a rare label weighs as much as a common one.
    """

    count: int
    accuracy: float
    baseline: float
    precision: float
    recall: float
    f1: float
    macro_f1: float
    coverage: float


@dataclass(frozen=True)
class Evaluation:
    """Scores overall and by group. In a confusion matrix, a row is a right label."""

    overall: Scores
    groups: dict[str, Scores]
    confusion: dict[str, pd.DataFrame]

    def as_dict(self, groups_key: str) -> dict[str, Any]:
        """Return plain data for JSON, with the groups under `groups_key`."""
        groups = {
            name: asdict(scores) | {"confusion": self.confusion[name].to_dict("index")}
            for name, scores in self.groups.items()
        }
        return asdict(self.overall) | {groups_key: groups}


def evaluate(outcomes: Sequence[Outcome]) -> Evaluation:
    """Score `outcomes`. Labels of the same name in two groups are different labels."""
    groups = defaultdict(list)
    for outcome in sorted(outcomes, key=lambda outcome: outcome.group):
        groups[outcome.group].append(outcome)
    return Evaluation(
        _scores(outcomes),
        {name: _scores(members) for name, members in groups.items()},
        {name: _confusion(members) for name, members in groups.items()},
    )


def _scores(outcomes: Sequence[Outcome]) -> Scores:
    codes: dict[tuple[str, str], int] = {}

    def code(group: str, label: str | None) -> int:
        return -1 if label is None else codes.setdefault((group, label), len(codes))

    gold = [code(outcome.group, outcome.gold) for outcome in outcomes]
    predicted = [code(outcome.group, outcome.predicted) for outcome in outcomes]
    labels = list(codes.values())
    baseline = [code(outcome.group, outcome.baseline) for outcome in outcomes]
    micro, macro = (
        precision_recall_fscore_support(gold, predicted, labels=labels, average=a, zero_division=0)
        for a in ("micro", "macro")
    )
    return Scores(
        count=len(outcomes),
        accuracy=float(accuracy_score(gold, predicted)),
        baseline=float(accuracy_score(gold, baseline)),
        precision=float(micro[0]),
        recall=float(micro[1]),
        f1=float(micro[2]),
        macro_f1=float(macro[2]),
        coverage=1 - predicted.count(-1) / len(outcomes),
    )


def _confusion(outcomes: Sequence[Outcome]) -> pd.DataFrame:
    return pd.crosstab(
        pd.Series([outcome.gold for outcome in outcomes], name="right"),
        pd.Series([outcome.predicted or NO_ANSWER for outcome in outcomes], name="given"),
    )
