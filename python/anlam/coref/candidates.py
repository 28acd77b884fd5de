"""Which earlier mentions are considered as a mention's antecedent. Mentions are numbered from 0."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import islice, zip_longest

from anlam.corpus import Word
from anlam.corpus.document import Document, Mention, comment_value

Pair = tuple[int, int]
"""A candidate, and the later mention."""

# How many candidates there are, and how many of them at least are the nearest mentions.
_FOR_A_PRONOUN = 18, 12
_FOR_A_NOUN = 9, 3
_WORDS_INDEXED = 5
_CONTENT = ("noun", "propn", "adj", "num", "x")


def candidates(document: Document, mentions: Sequence[Mention]) -> list[list[int]]:
    """For each mention, the nearest ones before it, and the latest that share a key with it.

    Their number is fixed, so the work grows only as fast as the document.
    """
    index: dict[Hashable, list[int]] = defaultdict(list)
    speakers = [comment_value(sentence, "speaker") for sentence in document.sentences]
    found = []
    for number, mention in enumerate(mentions):
        words = document.sentences[mention.sentence].words
        head = words[mention.head - 1]
        if mention.dropped or head.pos in ("pron", "det"):
            wanted, nearest = _FOR_A_PRONOUN
            keys = list(_pronoun_keys(mention, head, speakers[mention.sentence]))
            sought = [*keys, ("name", 3), ("subject", 3)]
        else:
            wanted, nearest = _FOR_A_NOUN
            sought = list(_phrase_keys(mention, words))
            keys = [*sought, *([("name", 0)] if head.pos == "propn" else [])]
        if "subj" in head.relation and not mention.dropped:
            keys.append(("subject", 0))
        before = range(number - 1, -1, -1)
        # The keys take turns, each with its latest mention first.
        turns = zip_longest(*(index[key][: -most - 1 : -1] for key, most in sought))
        indexed = (other for turn in turns for other in turn if other is not None)
        offered = dict.fromkeys([*before[:nearest], *indexed, *before[:wanted]])
        found.append(sorted(islice(offered, wanted)))
        for key in {key for key, _ in keys}:
            index[key].append(number)
    return found


def _pronoun_keys(
    mention: Mention, head: Word, speaker: str | None
) -> Iterator[tuple[Hashable, int]]:
    """Each key, with how many of the latest mentions that have it are candidates."""
    owned = mention.dropped and head.feature("Person[psor]")
    names = ("Person[psor]", "Number[psor]") if owned else ("Person", "Number", "Gender")
    agreement = (*map(head.feature, names), None)[:3]
    yield agreement, 3
    if agreement[0] in ("1", "2"):
        yield (agreement, speaker), 2
        yield ("speaker", speaker), 1
        yield "participant", 3


def _phrase_keys(mention: Mention, words: Sequence[Word]) -> Iterator[tuple[Hashable, int]]:
    head = words[mention.head - 1]
    content = [p for p in mention.positions if words[p - 1].pos in _CONTENT]
    yield ("head", head.lemma), 5
    yield ("words", *(words[position - 1].lemma for position in content)), 2 if content else 1
    for position in sorted(content, key=lambda p: abs(p - mention.head))[:_WORDS_INDEXED]:
        word = words[position - 1]
        if position == mention.head or word.pos in ("propn", "num"):
            yield ("word", word.lemma[:5]), 2
    initials = [words[p - 1].form[0] for p in content if words[p - 1].form[0].isupper()]
    if len(initials) > 1:
        yield ("word", "".join(initials).lower()[:5]), 1


def annotated_pairs(entities: Sequence[int]) -> list[Pair]:
    """Kayadelen and Avcu's pairs, given each mention's entity.

    They are all coreferent pairs, and each mention with those between it and its antecedent.
    """
    earlier: dict[int, list[int]] = defaultdict(list)
    pairs = []
    for number, entity in enumerate(entities):
        if own := earlier[entity]:
            pairs += [(other, number) for other in (*own, *range(own[-1] + 1, number))]
        own.append(number)
    return pairs
