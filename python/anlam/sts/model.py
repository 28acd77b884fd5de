"""A similarity model: a language, word measures, and a way to match words."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice

from anlam.errors import InputError
from anlam.lexicon.language import Language, Text
from anlam.lexicon.measures import WordMeasure
from anlam.sts.matching import Comparison
from anlam.sts.methods import PRESETS, Method

_PAIRS_AT_ONCE = 256


def preset_method(preset: str, rarity: bool | None) -> Method:
    """The method of a preset, with its own choice of weights unless `rarity` is given."""
    if preset not in PRESETS:
        raise InputError(f"there is no preset {preset!r}; choose from {', '.join(PRESETS)}")
    return PRESETS[preset] if rarity is None else replace(PRESETS[preset], rarity=rarity)


@dataclass(frozen=True)
class SimilarityModel:
    """Scores pairs of texts from 0 to 1. `measures` are by name, and may be your own."""

    language: Language
    measures: Mapping[str, WordMeasure]
    preset: str = "default"
    rarity: bool | None = None

    def compare(self, first: str, second: str) -> Comparison:
        """The score of two texts, with the word pairs that make it up."""
        return next(self.comparisons([(first, second)]))

    def scores(self, pairs: Iterable[tuple[str, str]]) -> list[float]:
        """The score of each pair of texts."""
        return [comparison.score for comparison in self.comparisons(pairs)]

    def comparisons(self, pairs: Iterable[tuple[str, str]]) -> Iterator[Comparison]:
        """As `compare` for each pair, but faster."""
        method, waiting = preset_method(self.preset, self.rarity), iter(pairs)
        while batch := list(islice(waiting, _PAIRS_AT_ONCE)):
            texts = [(self._read(one, method), self._read(other, method)) for one, other in batch]
            found = {name: measure.matrices(texts) for name, measure in self.measures.items()}
            for index, (one, other) in enumerate(texts):
                yield method.compare(one, other, {name: found[name][index] for name in found})

    def _read(self, text: str, method: Method) -> Text:
        read = self.language.read(text, stop_frequency=method.stop_frequency)
        # "It is" has nothing but its stop words to be compared by.
        return read if read.tokens else self.language.read(text)
