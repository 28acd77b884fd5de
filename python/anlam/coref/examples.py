"""The labelled pairs and mentions of an annotated document."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from anlam.coref.candidates import Pair, annotated_pairs, candidates
from anlam.coref.facts import ANAPHOR, MENTION, NO, YES, Question
from anlam.coref.mentions import found_mentions, matches
from anlam.corpus.document import Document, Mention

_ANTECEDENTS = 2


@dataclass(frozen=True)
class Examples:
    """The answer for each of `pairs` and `questions`, which number the `mentions`."""

    mentions: Sequence[Mention]
    pairs: dict[Pair, str]
    questions: dict[Question, str]


def preset_examples(document: Document) -> Examples:
    """The pairs of the corpus's own mentions that Kayadelen and Avcu learn from."""
    mentions = document.mentions
    entities = _entities(document, mentions)
    return Examples(mentions, _labelled(annotated_pairs(entities), entities), {})


def candidate_examples(document: Document, dropped: Collection[str] | None) -> Examples:
    """Each mention with its candidates, as tagging will meet them.

    Unless `dropped` is None, the phrases that the syntax offers in vain are examples too.
    """
    mentions = document.mentions
    if dropped is not None:
        found = found_mentions(document, dropped)
        vain = set(found) - matches(found, mentions).keys()
        mentions = sorted({*mentions, *vain}, key=Mention.order)
    entities = _entities(document, mentions)
    pairs = []
    for y, own in enumerate(candidates(document, mentions)):
        # A far antecedent often has nothing to show for it but the chain between.
        far = [x for x in own if entities[x] == entities[y]][:-_ANTECEDENTS]
        pairs += [(x, y) for x in own if x not in far]
    questions, seen = {}, set()
    for number, entity in enumerate(entities):
        if entity >= 0:
            questions[ANAPHOR, number] = YES if entity in seen else NO
        if dropped is not None:
            questions[MENTION, number] = YES if entity >= 0 else NO
        seen.add(entity)
    return Examples(mentions, _labelled(pairs, entities), questions)


def _entities(document: Document, mentions: Sequence[Mention]) -> list[int]:
    """The number of each mention's chain, or a negative one of its own."""
    known = {mention: number for number, chain in enumerate(document.chains) for mention in chain}
    return [known.get(mention, -number) for number, mention in enumerate(mentions, 1)]


def _labelled(pairs: list[Pair], entities: list[int]) -> dict[Pair, str]:
    return {(x, y): YES if entities[x] == entities[y] else NO for x, y in pairs}
