"""Language models by interpolated, modified Kneser-Ney, as one automaton that compiled code reads.

nltk's Kneser-Ney walks its counts in Python at each query, and the decoder makes millions of them.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from math import log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Gram = tuple[int, ...]
START, END, UNKNOWN = range(3)
"""The first symbols of each model, counted from its base."""


class Automaton(NamedTuple):
    """A state is a history, and state 0 the empty one. Its arcs are sorted by their symbols."""

    first_arc: NDArray[np.int32]
    shorter: NDArray[np.int32]  # the state to back off to
    backoff: NDArray[np.float32]
    symbol: NDArray[np.int32]
    log_chance: NDArray[np.float32]
    following: NDArray[np.int32]


class Estimates(NamedTuple):
    """The chance of each n-gram's last symbol, and what each history leaves to a shorter one."""

    chances: dict[Gram, float]
    backoffs: dict[Gram, float]


def kneser_ney(sentences: Iterable[Sequence[int]], order: int, base: int = 0) -> Estimates:
    """Estimate a model whose symbols start at `base`, with START, END and UNKNOWN."""
    counts: list[Counter[Gram]] = [Counter() for _ in range(order + 1)]
    for sentence in sentences:
        symbols = (base + START, *sentence, base + END)
        counts[order].update(symbols[n : n + order] for n in range(len(symbols) - order + 1))
        for n in range(2, min(order, len(symbols) + 1)):
            counts[n][symbols[:n]] += 1
    for n in range(order, 1, -1):  # a shorter n-gram counts the symbols that it follows
        counts[n - 1].update(gram[1:] for gram in counts[n])
    uniform = 1 / (len(counts[1]) + 1)
    chances: dict[Gram, float] = {(): uniform}
    backoffs: dict[Gram, float] = {}
    for grams in counts[1:]:
        discounts = _discounts(grams)
        totals: defaultdict[Gram, float] = defaultdict(float)
        spared: defaultdict[Gram, float] = defaultdict(float)
        for gram, count in grams.items():
            totals[gram[:-1]] += count
            spared[gram[:-1]] += discounts[min(count, 3)]
        for gram, count in grams.items():
            history = gram[:-1]
            own = count - discounts[min(count, 3)]
            chances[gram] = (own + spared[history] * chances[gram[1:]]) / totals[history]
        backoffs.update((history, spared[history] / total) for history, total in totals.items())
    del chances[()]
    chances[base + UNKNOWN,] = backoffs.pop(()) * uniform
    chances[base + START,] = 1.0  # never predicted: this arc leads to a sentence's first state
    return Estimates(chances, backoffs)


def _discounts(grams: Counter[Gram]) -> list[float]:
    """Chen and Goodman's discounts for counts of 0, 1, 2 and more, kept sane on little text."""
    having = Counter(grams.values())
    n = [max(having[count], 1) for count in range(5)]
    y = n[1] / (n[1] + 2 * n[2])
    return [0, *(min(max(k - (k + 1) * y * n[k + 1] / n[k], 0.1), k - 0.05) for k in (1, 2, 3))]


def automaton(models: Sequence[Estimates]) -> Automaton:
    """One automaton for models that have no symbol in common."""
    backoffs: dict[Gram, float] = {(): 1.0}
    for model in models:
        backoffs |= model.backoffs
    states = {history: number for number, history in enumerate(backoffs)}

    def state(gram: Gram) -> int:
        while gram not in states:
            gram = gram[1:]
        return states[gram]

    grams = [gram for model in models for gram in model.chances]
    origins = np.array([states[gram[:-1]] for gram in grams])
    symbols = np.array([gram[-1] for gram in grams], dtype=np.int32)
    chances = np.array([chance for model in models for chance in model.chances.values()])
    order = np.lexsort((symbols, origins))
    return Automaton(
        np.searchsorted(origins[order], np.arange(len(states) + 1)).astype(np.int32),
        np.array([states[history[1:]] for history in states], dtype=np.int32),
        np.array([log(backoff) for backoff in backoffs.values()], dtype=np.float32),
        symbols[order],
        np.log(chances[order]).astype(np.float32),
        np.array([state(gram) for gram in grams], dtype=np.int32)[order],
    )
