"""The candidate translations of a sentence's units, each with its features."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from anlam.corpus.suffixes import is_suffix
from anlam.mt import phrases, search
from anlam.mt.fluency import WORDS, Fluency
from anlam.mt.groups import JOINT
from anlam.mt.ordering import Ordering
from anlam.mt.phrases import PhraseTable
from anlam.mt.search import OPTION, PARENT, Floats, Options
from anlam.mt.settings import Settings
from anlam.mt.tokens import Tokens
from anlam.mt.units import Units

FEATURES = (
    *search.FEATURES,
    *phrases.SCORES,
    *("phrases", "units", "roots", "copies"),
    *("fluency of words", "new words", "dropped suffixes"),
)
_EVEN = [-1.1] * 6


@dataclass(frozen=True)
class Phrase:
    """Source units from position `start`, and the units that they were translated as."""

    start: int
    source: tuple[str, ...]
    target: tuple[str, ...]
    copied: bool


@dataclass(frozen=True)
class Candidates:
    """Translations as phrases and as words, with a row of FEATURES for each."""

    phrases: list[list[Phrase]]
    words: list[list[str]]
    features: Floats


@dataclass(frozen=True)
class Decoder:
    """All of a model but its weights."""

    units: Units
    table: PhraseTable
    fluency: Fluency
    ordering: Ordering
    settings: Settings

    @cached_property
    def _index(self) -> dict[str, int]:
        return {source: number for number, source in enumerate(self.table.sources)}

    def candidates(self, source: Tokens, weights: Floats) -> Candidates:
        """The best translations of 1 to `search.LONGEST` units."""
        choices, options = self._options(source)
        ngrams, bases = self.fluency.ngrams, np.array(self.fluency.bases, dtype=np.int64)
        rows, values, first = search.search(
            ngrams, bases, options, weights, self.settings.beam, self.settings.reach
        )
        parents, chosen = rows[:, PARENT].tolist(), rows[:, OPTION].tolist()
        paths, texts, extras = [], [], []
        for row in range(first, len(rows)):
            path: list[Phrase] = []
            while row:
                path.insert(0, choices[chosen[row]])
                row = parents[row]
            words, dropped = self.units.words([unit for phrase in path for unit in phrase.target])
            symbols = np.array(self.fluency.word_symbols(words), dtype=np.int64)
            chance = search.sentence_chance(ngrams, bases[WORDS], symbols)
            paths.append(path)
            texts.append(words)
            extras.append((chance, sum(word not in self.fluency.words for word in words), dropped))
        return Candidates(paths, texts, np.hstack([values[first:], np.array(extras)]))

    def _options(self, source: Tokens) -> tuple[list[Phrase], Options]:
        table, choices, spans, rows = self.table, list[Phrase](), [], list[int]()
        for start in range(len(source)):
            for end in range(start + 1, min(start + self.settings.phrase_length, len(source)) + 1):
                units, before = tuple(source[start:end]), len(choices)
                number = self._index.get(" ".join(units))
                if number is not None:
                    found = range(table.starts[number], table.starts[number + 1])
                    rows += found
                    targets = (tuple(table.targets[row].split(" ")) for row in found)
                    choices += (Phrase(start, units, target, False) for target in targets)
                elif len(units) == 1:
                    # An unknown word is copied; an inflection or a group has nothing to copy.
                    silent = is_suffix(units[0]) or JOINT in units[0]
                    rows.append(-1)
                    choices.append(Phrase(start, units, () if silent else units, True))
                if len(choices) > before:
                    spans.append((start, end, before, len(choices)))
        known = np.array(rows)[:, None] >= 0
        counts = [
            (1, len(c.target), sum(not is_suffix(unit) for unit in c.target), c.copied)
            for c in choices
        ]
        bounds = np.array([(c.start, c.start + len(c.source)) for c in choices])
        symbols = [self.fluency.symbols(unit) for choice in choices for unit in choice.target]
        return choices, Options(
            np.array(spans, dtype=np.int64),
            np.hstack([bounds, bounds[:, :1] + table.edges[rows] * known]),
            np.cumsum([0, *(len(choice.target) for choice in choices)]),
            np.array(symbols, dtype=np.int64).reshape(-1, WORDS),
            np.hstack([table.scores[rows] * known, np.array(counts, dtype=np.float64)]),
            np.where(known, table.orientations[rows], _EVEN),
            *self.ordering.scores(source),
        )
