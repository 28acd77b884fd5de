"""Simplified Lesk that minds the syntax, the inventory's phrases and its order of senses.

Each clue adds to a sense's log odds. The weights are the same for every word and corpus.
"""

import math
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from anlam.corpus import Word
from anlam.lexicon.stems import text_words, word_lemma
from anlam.wsd.occurrences import Occurrence
from anlam.wsd.unlabelled.context import case_of, linked, neighbours
from anlam.wsd.unlabelled.lesk import GlossMethod
from anlam.wsd.unlabelled.resources import Resources

# For a shared word, times its rarity: the word before, the next or a linked one, any other.
_BEFORE, _CLOSE, _FAR = 0.4, 0.15, 0.03
# For the other word of a phrase such as "karar al", and against a roleset whose phrase is absent.
_PHRASE, _NO_PHRASE = 2.5, -4.0
# For a word that also precedes the target in the entry's text.
_COMPANION = 1.0
# For each dependent's case that a role takes, and against each that none takes.
_CASE = 0.8
_ROLE_CASES = frozenset(("acc", "dat", "loc", "abl", "ins"))


class SyntacticLesk(GlossMethod):
    """Scores are probabilities. Before any clue the nth sense has odds of 1/n (Zipf's law)."""

    def __init__(self, resources: Resources) -> None:
        super().__init__(resources)
        self._companions = cache(self._words_before)

    def scores(self, target: Occurrence, senses: Sequence[str]) -> Sequence[float]:
        clues = self._clues(target, senses)
        top = max(clues)
        if top <= 0 or (top == min(clues) and len(senses) > 1):
            return [0.0] * len(senses)
        odds = [math.exp(clue - top) / rank for rank, clue in enumerate(clues, 1)]
        total = sum(odds)
        return [share / total for share in odds]

    def _clues(self, target: Occurrence, senses: Sequence[str]) -> list[float]:
        signatures, lemma, words = self.signatures, target.word.lemma, target.sentence.words
        context = [
            (signatures.keys(other.word) - {lemma}, _nearness(target, other))
            for other in neighbours(target, len(words))
        ]
        dependents = [word for word in words if word.head == target.position]
        before = words[: target.position - 1][-1:]
        close = {key for word in (*dependents, *before) for key in signatures.keys(word)}
        clues = []
        for sense in senses:
            signature = signatures.signature(sense)
            overlap = sum(
                nearness * max(map(signatures.rarity, keys & signature), default=0)
                for keys, nearness in context
            )
            clues.append(
                overlap
                + self._phrase(sense, lemma, close)
                + self._cases(sense, dependents)
                + _COMPANION * bool(close & self._companions(sense, lemma))
            )
        return clues

    def _phrase(self, sense: str, lemma: str, close: set[str]) -> float:
        entry = self.signatures.entry(sense)
        phrases = (phrase.split() for phrase in entry.lemmas if phrase.endswith(f" {lemma}"))
        others = {self.signatures.lemma(phrase[-2]) for phrase in phrases}
        if others & close:
            return _PHRASE
        # A synset lists the word by itself too, with a number; a roleset is its phrase's alone.
        return _NO_PHRASE if others and not entry.numbers else 0.0

    def _cases(self, sense: str, dependents: Sequence[Word]) -> float:
        taken = self.signatures.entry(sense).cases
        cases = _ROLE_CASES.intersection(map(case_of, dependents)) if taken else frozenset()
        return _CASE * sum(1 if case in taken else -1 for case in cases)

    def _words_before(self, sense: str, lemma: str) -> set[str]:
        signatures, entry = self.signatures, self.signatures.entry(sense)
        return {
            signatures.lemma(word)
            for text in (entry.gloss, *entry.roles, *signatures.examples(sense))
            for word, following in pairwise(text_words(text))
            if word_lemma(following, [lemma])
        }


def _nearness(target: Occurrence, other: Occurrence) -> float:
    if other.position == target.position - 1:
        return _BEFORE
    return _CLOSE if other.position == target.position + 1 or linked(target, other) else _FAR
