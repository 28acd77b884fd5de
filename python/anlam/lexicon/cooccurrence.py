"""Which words occur near which, and how much more often than by chance, as sparse tables."""

from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix

# Raising the contexts' counts to this power curbs PMI's liking for rare contexts.
_SMOOTHING = 0.75
_GAP = -1


@dataclass(frozen=True)
class Cooccurrences:
    """`words[i]` occurs `counts[i]` times, and `before[i, j]` times shortly before `words[j]`."""

    words: list[str]
    counts: NDArray[np.intp]
    before: Any


def cooccurrences(passages: Iterable[Sequence[str]], window: int) -> Cooccurrences:
    """Count the pairs of words that are at most `window` places apart in one passage."""
    numbers: dict[str, int] = {}
    stream = array("i")
    for passage in passages:
        stream.extend([numbers.setdefault(word, len(numbers)) for word in passage])
        stream.extend([_GAP] * window)
    text = np.asarray(stream)
    before = csr_matrix((len(numbers), len(numbers)), dtype=np.int32)
    for distance in range(1, window + 1):
        left, right = text[:-distance], text[distance:]
        inside = (left != _GAP) & (right != _GAP)
        ones = np.ones(inside.sum(), np.int32)
        before += csr_matrix((ones, (left[inside], right[inside])), shape=before.shape)
    return Cooccurrences(list(numbers), np.bincount(text[text != _GAP]), before)


def ppmi(counts: Any) -> Any:
    """Return the PPMI of a sparse table of counts, whose rows are words and columns contexts."""
    cells = counts.tocoo()
    words = np.asarray(counts.sum(axis=1)).ravel()
    contexts = np.asarray(counts.sum(axis=0)).ravel() ** _SMOOTHING
    pmi = np.log(cells.data / words[cells.row] * contexts.sum() / contexts[cells.col])
    kept = pmi > 0
    return csr_matrix((pmi[kept], (cells.row[kept], cells.col[kept])), shape=counts.shape)
