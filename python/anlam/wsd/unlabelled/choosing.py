"""What every method is: something that chooses a sense for each occurrence, or abstains."""

import random
from abc import ABC, abstractmethod
from collections.abc import Container, Sequence
from typing import ClassVar

from anlam.corpus import Sentence
from anlam.wsd.occurrences import Occurrence
from anlam.wsd.unlabelled.resources import Resources

Targets = Container[tuple[str, ...]] | None


class Method(ABC):
    """A way to choose senses. By default the best score wins, and the earlier sense in a tie."""

    # Whether it reads a wordnet beside another inventory, and whether it cannot do without.
    uses_wordnet: ClassVar[bool] = False
    needs_wordnet: ClassVar[bool] = False

    def __init__(self, resources: Resources) -> None:
        self.resources = resources

    def count(self, sentences: Sequence[Sentence], targets: Targets) -> None:  # noqa: B027
        """Add to the counts, if the method needs more than those of words."""

    def choose(self, occurrences: Sequence[Occurrence]) -> list[str | None]:
        """A sense for each occurrence, or None where there is no evidence."""
        return [best(self.evidence(occurrence)) for occurrence in occurrences]

    def evidence(self, target: Occurrence) -> dict[str, float]:
        """The score of each of the target's senses, in the inventory's order."""
        senses = self.resources.candidates(target.word)
        return dict(zip(senses, self.scores(target, senses), strict=True)) if senses else {}

    @abstractmethod
    def scores(self, target: Occurrence, senses: Sequence[str]) -> Sequence[float]:
        """The evidence for each of `senses`: 0 for none."""


def best(scores: dict[str, float]) -> str | None:
    """The first sense with the highest score, if that is above 0."""
    # Rounding keeps the order of a sum's terms from breaking a tie.
    sense = max(scores, key=lambda sense: round(scores[sense], 9), default=None)
    return sense if sense is not None and scores[sense] > 0 else None


class First(Method):
    """The sense that the inventory lists first."""

    def scores(self, target: Occurrence, senses: Sequence[str]) -> Sequence[float]:
        return [1.0] * len(senses)


class Random(Method):
    """Any sense. The sentence is the seed, so a word's sense does not depend on the others."""

    def scores(self, target: Occurrence, senses: Sequence[str]) -> Sequence[float]:
        chance = random.Random(f"{target.position} {target.sentence.text}")
        return [1 + chance.random() for _ in senses]
