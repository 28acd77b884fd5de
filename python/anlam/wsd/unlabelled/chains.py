"""Hirst and St-Onge's relatedness: a short path of any relations, that seldom turns."""

from collections.abc import Mapping
from functools import lru_cache

from anlam.lexicon import SenseEntry

_C = 8
_LONGEST = 5
# Their strong relation: the same synset, or one horizontal link.
_STRONG = 2 * _C
# The allowed sequences of directions: up, down and horizontal.
_SHAPES = frozenset(("U", "UD", "UH", "UHD", "D", "DH", "HD", "H"))
_STARTS = {
    "U": ("hypernym", "instance_hypernym", "holo"),
    "D": ("hyponym", "instance_hyponym", "mero", "causes", "entails"),
    "H": ("antonym", "also", "attribute", "similar", "pertainym"),
}
_OPPOSITE = {"U": "D", "D": "U", "H": "H"}

# The fewest links that reach each synset, for each sequence of directions.
Reach = dict[str, dict[str, int]]


class Chains:
    """The links among `entries`, each usable from both ends."""

    def __init__(self, entries: Mapping[str, SenseEntry]) -> None:
        self._links: dict[str, set[tuple[str, str]]] = {}
        relations = {relation for entry in entries.values() for relation, _ in entry.links}
        ways = {r: way for r in relations for way in _STARTS if r.startswith(_STARTS[way])}
        for sense, entry in entries.items():
            for relation, other in entry.links:
                if way := ways.get(relation):
                    self._links.setdefault(sense, set()).add((way, other))
                    self._links.setdefault(other, set()).add((_OPPOSITE[way], sense))
        self._reach = lru_cache(maxsize=4096)(self._walk)

    def relatedness(self, one: str, other: str) -> float:
        """16 for a strong relation; else 8 less the links and turns of the best path; else 0."""
        if one == other or ("H", other) in self._links.get(one, ()):
            return _STRONG
        # Walking down fans out, so the part of a path that goes down is walked up from its end.
        forward, backward = self._reach(one, True), self._reach(other, False)
        best = 0
        for middle in forward.keys() & backward.keys():
            for first, before in forward[middle].items():
                for last, after in backward[middle].items():
                    shape = _joined(first, "".join(_OPPOSITE[way] for way in reversed(last)))
                    if shape in _SHAPES and before + after <= _LONGEST:
                        best = max(best, _C - before - after - (len(shape) - 1))
        return best

    def _walk(self, start: str, forward: bool) -> Reach:
        shapes = ("U", "H", "UH") if forward else ("U", "H", "HU")
        reach: Reach = {start: {"": 0}}
        level = [(start, "")]
        for length in range(1, _LONGEST + 1):
            steps = {
                (other, _joined(shape, way))
                for sense, shape in level
                for way, other in self._links.get(sense, ())
            }
            level = [(s, to) for s, to in steps if to in shapes and to not in reach.get(s, ())]
            for sense, shape in level:
                reach.setdefault(sense, {})[shape] = length
        return reach


def _joined(first: str, second: str) -> str:
    return first + second.removeprefix(first[-1:])
