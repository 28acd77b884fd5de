"""An inventory as a dictionary: from a word to its senses."""

from collections.abc import Mapping

from anlam.lexicon import SenseEntry


class Dictionary:
    """The `entries` of an inventory, indexed by lemma."""

    def __init__(self, entries: Mapping[str, SenseEntry]) -> None:
        self.entries = entries
        self._ranked: dict[str, list[tuple[int, int, str]]] = {}
        for place, (sense, entry) in enumerate(entries.items()):
            numbers = entry.numbers or (0,) * len(entry.lemmas)
            for lemma, number in zip(entry.lemmas, numbers, strict=True):
                self._ranked.setdefault(lemma, []).append((number, place, sense))
        self._senses: dict[tuple[str, str], list[str]] = {}

    def __contains__(self, lemma: object) -> bool:
        return lemma in self._ranked

    def senses(self, lemma: str, pos: str) -> list[str]:
        """The senses of a lemma with this part of speech, or with any if `pos` is empty."""
        if (lemma, pos) not in self._senses:
            wanted = ("", "noun" if pos == "propn" else pos)
            self._senses[lemma, pos] = [
                sense
                for _, _, sense in sorted(self._ranked.get(lemma, ()))
                if not pos or self.entries[sense].pos in wanted
            ]
        return self._senses[lemma, pos]

    def candidates(self, lemma: str, pos: str) -> list[str]:
        """A target's senses. Taggers and wordnets often differ on nouns, adjectives and adverbs.

        So a word without a sense of its own part of speech gets those of the others, verbs apart.
        """
        if (own := self.senses(lemma, pos)) or pos == "verb":
            return own
        return [sense for sense in self.senses(lemma, "") if self.entries[sense].pos != "verb"]
