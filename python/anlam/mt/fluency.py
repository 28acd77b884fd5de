"""Four language models of the target: of its units, its roots, its endings and its whole words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from anlam.corpus.suffixes import is_suffix
from anlam.mt.ngrams import UNKNOWN, Automaton, automaton, kneser_ney
from anlam.mt.tokens import Tokens

VIEWS = ("units", "roots", "endings")
"""The models that guide the search. That of whole words, the next, ranks what the search finds."""
WORDS = len(VIEWS)
UNSEEN = -1
"""The symbol of a unit that a model passes over, as that of roots does a suffix."""

_FREQUENT = 80
_ROOT_LETTERS = 5


@dataclass(frozen=True)
class Fluency:
    """The models, and the symbol that each gives to a unit or a word."""

    ngrams: Automaton
    bases: list[int]
    units: dict[str, list[int]]
    words: dict[str, int]

    @cached_property
    def _unknown(self) -> list[int]:
        return [base + UNKNOWN for base in self.bases]

    def symbols(self, unit: str) -> list[int]:
        """The unit's symbol in each of the VIEWS."""
        return self.units.get(unit) or self._unknown[:WORDS]

    def word_symbols(self, words: Tokens) -> list[int]:
        """The symbols of whole words."""
        return [self.words.get(word, self._unknown[WORDS]) for word in words]


def rough_root(word: str) -> str:
    """The start of a word, which stands for its root where words are not split."""
    return word.partition("'")[0][:_ROOT_LETTERS] or word


def learn_fluency(
    targets: Sequence[Tokens], words: Sequence[Tokens], order: int, verbs: set[str] | None
) -> Fluency:
    """Estimate the models. `verbs` are the roots of verbs, or None if the units are whole words."""
    counts = Counter(unit for target in targets for unit in target)
    frequent = {unit for unit, _ in counts.most_common(_FREQUENT)}

    def root(unit: str) -> str:
        return rough_root(unit) if verbs is None else "" if is_suffix(unit) else unit

    def ending(unit: str) -> str:
        if verbs is None:
            return unit if unit in frequent else f"-{unit[-2:]}"
        if is_suffix(unit) or (unit in frequent and unit not in verbs):
            return unit
        return "a verb" if unit in verbs else "a word" if unit.islower() else "a name"

    views = (
        (targets, {unit: unit for unit in counts}, order),
        (targets, {unit: root(unit) for unit in counts}, 3),
        (targets, {unit: ending(unit) for unit in counts}, order + 1),
        (words, {word: word for sentence in words for word in sentence}, 3),
    )
    bases, symbols, models = [0], [], []
    for sentences, names, length in views:
        first = bases[-1] + UNKNOWN + 1
        numbers = {name: n for n, name in enumerate(sorted(set(names.values()) - {""}), first)}
        symbol = {unit: numbers.get(name, UNSEEN) for unit, name in names.items()}
        texts = ([symbol[unit] for unit in s if symbol[unit] != UNSEEN] for s in sentences)
        models.append(kneser_ney(texts, length, bases[-1]))
        symbols.append(symbol)
        bases.append(first + len(numbers))
    units = {unit: [symbol[unit] for symbol in symbols[:WORDS]] for unit in counts}
    return Fluency(automaton(models), bases[:-1], units, symbols[WORDS])
