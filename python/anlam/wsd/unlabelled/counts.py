"""All that the methods learn from a text: counts, which a model carries as rows."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from anlam.errors import InputError
from anlam.pipeline import Row

Key = tuple[str, ...]

# The names in a key of each table.
_WIDTHS = {"advisor_word": 2, "advisor_argument": 3, "advisor_collocate": 4}
_DIGITS = 15


@dataclass
class Counts:
    """How often a text has each of these:

    - `words`: a lemma with a part of speech;
    - `arguments`: a verb, a slot and the noun in it;
    - `collocates`: a lemma, its part of speech, a collocate and the sense that glosses suggest.
    """

    words: Counter[Key] = field(default_factory=Counter)
    arguments: Counter[Key] = field(default_factory=Counter)
    collocates: Counter[Key] = field(default_factory=Counter)

    @property
    def _tables(self) -> dict[str, Counter[Key]]:
        return dict(zip(_WIDTHS, (self.words, self.arguments, self.collocates), strict=True))

    def rows(self) -> Iterator[Row]:
        """Each count after its table's name and its key."""
        for name, table in self._tables.items():
            for key, count in sorted(table.items()):
                yield [name, *key, count]

    def add_row(self, name: str, values: Sequence[str]) -> None:
        """Take back one of `rows`."""
        if name not in _WIDTHS or len(values) != _WIDTHS[name] + 1:
            raise InputError(f"a model has no table model_{name} of {len(values)} values")
        *key, count = values
        if not count.isdecimal() or len(count) > _DIGITS or not int(count):
            raise InputError(f"model_{name} has the count {count!r}, not a positive number")
        self._tables[name][tuple(key)] = int(count)
