"""Lesk's idea: the right sense is the one whose entry shares most words with the context.

A shared word counts by its rarity, and the target itself never counts.
"""

from collections.abc import Sequence
from functools import cache, cached_property

from anlam.corpus import Word
from anlam.wsd.occurrences import Occurrence
from anlam.wsd.unlabelled.choosing import Method
from anlam.wsd.unlabelled.context import neighbours
from anlam.wsd.unlabelled.resources import Resources
from anlam.wsd.unlabelled.signatures import Signatures

# Words on each side of the target whose own entries are compared with its.
REACH = 3


class GlossMethod(Method):
    """A method that reads entries."""

    @cached_property
    def signatures(self) -> Signatures:
        """Made on first use, when the text has been counted."""
        wordnet = [self.resources.wordnet] if self.uses_wordnet else []
        return Signatures(self.resources, self.resources.inventory, *wordnet)


class SimplifiedLesk(GlossMethod):
    """Each sense's entry against the words of the sentence."""

    def scores(self, target: Occurrence, senses: Sequence[str]) -> Sequence[float]:
        signatures = self.signatures
        others = neighbours(target, len(target.sentence.words))
        context = {key for other in others for key in signatures.keys(other.word)}
        context.discard(target.word.lemma)
        return [signatures.weight(signatures.signature(sense) & context) for sense in senses]


class Lesk(GlossMethod):
    """The original: each sense's entry against the best-matching entry of each neighbour."""

    uses_wordnet = True

    def __init__(self, resources: Resources) -> None:
        super().__init__(resources)
        self.words = cache(self._words)

    def scores(self, target: Occurrence, senses: Sequence[str]) -> Sequence[float]:
        entries = [self.entries(other.word) for other in neighbours(target, REACH)]
        weight = self.signatures.weight
        owns = (self.words(sense) - {target.word.lemma} for sense in senses)
        return [
            sum(max(weight(own & theirs) for theirs in word) for word in entries) for own in owns
        ]

    def entries(self, word: Word) -> list[frozenset[str]]:
        """The words of each sense of a neighbour. One without senses stands for itself."""
        own = frozenset(self.signatures.keys(word))
        return [self.words(sense) | own for sense in self.resources.senses(word)] or [own]

    def _words(self, sense: str) -> frozenset[str]:
        return self.signatures.signature(sense)


class AdaptedLesk(Lesk):
    """As the original, with each entry extended by the glosses of the synsets related to it."""

    def _words(self, sense: str) -> frozenset[str]:
        signatures = self.signatures
        related = (signatures.entry(other) for _, other in signatures.entry(sense).links)
        texts = (text for entry in related for text in (*entry.lemmas, entry.gloss))
        return signatures.signature(sense).union(signatures.lemmas(texts))
