"""The beam search, compiled by Numba.

A hypothesis has translated some of the source. Those that cover as many units form a stack. Each
stack is filled by guessing the score of every extension of the earlier ones, scoring the best
guesses in full, and keeping a beam of those that differ.
"""

from collections.abc import Callable
from typing import NamedTuple, TypeVar, cast

import numpy as np
from numba import njit
from numpy.typing import NDArray

from anlam.mt.fluency import UNSEEN, VIEWS
from anlam.mt.ngrams import END, START, Automaton
from anlam.mt.phrases import JUMP, MONOTONE, SWAP

LONGEST = 60
"""The most units of one search, whose coverage is the bits of an integer."""

FEATURES = (
    *(f"fluency of {view}" for view in VIEWS),
    *(f"{kind} {side}" for side in ("before", "after") for kind in ("monotone", "swap", "jump")),
    *("distance", "order", "succession"),
)
"""The features that depend on a phrase's neighbours. Those of the phrase alone come after them."""
_MODELS = len(VIEWS)
_BEFORE, _AFTER = _MODELS, _MODELS + 3
_DISTANCE, _ORDER, _SUCCESSION, _OWN = range(_MODELS + 6, _MODELS + 10)
# The columns of a hypothesis, which end with its state in each language model.
PARENT, OPTION, _COVERED, _TEXT, _STATE = range(5)
_TRIED = 12

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
F = TypeVar("F", bound=Callable[..., object])


def _compiled(function: F) -> F:
    return cast("F", njit(cache=True, nogil=True)(function))


class Options(NamedTuple):
    """The translations of a sentence's phrases. Those of one span are together."""

    spans: Integers  # for each span: its start and end, and those of its options
    places: Integers  # for each option: start, end, and the units first and last in the target
    offsets: Integers  # where each option's symbols start
    symbols: Integers  # for each target unit: a symbol in each language model
    features: Floats
    orientations: Floats
    precedence: Floats
    succession: Floats


@_compiled
def step(ngrams: Automaton, state: int, symbol: int) -> tuple[float, int]:
    """The log chance of a symbol in a state, and the state that follows."""
    total = 0.0
    while True:
        low, high = ngrams.first_arc[state], ngrams.first_arc[state + 1]
        end = high
        while low < high:
            middle = (low + high) >> 1
            if ngrams.symbol[middle] < symbol:
                low = middle + 1
            else:
                high = middle
        if low < end and ngrams.symbol[low] == symbol:
            return total + ngrams.log_chance[low], np.int64(ngrams.following[low])  # type: ignore[return-value]
        if state == 0:
            return total, 0
        total += ngrams.backoff[state]
        state = np.int64(ngrams.shorter[state])  # type: ignore[assignment]


@_compiled
def sentence_chance(ngrams: Automaton, base: int, symbols: Integers) -> float:
    """The log chance of a whole sentence, by the model whose symbols start at `base`."""
    total, state = step(ngrams, np.int64(0), base + START)  # type: ignore[arg-type]
    for symbol in symbols:
        chance, state = step(ngrams, state, symbol)
        total += chance
    return total + step(ngrams, state, base + END)[0]


@_compiled
def _read(ngrams: Automaton, symbols: Integers, model: int, state: int) -> tuple[float, int]:
    total = 0.0
    for unit in range(len(symbols)):
        if symbols[unit, model] != UNSEEN:
            chance, state = step(ngrams, state, symbols[unit, model])
            total += chance
    return total, state


@_compiled
def _guesses(ngrams: Automaton, options: Options, weights: Floats, n: int) -> tuple[Floats, Floats]:
    """Each option's score out of context, and the best that each stretch of the source can get."""
    guesses = np.zeros(len(options.places))
    best = np.full((n + 1, n + 1), -1e9)
    for option in range(len(guesses)):
        for k in range(options.features.shape[1]):
            guesses[option] += weights[_OWN + k] * options.features[option, k]
        symbols = options.symbols[options.offsets[option] : options.offsets[option + 1]]
        for model in range(_MODELS):
            guesses[option] += weights[model] * _read(ngrams, symbols, model, np.int64(0))[0]  # type: ignore[arg-type]
        start, end = options.places[option, 0], options.places[option, 1]
        best[start, end] = max(best[start, end], guesses[option])
    for start in range(n - 1, -1, -1):
        for end in range(start + 2, n + 1):
            for cut in range(start + 1, end):
                best[start, end] = max(best[start, end], best[start, cut] + best[cut, end])
    return guesses, best


@_compiled
def _outlook(
    best: Floats, precedence: Floats, covered: int, start: int, end: int
) -> tuple[float, float]:
    """The best score of what is not covered, and the cost of putting a span before all that."""
    n = len(precedence)
    future, order, gap = 0.0, 0.0, 0
    for k in range(n + 1):
        if k == n or covered >> k & 1:
            future += best[gap, k] if gap < k else 0.0
            gap = k + 1
        else:
            for unit in range(start, end):
                order += precedence[unit, k]
    return future, order


@_compiled
def search(
    ngrams: Automaton, bases: Integers, options: Options, weights: Floats, beam: int, reach: int
) -> tuple[Integers, Floats, int]:
    """All the hypotheses kept, their features, and where the complete ones start, best first.

    No phrase starts more than `reach` units after the first that is still untranslated.
    """
    spans, places, orientations = options.spans, options.places, options.orientations
    n, width, tried = len(options.precedence), _OWN + options.features.shape[1], _TRIED * beam
    guesses, best = _guesses(ngrams, options, weights, n)
    # The rows after `spare` hold one stack's extensions until the best of them are chosen.
    spare = n * beam + 1
    rows = np.zeros((spare + tried, _STATE + _MODELS), dtype=np.int64)
    values, scores = np.zeros((spare + tried, width)), np.zeros(spare + tried)
    rows[0, OPTION] = -1
    for model in range(_MODELS):
        rows[0, _STATE + model] = step(ngrams, np.int64(0), bases[model] + START)[1]  # type: ignore[arg-type]
    stacks = np.ones(n + 2, dtype=np.int64)
    stacks[0] = 0
    room = beam * len(places)
    moves, outlooks, hopes = np.empty((room, 3), np.int64), np.empty((room, 2)), np.empty(room)
    for size in range(1, n + 1):
        count = 0
        for span in range(len(spans)):
            start, end = spans[span, 0], spans[span, 1]
            if end - start > size:
                continue
            bits = (1 << end) - (1 << start)
            needed = (1 << max(start - reach, 0)) - 1
            for parent in range(stacks[size - end + start], stacks[size - end + start + 1]):
                covered, last = rows[parent, _COVERED], rows[parent, OPTION]
                if covered & bits or covered & needed != needed:
                    continue
                future, order = _outlook(best, options.precedence, covered | bits, start, end)
                left, right = (places[last, 0], places[last, 1]) if parent else (-1, 0)
                turn = MONOTONE if start == right else SWAP if end == left else JUMP
                hope = scores[parent] + future + weights[_ORDER] * order
                hope += weights[_DISTANCE] * abs(start - right)
                hope += weights[_AFTER + turn] * orientations[last, 3 + turn] if parent else 0.0
                tail = places[last, 3] if parent else n
                for option in range(spans[span, 2], spans[span, 3]):
                    hopes[count] = -(
                        hope
                        + guesses[option]
                        + weights[_BEFORE + turn] * orientations[option, turn]
                        + weights[_SUCCESSION] * options.succession[tail, places[option, 2]]
                    )
                    moves[count, 0], moves[count, 1], moves[count, 2] = parent, option, turn
                    outlooks[count, 0], outlooks[count, 1] = future, order
                    count += 1
        limit = _smallest(hopes[:count], tried)
        ranks, row = np.empty(tried), spare
        for move in range(count):
            if hopes[move] <= limit and row < spare + tried:
                _extend(ngrams, bases, options, rows, values, row, moves[move], size == n)
                values[row, _ORDER] += outlooks[move, 1]
                scores[row] = 0.0
                for k in range(width):
                    scores[row] += weights[k] * values[row, k]
                ranks[row - spare] = -scores[row] - outlooks[move, 0]
                row += 1
        kept, seen = stacks[size], {np.int64(-1)}
        best_first = np.argsort(ranks[: row - spare]) + spare
        for row in best_first:
            key = rows[row, _TEXT] * 8191 + rows[row, _COVERED]
            key = key * 67 + (places[rows[row, OPTION], 3] if size < n else 0)
            if key not in seen and kept < stacks[size] + beam:
                seen.add(key)
                for k in range(rows.shape[1]):
                    rows[kept, k] = rows[row, k]
                for k in range(width):
                    values[kept, k] = values[row, k]
                scores[kept] = scores[row]
                kept += 1
        stacks[size + 1] = kept
    return rows[: stacks[n + 1]], values[: stacks[n + 1]], stacks[n]


@_compiled
def _smallest(numbers: Floats, count: int) -> float:
    """A limit that about `count` of the numbers are within, and no more unless they are equal."""
    low, high = np.inf, -np.inf
    for number in numbers:
        low, high = min(low, number), max(high, number)
    for _ in range(40 if len(numbers) > count else 0):
        middle, within = (low + high) / 2, 0
        for number in numbers:
            within += number <= middle
        low, high = (low, middle) if within > count else (middle, high)
        if 0.9 * count <= within <= count:
            break
    return low if len(numbers) > count else high


@_compiled
def _extend(
    ngrams: Automaton,
    bases: Integers,
    options: Options,
    rows: Integers,
    values: Floats,
    row: int,
    move: Integers,
    complete: bool,
) -> None:
    """Fill a row with the hypothesis that a move makes: a parent, an option and its orientation."""
    parent, option, turn = move[0], move[1], move[2]
    places, last, n = options.places, rows[parent, OPTION], len(options.precedence)
    start, end = places[option, 0], places[option, 1]
    for k in range(values.shape[1]):
        values[row, k] = values[parent, k] + (
            options.features[option, k - _OWN] if k >= _OWN else 0
        )
    values[row, _BEFORE + turn] += options.orientations[option, turn]
    if parent:
        values[row, _AFTER + turn] += options.orientations[last, 3 + turn]
    values[row, _DISTANCE] += abs(start - (places[last, 1] if parent else 0))
    values[row, _SUCCESSION] += options.succession[
        places[last, 3] if parent else n, places[option, 2]
    ]
    symbols = options.symbols[options.offsets[option] : options.offsets[option + 1]]
    for model in range(_MODELS):
        chance, state = _read(ngrams, symbols, model, rows[parent, _STATE + model])
        values[row, model] += chance + (
            step(ngrams, state, bases[model] + END)[0] if complete else 0
        )
        rows[row, _STATE + model] = state
    text = rows[parent, _TEXT]
    for unit in range(len(symbols)):
        text = text * 1_000_003 + symbols[unit, 0] + 1
    rows[row, PARENT], rows[row, OPTION], rows[row, _TEXT] = parent, option, text
    rows[row, _COVERED] = rows[parent, _COVERED] | ((1 << end) - (1 << start))
