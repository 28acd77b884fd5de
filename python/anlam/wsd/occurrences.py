"""Words in their sentences, as items and facts for the pipeline."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from anlam.corpus import Sentence, Word, sentence_facts
from anlam.engine.terms import compound
from anlam.pipeline import Item, Kind, Passage

if TYPE_CHECKING:
    from anlam.wsd.unlabelled import Advisor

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
    occurrences: Sequence[Occurrence],
    senses: Sequence[str] | None = None,
    advisor: "Advisor | None" = None,
) -> tuple[list[Passage], list[int]]:
    """Return a passage for each distinct sentence, and the id that each occurrence has there.

    What `advisor` suggests is among the facts.
    """
    advice = advisor.suggest(occurrences) if advisor else [{}] * len(occurrences)
    by_sentence: dict[int, list[int]] = {}
    for index, occurrence in enumerate(occurrences):
        by_sentence.setdefault(id(occurrence.sentence), []).append(index)
    found, ids, first_id = [], [0] * len(occurrences), _FIRST_ID
    for number, indices in enumerate(by_sentence.values(), 1):
        sentence = occurrences[indices[0]].sentence
        items, facts = [], sentence_facts(sentence, number, first_id)
        for index in indices:
            ids[index] = first_id + occurrences[index].position - 1
            sense = None if senses is None else senses[index]
            items.append(Item(ids[index], occurrences[index].word.lemma, sense))
            for method, suggested in advice[index].items():
                facts += f"{compound('suggests', ids[index], method, suggested)}.\n"
        found.append(Passage(facts, tuple(items)))
        first_id += len(sentence.words)
    return found, ids
