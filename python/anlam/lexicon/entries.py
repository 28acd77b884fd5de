"""What an inventory says about one sense."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class SenseEntry:
    """A roleset or a synset. Its `lemmas` are as corpora have them: a verb by its root.

    `roles` describes a roleset's roles, and `cases` has the cases that they take. `pos` is the
    universal tag in lower case, or empty if unknown. `numbers` gives, for each lemma, the rank
    of this sense among that lemma's. `links` pairs a WN-LMF relation with another sense's id.
    """

    lemmas: tuple[str, ...]
    gloss: str
    examples: tuple[str, ...] = ()
    roles: tuple[str, ...] = ()
    cases: tuple[str, ...] = ()
    pos: str = ""
    numbers: tuple[int, ...] = ()
    links: tuple[tuple[str, str], ...] = ()
