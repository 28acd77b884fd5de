"""Noun phrases in a dependency tree: from a head to its words, and back."""

from collections.abc import Collection
from functools import cached_property

from anlam.corpus.document import Node
from anlam.corpus.sentence import Sentence

NOMINAL = ("noun", "propn", "pron")
CONJUNCT = frozenset({"conj", "coord", "coordination"})

# Dependents that are no part of their head's phrase: UD's labels, then KorKor's and the treebank's.
_OUTSIDE = CONJUNCT | {
    *("advcl", "appos", "aux", "cc", "cop", "csubj", "discourse", "dislocated", "expl", "list"),
    *("mark", "nsubj", "obl", "orphan", "parataxis", "punct", "reparandum", "vocative"),
    *("append", "subj", "subject"),
}
_NOT_AT_AN_EDGE = ("adp", "cconj", "punct", "sconj")


def main_label(label: str) -> str:
    """A dependency label without its subtype: nsubj for nsubj:pass."""
    return label.partition(":")[0]


def argument_role(label: str) -> str:
    """The role that a dependency label gives a pronoun: subject, object, owner or other."""
    if "subj" in label:
        return "subject"
    if "poss" in label or label in ("nmod", "nmod:att", "det"):
        return "owner"
    return "object" if main_label(label) in ("obj", "dobj", "object") else "other"


class Tree:
    """The dependency tree of a sentence. Words are known by their positions."""

    def __init__(self, sentence: Sentence) -> None:
        self.words = sentence.words

    @cached_property
    def dependents(self) -> list[list[int]]:
        """The dependents of the word at each position."""
        found: list[list[int]] = [[] for _ in range(len(self.words) + 1)]
        for position, word in enumerate(self.words, 1):
            found[word.head or 0].append(position)
        return found

    def phrase(self, head: int, *, conjuncts: bool = False) -> tuple[Node, Node]:
        """The first and last node of the phrase of `head`, with or without its `conjuncts`."""
        outside = _OUTSIDE - CONJUNCT if conjuncts else _OUTSIDE
        inside = {head}
        waiting = [
            dependent
            for dependent in self.dependents[head]
            if main_label(self.words[dependent - 1].relation) not in outside
        ]
        while waiting:
            if (position := waiting.pop()) not in inside:
                inside.add(position)
                waiting += self.dependents[position]
        edges = [p for p in inside if p == head or self.words[p - 1].pos not in _NOT_AT_AN_EDGE]
        return (min(edges), 0), (max(edges), 0)

    def head(self, positions: Collection[int]) -> int:
        """The head of a phrase: of its words that hang outside it, the one with most inside it.

        Where that does not tell, as without syntax, it is the last noun or pronoun.
        """
        inside = set(positions)

        def merit(position: int) -> tuple[bool, bool, int, bool, int]:
            word = self.words[position - 1]
            under = len(inside.intersection(self.dependents[position]))
            return (
                word.pos != "punct",
                word.head not in inside,
                under,
                word.pos in NOMINAL,
                position,
            )

        return max(inside, key=merit)
