"""The words around a target, and how they stand to it."""

from collections.abc import Iterator

from anlam.corpus import Sentence, Word
from anlam.wsd.occurrences import Occurrence

CONTENT = frozenset(("noun", "propn", "verb", "adj", "adv"))


def content_words(sentence: Sentence) -> list[Occurrence]:
    """The nouns, verbs, adjectives and adverbs of a sentence."""
    return [Occurrence(sentence, p) for p, w in enumerate(sentence.words, 1) if w.pos in CONTENT]


def neighbours(target: Occurrence, reach: int) -> list[Occurrence]:
    """The content words of another lemma that are within `reach` of the target or linked to it."""
    return [
        other
        for other in content_words(target.sentence)
        if other.word.lemma != target.word.lemma
        and (abs(other.position - target.position) <= reach or linked(target, other))
    ]


def linked(one: Occurrence, other: Occurrence) -> bool:
    """Whether either word is the other's head."""
    return one.word.head == other.position or other.word.head == one.position


def case_of(word: Word) -> str:
    """The case that ties a word to its head, or the empty string."""
    return dict(word.groups[-1].features).get("Case", "").lower() if word.groups else ""


def arguments(sentence: Sentence) -> Iterator[tuple[Occurrence, str, Occurrence]]:
    """Each verb with a slot and the noun that fills it. A slot is a case, or else a relation.

    Without syntax a noun belongs to the next verb, as it mostly does in a verb-final language.
    """
    words, next_verb = sentence.words, 0
    for position in range(len(words), 0, -1):
        word = words[position - 1]
        head = next_verb if word.head is None else word.head
        if word.pos == "noun" and head and words[head - 1].pos == "verb":
            slot = case_of(word) or word.relation
            yield Occurrence(sentence, head), slot, Occurrence(sentence, position)
        if word.pos == "verb":
            next_verb = position
