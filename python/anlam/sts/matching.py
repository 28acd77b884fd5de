"""From the similarities of two texts' words to the word pairs that make up their score."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from anlam.lexicon.measures import Matrix

# A row, a column, and the part of the score that the pair stands for if its words are equal.
Link = tuple[int, int, float]


@dataclass(frozen=True, slots=True)
class Match:
    """A word of each text, their `similarity`, and the `share` of the score that they give."""

    first: str
    second: str
    similarity: float
    share: float


@dataclass(frozen=True, slots=True)
class Comparison:
    """The word pairs of two texts, greatest share first."""

    matches: Sequence[Match]

    @property
    def score(self) -> float:
        """The sum of the shares, from 0 to 1."""
        return min(sum((match.share for match in self.matches), 0.0), 1.0)

    def __str__(self) -> str:
        rows = (
            f"  {m.share:.4f}  {m.first} ~ {m.second} ({m.similarity:.2f})" for m in self.matches
        )
        return "\n".join((f"{self.score:.4f}", *rows))


def one_to_one(similarities: Matrix, rows: Matrix, columns: Matrix) -> list[Link]:
    """Take the greatest entry and strike its row and column, until none is positive.

    `rows` and `columns` are the words' weights, which add up to 1 in each text. If they are
    equal, a link stands for (1/m + 1/n) / 2, which is Islam and Inkpen's (m + n) / 2mn.
    """
    left, links = similarities.copy(), []
    while left.max() > 0:
        row, column = divmod(int(left.argmax()), len(columns))
        links.append((row, column, float(rows[row] + columns[column]) / 2))
        left[row, :] = left[:, column] = 0
    return links


def best_partners(similarities: Matrix, rows: Matrix, columns: Matrix) -> list[Link]:
    """Link each word of either text to its likest in the other, which may serve several."""
    weights: dict[tuple[int, int], float] = defaultdict(float)
    for row, column in enumerate(np.argmax(similarities, axis=1).tolist()):
        weights[row, column] += float(rows[row]) / 2
    for column, row in enumerate(np.argmax(similarities, axis=0).tolist()):
        weights[row, column] += float(columns[column]) / 2
    return [(*cell, weight) for cell, weight in weights.items() if similarities[cell] > 0]
