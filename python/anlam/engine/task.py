"""A learning task: background knowledge, modes and examples."""

from __future__ import annotations

import os
import re

from anlam.engine.bridge import Handle, request
from anlam.engine.sources import encoding_term, file_source, text_source
from anlam.engine.terms import Term, compound
from anlam.files import StrPath

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    Clauses = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]


class Task:
    """What to learn from. Each task has a Prolog module of its own, freed when it is collected.

    Each argument is Prolog text, a `pathlib.Path`, or a list of those. The last full stop
    of a text may be left out, and so may the `:-` before a mode.
    """

    def __init__(
        self,
        *,
        background: Clauses = (),
        positives: Clauses = (),
        negatives: Clauses = (),
        modes: Clauses = (),
        encoding: str | None = None,
    ) -> None:
        sources = [
            *_sources("background", "modes", modes),
            *_sources("background", "background", background),
            *_sources("positive", "positives", positives),
            *_sources("negative", "negatives", negatives),
        ]
        self._adopt(*request("sources_task", sources, encoding_term(encoding)))

    @classmethod
    def load(cls, path: StrPath, *, encoding: str | None = None) -> Task:
        """Read the task at `path`: the stem of x.b, x.f and x.n, one of its files, or a folder."""
        task = cls.__new__(cls)
        task._adopt(*request("load_task", os.fspath(path), encoding_term(encoding)))
        return task

    def _adopt(self, number: int, name: str, counts: list[int], files: list[str]) -> None:
        self.handle = Handle(number)
        self.name = name
        self.files = tuple(files)
        self._counts = counts

    @property
    def positives(self) -> list[str]:
        """The positive examples, as Prolog text."""
        return list(request("examples", self.handle.term, "positives"))

    @property
    def negatives(self) -> list[str]:
        """The negative examples, as Prolog text."""
        return list(request("examples", self.handle.term, "negatives"))

    def __repr__(self) -> str:
        return f"<Task {self.name}: {self._counts[0]} positive, {self._counts[1]} negative>"


def _sources(role: str, name: str, clauses: Clauses) -> list[Term]:
    parts = [clauses] if isinstance(clauses, str | os.PathLike) else list(clauses)
    sources = [file_source(part) for part in parts if not isinstance(part, str)]
    text = "\n".join(_ended(part) for part in parts if isinstance(part, str))
    if name == "modes":
        text = re.sub(r"(?m)(^|(?<=\.) )[ \t]*(?=(mode[hb]?|determination|set)\()", " :- ", text)
    return [compound(role, source) for source in [*sources, text_source(name, text)]]


def _ended(text: str) -> str:
    """Give `text` its last full stop, unless it has one or may end in a comment."""
    text = text.rstrip()
    if not text or text.endswith((".", "*/")) or re.search(r"(^|\n|\.)\s*%.*\Z", text):
        return text
    return f"{text} ."
