"""A taxonomy of words and classes, whether from a wordnet or from a user's ontology."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from anlam.engine.terms import atom

NOUN = "noun"

Parents = dict[str, list[str]]


@dataclass(frozen=True, slots=True)
class Wordnet:
    """`parents[pos][lemma]` lists the classes just above a word. Classes count as nouns."""

    parents: dict[str, Parents] = field(repr=False)
    definitions: dict[str, str] = field(default_factory=dict, repr=False)

    def taxonomy_facts(self, lemmas: Iterable[str] | None = None) -> str:
        """The `kind_of/2` facts that lead up from `lemmas`, or from every word.

        A noun or class is an atom, and any other word is wrapped, as in `verb(koş)`.
        """
        parents = self.parents if lemmas is None else self._above(set(lemmas))
        return "".join(
            f"kind_of({atom(name) if pos == NOUN else f'{atom(pos)}({atom(name)})'},{atom(up)}).\n"
            for pos, words in parents.items()
            for name, classes in words.items()
            for up in classes
        )

    def glosses(self) -> Mapping[str, str]:
        """The definition of each synset, by its id."""
        return self.definitions

    def _above(self, lemmas: set[str]) -> dict[str, Parents]:
        kept = {
            pos: {lemma: words[lemma] for lemma in sorted(lemmas & words.keys())}
            for pos, words in self.parents.items()
        }
        nouns, every = kept.setdefault(NOUN, {}), self.parents.get(NOUN, {})
        waiting = [up for words in kept.values() for classes in words.values() for up in classes]
        while waiting:
            name = waiting.pop()
            if name in every and name not in nouns:
                nouns[name] = every[name]
                waiting += every[name]
        return kept
