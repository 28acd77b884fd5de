"""A wordnet's hypernyms, in the shape that the measures of the `wn` library expect.

`wn` would keep the wordnet in one database for the whole process, and query it at every step of
a path. Its measures only follow hypernyms, so here they get synsets that answer from memory.
"""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property
from typing import Any

import wn
import wn.ic
import wn.similarity

from anlam.lexicon.synsets import UPWARD
from anlam.wsd.unlabelled.dictionary import Dictionary

_POS = {"noun": "n", "verb": "v"}


class _Synset(wn.Synset):
    def __init__(self, sense: str, pos: str, hierarchy: "Hierarchy") -> None:
        super().__init__(sense, pos)
        self._hierarchy = hierarchy

    def get_related(self, *args: str) -> list[Any]:
        return [self._hierarchy.synset(up) for up in self._hierarchy.parents(self.id)]

    def relation_paths(self, *args: str, end: Any = None) -> Iterator[Any]:
        return iter(self._paths)

    @cached_property
    def _paths(self) -> list[Any]:
        return list(super().relation_paths(*UPWARD))


class Hierarchy:
    """The nouns and verbs of `wordnet`, with the `words` of a text to say how common each is.

    Each measure is 0 for synsets without a common hypernym.
    """

    def __init__(self, wordnet: Dictionary, words: Mapping[tuple[str, ...], int]) -> None:
        self._wordnet = wordnet
        self._words = words
        self.synset = cache(self._synset)
        self.parents = cache(self._parents)
        self.classes = cache(self._classes)

    def _synset(self, sense: str) -> wn.Synset:
        return _Synset(sense, _POS.get(self._wordnet.entries[sense].pos, "a"), self)

    def _parents(self, sense: str) -> list[str]:
        entries = self._wordnet.entries
        ups = (up for relation, up in entries[sense].links if relation in UPWARD)
        return [up for up in ups if entries[up].pos == entries[sense].pos]

    def _levels(self, sense: str) -> Iterator[set[str]]:
        """A synset, its parents, theirs and so on, each once."""
        level, seen = {sense}, {sense}
        while level:
            yield level
            level = {up for below in level for up in self.parents(below)} - seen
            seen |= level

    def _classes(self, sense: str) -> frozenset[str]:
        """A synset and all above it."""
        return frozenset().union(*self._levels(sense))

    def class_counts(self, words: Iterable[tuple[str, str, int]]) -> dict[str, float]:
        """Share each word's count among its senses, and credit each share to all classes above."""
        counts: dict[str, float] = {}
        for lemma, pos, count in sorted(words):
            senses = self._wordnet.senses(lemma, pos)
            for sense in senses:
                for above in self.classes(sense):
                    counts[above] = counts.get(above, 0) + count / len(senses)
        return counts

    @cached_property
    def _frequencies(self) -> wn.ic.Freq:
        """Each synset counts once more than in the text, so that none has probability 0."""
        entries = self._wordnet.entries
        once = Counter(above for sense in entries for above in self.classes(sense))
        found = [(lemma, pos, count) for (lemma, pos), count in self._words.items()]
        seen = self.class_counts(found)
        frequencies: wn.ic.Freq = {pos: {None: 0.0} for pos in ("n", "v", "a")}
        for sense, entry in entries.items():
            table = frequencies[_POS.get(entry.pos, "a")]
            table[sense] = once[sense] + seen.get(sense, 0)
            table[None] += 1
        for lemma, pos, count in sorted(found):
            if senses := self._wordnet.senses(lemma, pos):
                frequencies[self.synset(senses[0]).pos][None] += count
        return frequencies

    @cached_property
    def _depths(self) -> dict[str, int]:
        """The levels of each part of speech's taxonomy."""
        depths: dict[str, int] = {}
        for sense, entry in self._wordnet.entries.items():
            depths[entry.pos] = max(depths.get(entry.pos, 0), len(list(self._levels(sense))))
        return depths

    def similarity(self, measure: str, one: str, other: str) -> float:
        """The similarity of two synsets by `measure`, a function of `wn.similarity`."""
        if self.classes(one).isdisjoint(self.classes(other)):
            return 0.0
        arguments: list[object] = [self.synset(one), self.synset(other)]
        if measure == "lch":
            arguments.append(self._depths[self._wordnet.entries[one].pos])
        elif measure in ("res", "jcn", "lin"):
            arguments.append(self._frequencies)
        value: float = getattr(wn.similarity, measure)(*arguments)
        # Jiang and Conrath divide by a distance, which is 0 from a synset to itself.
        return 1e6 if math.isinf(value) else max(value, 0.0)
