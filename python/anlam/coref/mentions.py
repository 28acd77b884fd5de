"""What the syntax offers as mentions. The offer is generous: learned rules turn some down."""

from collections.abc import Collection, Iterator

from anlam.corpus import Word
from anlam.corpus.document import Document, Mention
from anlam.corpus.phrases import CONJUNCT, NOMINAL, Tree, argument_role, main_label

DROPPED = ("subject", "owner")

_INSIDE_A_NAME = ("flat", "fixed", "goeswith", "ne", "mwe", "deriv")
_AS_A_NOUN = ("adj", "det", "num", "sym", "x")
_NOUN_PLACES = ("appos", "iobj", "nmod", "obl")


def found_mentions(document: Document, dropped: Collection[str] = DROPPED) -> list[Mention]:
    """The noun phrases of `document`, and its pronouns dropped from the roles `dropped`."""
    found = set()
    for index, sentence in enumerate(document.sentences):
        tree = Tree(sentence)
        for position, word in enumerate(sentence.words, 1):
            under = [sentence.words[own - 1] for own in tree.dependents[position]]
            if _heads_a_phrase(word):
                found.add(Mention(index, position, (tree.phrase(position),)))
                if any(main_label(other.relation) in CONJUNCT for other in under):
                    found.add(Mention(index, position, (tree.phrase(position, conjuncts=True),)))
            for role in _missing(word, under):
                if role in dropped:
                    found.add(Mention(index, position, (), role))
    return sorted(found, key=Mention.order)


def _heads_a_phrase(word: Word) -> bool:
    label = main_label(word.relation)
    if word.pos in NOMINAL:
        return label not in _INSIDE_A_NAME
    if word.pos == "verb":
        return word.feature("Case") is not None  # a verbal noun
    return word.pos in _AS_A_NOUN and (
        word.feature("Poss") is not None
        or label in _NOUN_PLACES
        or (label != "det" and argument_role(word.relation) != "other")
    )


def _missing(word: Word, under: list[Word]) -> Iterator[str]:
    """The roles that the word's endings agree with, and that no word fills."""
    has_subject = any(argument_role(other.relation) == "subject" for other in under)
    if word.feature("Person[psor]") and word.pos != "pron":
        has_owner = any("poss" in o.relation or o.feature("Case") == "Gen" for o in under)
        if word.pos != "verb" and not has_owner:
            yield "owner"
        elif word.pos == "verb" and not (has_subject or has_owner):
            yield "subject"  # "geldiğini" marks its subject as an owner
    elif not has_subject:
        copulas = [other for other in under if main_label(other.relation) in ("cop", "aux")]
        inflected = [word, *copulas] if word.pos == "verb" or word.feature("Tense") else copulas
        if any(own.feature("Person") for own in inflected):
            yield "subject"


def matches(found: list[Mention], gold: list[Mention]) -> dict[Mention, Mention]:
    """Pair each of `found` with at most one of `gold` that has its head: the most alike first."""
    by_head: dict[tuple[int, int, str], list[Mention]] = {}
    for mention in gold:
        by_head.setdefault((mention.sentence, mention.head, mention.dropped), []).append(mention)
    offers = sorted(
        (own != other, len({*own.positions} ^ {*other.positions}), own, other)
        for own in found
        for other in by_head.get((own.sentence, own.head, own.dropped), ())
    )
    paired: dict[Mention, Mention] = {}
    taken = set()
    for _, _, own, other in offers:
        if own not in paired and other not in taken:
            paired[own] = other
            taken.add(other)
    return paired
