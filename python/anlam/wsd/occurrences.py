"""Words in their sentences, as items and facts for the pipeline."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from anlam.corpus import Sentence, Word, sentence_facts
from anlam.pipeline import Item, Kind, Passage

KIND = Kind(application="wsd", head="sense", guard="lemma")

# Far above any position or count, so that an explanation can tell a word from a number.
_FIRST_ID = 1_000_001


@dataclass(frozen=True, slots=True)
class Occurrence:
    """The word of `sentence` at `position`, counted from 1."""

    sentence: Sentence
    position: int

    @property
    def word(self) -> Word:
        """The word itself."""
        return self.sentence.words[self.position - 1]


def labelled_occurrences(sentences: Iterable[Sentence]) -> tuple[list[Occurrence], list[str]]:
    """Return the words that have a sense, and those senses: scikit-learn's X and y."""
    occurrences, senses = [], []
    for sentence in sentences:
        for position, word in enumerate(sentence.words, 1):
            if word.sense is not None:
                occurrences.append(Occurrence(sentence, position))
                senses.append(word.sense)
    return occurrences, senses


def passages(
    occurrences: Sequence[Occurrence], senses: Sequence[str] | None = None
) -> tuple[list[Passage], list[int]]:
    """Return a passage for each distinct sentence, and the id that each occurrence has there."""
    by_sentence: dict[int, list[int]] = {}
    for index, occurrence in enumerate(occurrences):
        by_sentence.setdefault(id(occurrence.sentence), []).append(index)
    found, ids, first_id = [], [0] * len(occurrences), _FIRST_ID
    for number, indices in enumerate(by_sentence.values(), 1):
        sentence = occurrences[indices[0]].sentence
        items = []
        for index in indices:
            ids[index] = first_id + occurrences[index].position - 1
            sense = None if senses is None else senses[index]
            items.append(Item(ids[index], occurrences[index].word.lemma, sense))
        found.append(Passage(sentence_facts(sentence, number, first_id), tuple(items)))
        first_id += len(sentence.words)
    return found, ids
