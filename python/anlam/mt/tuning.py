"""Weights that raise the BLEU of real words on the dev pairs.

Each round translates them and adds the candidates to a pool. The weights then maximise the BLEU
that is expected when a candidate is drawn by its score (Smith and Eisner's minimum risk), which
is smooth, and steadier on a few hundred sentences than a line search on BLEU itself.
"""

from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np
from joblib import Parallel, delayed

from anlam.mt.decoder import FEATURES, Decoder
from anlam.mt.search import Floats
from anlam.mt.tokens import Tokens, capitalised

_START = {"fluency of units": 0.5, "fluency of roots": 0.15, "fluency of endings": 0.15}
_START |= {"target given source": 0.4, "source given target": 0.3, "lexical": 0.2}
_START |= {"inverse lexical": 0.3, "rarity": -0.2, "units": 0.7, "roots": 0.7, "copies": -1.0}
_START |= {"distance": 0.0, "order": 0.3, "succession": 0.3, "phrases": 0.2}
_START |= {"fluency of words": 0.1, "new words": -0.2, "dropped suffixes": -2.0}
FIRST_WEIGHTS = np.array([_START.get(name, 0.2) for name in FEATURES])
_ORDERS = 4
_STIFFNESS = 0.004


def tuned(
    decoder: Decoder,
    sources: Sequence[Tokens],
    references: Sequence[Tokens],
    jobs: int,
    progress: Callable[[], None],
) -> Floats:
    """The weights for source units whose translations should be these tokens."""
    weights = FIRST_WEIGHTS
    wanted = [_ngrams(reference) for reference in references]
    pools: list[dict[bytes, list[int]]] = [{} for _ in sources]
    counted: list[dict[tuple[str, ...], list[int]]] = [{} for _ in sources]
    for _ in range(decoder.settings.rounds if sources else 0):
        workers = Parallel(jobs, prefer="threads", return_as="generator")
        found = workers(delayed(decoder.candidates)(source, weights) for source in sources)
        for candidates, pool, known, grams in zip(found, pools, counted, wanted, strict=True):
            for words, row in zip(map(tuple, candidates.words), candidates.features, strict=True):
                if words not in known:
                    known[words] = _matches(capitalised(words), grams)
                pool[row.astype(np.float32).tobytes()] = known[words]
        weights = _fitted(pools, sum(map(len, references)), weights)
        progress()
    return weights


def _ngrams(words: Tokens) -> Counter[tuple[str, ...]]:
    from sacrebleu.metrics.helpers import extract_all_word_ngrams

    return Counter(extract_all_word_ngrams(" ".join(words), 1, _ORDERS)[0])


def _matches(words: Tokens, wanted: Counter[tuple[str, ...]]) -> list[int]:
    """For each length, the n-grams that are right; then, for each, how many there are."""
    right = [0] * _ORDERS
    for gram, count in (wanted & _ngrams(words)).items():
        right[len(gram) - 1] += count
    return [*right, *(max(len(words) - n, 0) for n in range(_ORDERS))]


def _fitted(pools: Sequence[dict[bytes, list[int]]], length: int, weights: Floats) -> Floats:
    from scipy.optimize import minimize

    rows = np.frombuffer(b"".join(row for pool in pools for row in pool), dtype=np.float32)
    features = rows.reshape(-1, len(FEATURES)).astype(np.float64)
    counts = np.array([count for pool in pools for count in pool.values()], dtype=np.float64)
    sizes = [len(pool) for pool in pools]
    starts = np.cumsum([0, *sizes[:-1]])
    # Few sentences should move the weights little.
    stiffness = _STIFFNESS * max(1, 500 / len(pools))

    def loss(weights: Floats) -> tuple[float, Floats]:
        scores = features @ weights
        chances = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), sizes))
        chances /= np.repeat(np.add.reduceat(chances, starts), sizes)
        expected = chances @ counts + 1
        signs = np.repeat([1 / _ORDERS, -1 / _ORDERS], _ORDERS)
        log_bleu, slopes = signs @ np.log(expected), signs / expected
        if expected[_ORDERS] < length:  # the brevity penalty
            log_bleu += 1 - length / expected[_ORDERS]
            slopes[_ORDERS] += length / expected[_ORDERS] ** 2
        gains = counts @ slopes
        gains -= np.repeat(np.add.reduceat(chances * gains, starts), sizes)
        moved = weights - FIRST_WEIGHTS
        gradient = 2 * stiffness * moved - (chances * gains) @ features
        return stiffness * moved @ moved - log_bleu, gradient

    return np.asarray(
        minimize(loss, weights, jac=True, method="L-BFGS-B", options={"maxiter": 50}).x
    )
