"""Scores for tagged phrases: whole, as at CoNLL, and word by word."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from itertools import chain
from typing import Any

from nervaluate.evaluator import Evaluator
from sklearn.metrics import accuracy_score, precision_recall_fscore_support
from tabulate import tabulate


@dataclass(frozen=True)
class PhraseScores:
    """Shares from 0 to 1. `count` is how many there were to find."""

    count: int
    precision: float
    recall: float
    f1: float


@dataclass(frozen=True)
class PhraseEvaluation:
    """A phrase is right if its kind and both its ends are. `tokens` asks only for a word's kind.

    `accuracy` is the share of all words that have the right IOB2 tag.
    """

    accuracy: float
    phrases: PhraseScores
    kinds: dict[str, PhraseScores]
    tokens: PhraseScores

    def as_dict(self) -> dict[str, Any]:
        """Return plain data for JSON, with the scores of all phrases at the top."""
        parts = asdict(self)
        return {"accuracy": self.accuracy, **parts.pop("phrases"), **parts}

    def __str__(self) -> str:
        named = [*self.kinds.items(), ("all names", self.phrases), ("their words", self.tokens)]
        rows = [(n, s.count, 100 * s.precision, 100 * s.recall, 100 * s.f1) for n, s in named]
        table = tabulate(rows, ["", "count", "precision", "recall", "F1"], floatfmt=".1f")
        return f"{table}\n\nwords with the right tag: {self.accuracy:.1%}"


def evaluate_phrases(gold: Sequence[list[str]], given: Sequence[list[str]]) -> PhraseEvaluation:
    """Score the IOB2 tags `given` to each sentence against the `gold` ones."""
    right, own = list(chain.from_iterable(gold)), list(chain.from_iterable(given))
    kinds = sorted({tag[2:] for tag in (*right, *own)} - {""})
    results = Evaluator(list(gold), list(given), kinds, loader="list").evaluate()
    words = [tag[2:] for tag in right], [tag[2:] for tag in own]
    shares = precision_recall_fscore_support(*words, labels=kinds, average="micro", zero_division=0)
    return PhraseEvaluation(
        float(accuracy_score(right, own)),
        _strict(results["overall"]),
        {kind: _strict(results["entities"][kind]) for kind in kinds},
        PhraseScores(sum(map(bool, words[0])), *map(float, shares[:3])),
    )


def _strict(results: dict[str, Any]) -> PhraseScores:
    strict = results["strict"]
    return PhraseScores(strict.possible, *map(float, (strict.precision, strict.recall, strict.f1)))
