"""A sense as a set of words, and how much each word is worth when it is shared."""

import math
from collections import Counter
from collections.abc import Iterable
from functools import cache

from anlam.corpus import Word
from anlam.lexicon import SenseEntry
from anlam.lexicon.stems import text_words, word_lemma
from anlam.wsd.unlabelled.context import CONTENT
from anlam.wsd.unlabelled.dictionary import Dictionary
from anlam.wsd.unlabelled.resources import Resources

# Rarity is estimated from at most this many entries, spread evenly over the inventory.
_SAMPLE = 5000


class Signatures:
    """The lemmas in the entries of `dictionaries`; the first of them decides what is rare."""

    def __init__(self, resources: Resources, *dictionaries: Dictionary) -> None:
        self._dictionaries = dictionaries
        self._examples = resources.examples
        content: Counter[str] = Counter()
        for (lemma, pos), count in resources.counts.words.items():
            content[lemma] += count if pos in CONTENT else -count
        self._text_lemmas = frozenset(content)
        self._function_words = frozenset(lemma for lemma, more in content.items() if more < 0)
        self.lemma = cache(self._lemma)
        self.signature = cache(self._signature)
        senses = list(dictionaries[0].entries)
        self._sample = senses[:: 1 + len(senses) // _SAMPLE]
        self._holders = Counter(word for sense in self._sample for word in self.signature(sense))

    def __contains__(self, lemma: object) -> bool:
        return lemma in self._text_lemmas or any(lemma in found for found in self._dictionaries)

    def entry(self, sense: str) -> SenseEntry:
        """The entry of a sense, from the first dictionary that has it."""
        return next(found.entries[sense] for found in self._dictionaries if sense in found.entries)

    def examples(self, sense: str) -> tuple[str, ...]:
        """The example sentences, unless they are turned off."""
        return self.entry(sense).examples if self._examples else ()

    def lemmas(self, texts: Iterable[str]) -> list[str]:
        """The lemmas of texts, without function words."""
        lemmas = (self.lemma(word) for text in texts for word in text_words(text))
        return [lemma for lemma in lemmas if lemma not in self._function_words]

    def keys(self, word: Word) -> set[str]:
        """What a word of a sentence may be in a signature: its lemma, or one guessed alike."""
        return {word.lemma, *self.lemmas([word.form])}

    def rarity(self, lemma: str) -> float:
        """The inverse document frequency, with the inventory's entries as the documents."""
        return math.log((len(self._sample) + 1) / (self._holders[lemma] + 0.5))

    def weight(self, lemmas: Iterable[str]) -> float:
        """The worth of an overlap."""
        return math.fsum(map(self.rarity, lemmas))

    def _lemma(self, word: str) -> str:
        return word_lemma(word, self) or word

    def _signature(self, sense: str) -> frozenset[str]:
        entry = self.entry(sense)
        texts = [*entry.lemmas, entry.gloss, *entry.roles, *self.examples(sense)]
        return frozenset(self.lemmas(texts))
