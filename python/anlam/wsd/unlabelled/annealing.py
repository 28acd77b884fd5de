"""Lesk for all words of a sentence at once, by simulated annealing (Cowie and the Guthries)."""

import math
import random
from collections import Counter
from collections.abc import Callable, Sequence

from anlam.corpus import Sentence
from anlam.wsd.occurrences import Occurrence
from anlam.wsd.unlabelled.context import content_words
from anlam.wsd.unlabelled.lesk import Lesk

Words = frozenset[str]

_STEPS_PER_SENSE = 10
# In units of rarity: at first an overlap is often given up, and at last almost never.
_HOT, _COLD = 4.0, 0.2


class Configuration:
    """One of `options` for each word. A lemma scores its `weight` for each repetition."""

    def __init__(self, options: Sequence[Sequence[Words]], weight: Callable[[str], float]) -> None:
        holders = Counter(lemma for word in options for lemma in frozenset().union(*word))
        self._weights = {lemma: weight(lemma) for lemma, count in holders.items() if count > 1}
        # Sorted, so that sums and therefore the search are the same in every process.
        self.options = [[sorted(self._weights.keys() & s) for s in word] for word in options]
        self.chosen = [0] * len(options)
        self._held = Counter(lemma for word in self.options for lemma in word[0])

    def gain(self, word: int, option: int) -> float:
        """What an option for this word adds to the options chosen for the others."""
        own = self.options[word][self.chosen[word]]
        shared = (x for x in self.options[word][option] if self._held[x] > (x in own))
        return sum(self._weights[lemma] for lemma in shared)

    def choose(self, word: int, option: int) -> None:
        """Change one word's option."""
        self._held.subtract(self.options[word][self.chosen[word]])
        self._held.update(self.options[word][option])
        self.chosen[word] = option


def anneal(state: Configuration, chance: random.Random) -> None:
    """Leave `state` at the best configuration met on a walk that takes ever fewer bad steps."""
    moves = [
        (word, option)
        for word, options in enumerate(state.options)
        if len(options) > 1 and any(options)
        for option in range(len(options))
    ]
    steps = _STEPS_PER_SENSE * len(moves)
    score, best_score, best = 0.0, 0.0, list(state.chosen)
    for step in range(steps):
        temperature = _HOT * (_COLD / _HOT) ** (step / steps)
        word, option = chance.choice(moves)
        change = state.gain(word, option) - state.gain(word, state.chosen[word])
        if change >= 0 or chance.random() < math.exp(change / temperature):
            state.choose(word, option)
            score += change
            if score > best_score:
                best_score, best = score, list(state.chosen)
    for word, option in enumerate(best):
        state.choose(word, option)


class Annealing(Lesk):
    """Each sense against the senses that annealing settles on for the rest of the sentence."""

    _last: tuple[Sentence, dict[str, int], Configuration] | None = None

    def scores(self, target: Occurrence, senses: Sequence[str]) -> Sequence[float]:
        if self._last is None or self._last[0] is not target.sentence:
            self._last = (target.sentence, *self._settled(target.sentence))
        _, places, state = self._last
        word = places.get(f"{target.word.lemma} {target.word.pos}")
        if word is None:
            return [0.0] * len(senses)
        return [state.gain(word, option) for option in range(len(senses))]

    def _settled(self, sentence: Sentence) -> tuple[dict[str, int], Configuration]:
        """A repeated word has one place, or it would overlap with itself."""
        words = {f"{o.word.lemma} {o.word.pos}": o.word for o in content_words(sentence)}
        options = [self.entries(word) for word in words.values()]
        state = Configuration(options, self.signatures.rarity)
        anneal(state, random.Random(sentence.text))
        return {name: place for place, name in enumerate(words)}, state
