"""Names in a sentence, and the tags that spell them: IOB1, IOB2 and BIOES."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from anlam.corpus.sentence import Sentence

OUTSIDE = "O"

# Szeged has the digit 0 for outside, and 1- for a name of one word. BILOU has L- and U-.
TAG = re.compile(r"[O0]|[BIESLU1]-[^\s|]+")


class Name(NamedTuple):
    """The words `sentence.words[start:end]` name something of this `kind`."""

    start: int
    end: int
    kind: str


@dataclass(frozen=True, slots=True)
class NamedSentence:
    """A sentence and its names. `opens_document` is true after a -DOCSTART- line."""

    sentence: Sentence
    names: tuple[Name, ...] = ()
    opens_document: bool = False

    def tags(self, *, ends: bool = False) -> list[str]:
        """Return a tag for each word: IOB2, or with `ends` BIOES."""
        tags = [OUTSIDE] * len(self.sentence.words)
        for start, end, kind in self.names:
            tags[start:end] = [f"B-{kind}", *[f"I-{kind}"] * (end - start - 1)]
            if ends:
                tags[end - 1] = f"{'E' if end - start > 1 else 'S'}-{kind}"
        return tags

    def text(self, name: Name) -> str:
        """Return the words of `name`, with spaces between them."""
        return " ".join(word.form for word in self.sentence.words[name.start : name.end])


def tagged_names(tags: Iterable[str]) -> tuple[Name, ...]:
    """Return the names that `tags` spell in any scheme. A tag that continues none starts one."""
    names: list[Name] = []
    unfinished = None
    for index, tag in enumerate(tags):
        place, _, kind = tag.partition("-")
        if kind == unfinished and place in "IEL":
            names[-1] = names[-1]._replace(end=index + 1)
        elif kind:
            names.append(Name(index, index + 1, kind))
        unfinished = kind if kind and place in "BI" else None
    return tuple(names)


def follows(first: str | None, then: str | None) -> bool:
    """Whether two BIOES tags may stand in a row. None is the start or the end of a sentence."""
    unfinished = first[2:] if first and first[:2] in ("B-", "I-") else None
    continued = then[2:] if then and then[:2] in ("I-", "E-") else None
    return unfinished == continued
