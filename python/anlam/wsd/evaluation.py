"""Scores for fine and coarse senses, beside the most frequent sense."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from anlam.corpus import Word
from anlam.errors import InputError
from anlam.evaluation import Evaluation, Outcome, evaluate
from anlam.evaluation.report import Table, as_text, confusion_tables, score_table

if TYPE_CHECKING:
    from anlam.wsd.model import Sense


@dataclass(frozen=True)
class SenseEvaluation:
    """Both levels of sense. They are the same where the corpus has only one."""

    fine: Evaluation
    coarse: Evaluation

    def as_dict(self) -> dict[str, Any]:
        """Return plain data for JSON: the fine scores, with the coarse ones under "coarse"."""
        return self.fine.as_dict("words") | {"coarse": self.coarse.as_dict("words")}

    def summary(self) -> str:
        """Return a line for each level."""
        return "\n".join(
            f"{level}: accuracy {scores.overall.accuracy:.1%} on {scores.overall.count:,} targets; "
            f"most frequent sense {scores.overall.baseline:.1%}"
            for level, scores in self.levels()
        )

    def __str__(self) -> str:
        # On a terminal it is the end that stays in sight.
        return f"{as_text([*self._confusions(), *self._scores()])}\n\n{self.summary()}"

    def levels(self) -> list[tuple[str, Evaluation]]:
        """Return the levels that differ, each with its name."""
        if self.coarse is self.fine:
            return [("Senses", self.fine)]
        return [("Fine senses", self.fine), ("Coarse senses", self.coarse)]

    def _scores(self) -> list[Table]:
        return [
            (f"{level}, in % (MFS: the most frequent sense)", score_table(scores, baseline="MFS"))
            for level, scores in self.levels()
        ]

    def _confusions(self) -> list[Table]:
        return list(confusion_tables(self.fine))


def evaluate_senses(
    words: Sequence[Word],
    predicted: Sequence[str | None],
    senses: Mapping[str, Mapping[str, Sense]],
    targets: Collection[tuple[str, ...]],
) -> SenseEvaluation:
    """Compare the senses of `words` with those `predicted`, given what training saw."""
    if not words:
        raise InputError("there is no word with a sense to evaluate on")
    if all(sense.coarse == name for own in senses.values() for name, sense in own.items()):
        senses = _with_coarse(senses, words)
    to_coarse = {
        (lemma, name): sense.coarse for lemma in senses for name, sense in senses[lemma].items()
    }
    commonest = {lemma: _commonest(seen) for lemma, seen in senses.items()}
    # A corpus with one level repeats each fine sense as the coarse one; training may know better.
    two_levels = any(word.coarse != word.sense for word in words)
    fine, coarse = [], []
    for word, given in zip(words, predicted, strict=True):
        lemma, gold = word.lemma, word.sense or ""
        known = (lemma, word.pos) in targets and lemma in commonest
        usual_fine, usual_coarse = commonest[lemma] if known else (None, None)
        fine.append(Outcome(lemma, gold, given, usual_fine))
        gold_coarse = (two_levels and word.coarse) or to_coarse.get((lemma, gold), gold)
        given_coarse = given and to_coarse.get((lemma, given), given)
        coarse.append(Outcome(lemma, gold_coarse, given_coarse, usual_coarse))
    fine_scores = evaluate(fine)
    return SenseEvaluation(fine_scores, fine_scores if coarse == fine else evaluate(coarse))


def _with_coarse(
    senses: Mapping[str, Mapping[str, Sense]], words: Sequence[Word]
) -> dict[str, dict[str, Sense]]:
    """Training saw one level only, so the corpus must say which senses belong together."""
    known = {(word.lemma, word.sense): word.coarse for word in words}
    return {
        lemma: {
            name: replace(sense, coarse=known.get((lemma, name)) or name)
            for name, sense in own.items()
        }
        for lemma, own in senses.items()
    }


def _commonest(senses: Mapping[str, Sense]) -> tuple[str, str]:
    """Return the most frequent fine sense and coarse sense; the one need not be in the other."""
    coarse: Counter[str] = Counter()
    for sense in senses.values():
        coarse[sense.coarse] += sense.count
    return max(senses, key=lambda name: senses[name].count), coarse.most_common(1)[0][0]
