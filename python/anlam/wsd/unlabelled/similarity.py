"""The sense that is closest, in a wordnet, to the words around it."""

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from typing import ClassVar

from anlam.wsd.occurrences import Occurrence
from anlam.wsd.unlabelled.chains import Chains
from anlam.wsd.unlabelled.context import neighbours
from anlam.wsd.unlabelled.lesk import REACH, GlossMethod
from anlam.wsd.unlabelled.resources import Resources


class Similarity(GlossMethod):
    """A sense scores, for each neighbour, its similarity to that neighbour's closest sense."""

    uses_wordnet = needs_wordnet = True
    # The measure's name in `wn.similarity`.
    measure: ClassVar[str]

    def __init__(self, resources: Resources) -> None:
        super().__init__(resources)
        self._synsets = cache(self._sense_synsets)
        self._closeness = lru_cache(maxsize=2**18)(self._word_closeness)

    def scores(self, target: Occurrence, senses: Sequence[str]) -> Sequence[float]:
        words = [other.word for other in neighbours(target, REACH)]
        return [sum(self._closeness(sense, w.lemma, w.pos) for w in words) for sense in senses]

    def between(self, one: str, other: str) -> float:
        """The similarity of two synsets."""
        return self.resources.hierarchy.similarity(self.measure, one, other)

    def _word_closeness(self, sense: str, lemma: str, pos: str) -> float:
        theirs = self.resources.wordnet.senses(lemma, pos)
        return max((self.between(a, b) for a in self._synsets(sense) for b in theirs), default=0)

    def _sense_synsets(self, sense: str) -> list[str]:
        """A sense that is no synset, such as a roleset, stands for the nouns of its examples."""
        wordnet, signatures = self.resources.wordnet, self.signatures
        if sense in wordnet.entries:
            return [sense]
        entry = signatures.entry(sense)
        lemmas = set(signatures.lemmas(signatures.examples(sense) or [entry.gloss]))
        nouns = (wordnet.senses(lemma, "noun") for lemma in lemmas.difference(entry.lemmas))
        return [synsets[0] for synsets in nouns if synsets]


class PathSimilarity(Similarity):
    """1 / (1 + the links of the shortest path)."""

    measure = "path"


class WuPalmer(Similarity):
    """The depth of the lowest common hypernym, relative to the depths of the two."""

    measure = "wup"


class LeacockChodorow(Similarity):
    """The negative logarithm of the shortest path, relative to the taxonomy's depth."""

    measure = "lch"


class Resnik(Similarity):
    """The information content of the lowest common hypernym."""

    measure = "res"


class JiangConrath(Similarity):
    """1 / the information content that the two do not share."""

    measure = "jcn"


class Lin(Similarity):
    """The part of their information content that the two share."""

    measure = "lin"


class HirstStOnge(Similarity):
    """The length and the turns of a path through any relations. `wn` has no such measure."""

    @cached_property
    def _chains(self) -> Chains:
        return Chains(self.resources.wordnet.entries)

    def between(self, one: str, other: str) -> float:
        return self._chains.relatedness(one, other)
