"""The one model of a sentence, whatever file it came from."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

Feature = tuple[str, str]


class Group(NamedTuple):
    """An inflectional group: the stretch of a word between two derivations.

    Features are named as in Universal Dependencies, such as ("Case", "Dat").
    """

    pos: str
    features: tuple[Feature, ...]


class Word(NamedTuple):
    """A word with its annotation.

    `form` and `tag` are as the corpus writes them; `lemma`, `pos` and `relation` are in lower case.
    `pos` is the universal tag of the root group, so a participle is still a verb.
    `head` is a position from 1, 0 for a word that hangs on nothing, and None without syntax.
    `head_group` is the head's group that the word attaches to, or 0 if the corpus does not say.
    `coarse` equals `sense` where a corpus has one level of senses.
    """

    form: str
    lemma: str
    pos: str
    tag: str = "_"
    groups: tuple[Group, ...] = ()
    head: int | None = None
    relation: str = "_"
    sense: str | None = None
    coarse: str | None = None
    head_group: int = 0

    def feature(self, name: str) -> str | None:
        """The value of a feature of the last group, such as "Dat" for "Case"."""
        return dict(self.groups[-1].features).get(name) if self.groups else None


@dataclass(frozen=True, slots=True)
class Sentence:
    """Words in order: the word at position p is `words[p - 1]`.

    `number` is what a key file calls the sentence, and `name` is what a person would look for.
    `rows` are the lines of a CoNLL-U source, kept so that tagging can hand them back.
    """

    words: tuple[Word, ...]
    name: str = ""
    number: int = 1
    path: Path | None = field(default=None, compare=False)
    line: int | None = field(default=None, compare=False)
    rows: tuple[str, ...] = field(default=(), compare=False, repr=False)

    @property
    def text(self) -> str:
        """The word forms, with spaces between them."""
        return " ".join(word.form for word in self.words)
