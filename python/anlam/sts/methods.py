"""The presets: how spelling and meaning are joined, and how words are weighed and matched."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from anlam.lexicon.language import Text, Token
from anlam.lexicon.measures import Matrix
from anlam.lexicon.spelling import spelling_similarity
from anlam.sts.matching import Comparison, Link, Match, best_partners, one_to_one

# These were chosen on the STS benchmark's train and dev splits, for both languages at once.
_CHANCE_SPELLING, _SAME_SPELLING = 0.05, 0.65
# SOC-PMI from a small text finds many words alike.
_TRUST = {"wordnet": 0.8, "soc-pmi": 0.3}
_ENCODER_SHARE = 0.7
_HALF_WEIGHT_FREQUENCY = 0.0003
_NUMBER_WEIGHT, _OTHER_NUMBER = 2.0, 0.5

Meanings = Mapping[str, Matrix]


@dataclass(frozen=True, slots=True)
class Method:
    """`join` makes one matrix of two texts and their meanings' matrices, by measure."""

    join: Callable[[Text, Text, Meanings], Matrix]
    link: Callable[[Matrix, Matrix, Matrix], list[Link]]
    stop_frequency: float
    rarity: bool

    def compare(self, one: Text, other: Text, meanings: Meanings) -> Comparison:
        """Match the words of two texts. A text without words matches nothing."""
        if not (one.tokens and other.tokens):
            return Comparison(())
        table = self.join(one, other, meanings)
        links = self.link(table, self._weights(one.tokens), self._weights(other.tokens))
        matches = (
            Match(one.tokens[i].form, other.tokens[j].form, value := float(table[i, j]), value * w)
            for i, j, w in links
        )
        return Comparison(sorted(matches, key=lambda match: -match.share))

    def _weights(self, tokens: Sequence[Token]) -> Matrix:
        weights: Matrix = np.array([_rarity(token) if self.rarity else 1.0 for token in tokens])
        return weights / float(weights.sum())


def _rarity(token: Token) -> float:
    """Smooth inverse frequency: near 1 for a rare word, and near 0 for "the"."""
    weight = _HALF_WEIGHT_FREQUENCY / (_HALF_WEIGHT_FREQUENCY + token.frequency)
    return weight * _NUMBER_WEIGHT if token.is_number else weight


def _spelling(one: Text, other: Text) -> Matrix:
    return np.array(
        [[spelling_similarity(a.lemma, b.lemma) for b in other.tokens] for a in one.tokens]
    )


def _average(one: Text, other: Text, meanings: Meanings) -> Matrix:
    """The mean of spelling and meaning. Equal words get 1, so they are matched first."""
    spelling = _spelling(one, other)
    meaning = np.maximum.reduce([np.zeros_like(spelling), *meanings.values()])
    return np.where(spelling == 1, 1.0, (spelling + meaning) / 2)


def _strongest(one: Text, other: Text, meanings: Meanings) -> Matrix:
    """The strongest of the signs that two words are alike, then averaged with an encoder's."""
    spelling = _spelling(one, other)
    signs = [np.interp(spelling, (_CHANCE_SPELLING, _SAME_SPELLING), (0, 1))]
    for name, meaning in meanings.items():
        if name != "encoder":
            signs.append(meaning * _TRUST.get(name, 1))
    numbers = np.logical_or.outer(*([t.is_number for t in text.tokens] for text in (one, other)))
    table = np.maximum.reduce(signs) * np.where(numbers, _OTHER_NUMBER, 1)
    joined: Matrix = np.where(spelling == 1, 1.0, table)
    if "encoder" in meanings:
        return _ENCODER_SHARE * meanings["encoder"] + (1 - _ENCODER_SHARE) * joined
    return joined


PRESETS = {
    "default": Method(_strongest, best_partners, stop_frequency=1, rarity=True),
    # Of the stop lists tried, this one did best on the training split of MSRP.
    "islam-inkpen": Method(_average, one_to_one, stop_frequency=0.01, rarity=False),
}
