"""Frequent neighbours joined into one unit, in two rounds of counting bigrams."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from itertools import pairwise

from anlam.mt.tokens import Tokens

JOINT = "\u00a0"  # no token holds a space of any kind
_ROUNDS = 2
_LEAST_COUNT = 20
_LEAST_SHARE = 0.3


def frequent_pairs(sentences: Sequence[Tokens], may_join: Callable[[str], bool]) -> list[list[str]]:
    """For each round, the pairs that are frequent and make up much of one member's uses."""
    rounds = []
    for _ in range(_ROUNDS):
        units = Counter(unit for sentence in sentences for unit in sentence)
        free = {unit for unit in units if all(map(may_join, unit.split(JOINT)))}
        pairs = Counter(pair for sentence in sentences for pair in pairwise(sentence))
        chosen = {
            f"{left}{JOINT}{right}"
            for (left, right), count in pairs.items()
            if left in free
            and right in free
            and count >= max(_LEAST_COUNT, _LEAST_SHARE * min(units[left], units[right]))
        }
        rounds.append(sorted(chosen))
        sentences = [grouped(sentence, [chosen]) for sentence in sentences]
    return rounds


def grouped(units: Tokens, rounds: Sequence[Collection[str]]) -> list[str]:
    """The units with each round's pairs joined, from left to right."""
    result = list(units)
    for pairs in rounds:
        rest, result = result[::-1], []
        while rest:
            unit = rest.pop()
            if rest and f"{unit}{JOINT}{rest[-1]}" in pairs:
                unit = f"{unit}{JOINT}{rest.pop()}"
            result.append(unit)
    return result


def ungrouped(units: Tokens) -> list[str]:
    """The members of the groups."""
    return [member for unit in units for member in unit.split(JOINT)]
