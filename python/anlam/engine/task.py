"""A learning task: background knowledge, modes and examples."""

from __future__ import annotations

import os
import re

from anlam.engine.bridge import Handle, request
from anlam.engine.pictures import html_table
from anlam.engine.sources import encoding_term, file_source, text_source
from anlam.engine.terms import Term, compound
from anlam.errors import InputError
from anlam.files import StrPath

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    Part = str | os.PathLike[str] | dict[str, Any]
    Clauses = Part | Iterable[Part]

_EXAMPLES_SHOWN = 8


class Task:
    """What to learn from. Each task has a Prolog module of its own, freed when it is collected.

    Each argument is Prolog text, a `pathlib.Path`, a dict of tables by their relations' names,
    or a list of those. The last full stop of a text may be left out, and so may the `:-`
    before a mode. A table is a pandas frame, an array, or a list of tuples.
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
        self._read(("sources_task", sources, encoding_term(encoding)))

    @classmethod
    def load(cls, path: StrPath, *, encoding: str | None = None) -> Task:
        """Read the task at `path`: the stem of x.b, x.f and x.n, a task's file, or its folder.

        A Popper task is its folder, or any of bias.pl, bk.pl and exs.pl in it.
        """
        return cls.from_recipe(("load_task", os.fspath(path), encoding_term(encoding)))

    @classmethod
    def from_recipe(cls, recipe: tuple[Any, ...]) -> Task:
        """Read again, perhaps in another process, the task whose `recipe` this is."""
        task = cls.__new__(cls)
        task._read(recipe)
        return task

    def _read(self, recipe: tuple[Any, ...]) -> None:
        self.recipe = recipe
        self._owner: Task | None = None
        if recipe[0] == "test_task":
            self._share(Task.from_recipe(recipe[1]))
        else:
            self._adopt(*request(*recipe))

    def _share(self, owner: Task) -> None:
        """Become the test cases of `owner`, which keeps the background alive."""
        self.recipe = ("test_task", owner.recipe)
        self._owner = owner
        self._adopt(*request("test_task", owner.handle.term))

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

    @property
    def modes(self) -> list[str]:
        """The mode declarations, as Prolog text."""
        return str(request("modes", self.handle.term)).splitlines()

    def tests(self) -> Task:
        """Return this task with a FOIL file's test cases, if it has any, as its examples."""
        task = Task.__new__(Task)
        task._share(self)
        return task

    def export(self) -> str:
        """Return the background as plain Prolog, to be consulted beside a theory."""
        return str(request("export", self.handle.term))

    def __repr__(self) -> str:
        return f"<Task {self.name}: {self._counts[0]} positive, {self._counts[1]} negative>"

    def _repr_html_(self) -> str:
        cells = ["\n".join(self.modes)]
        for examples in self.positives, self.negatives:
            hidden = len(examples) - _EXAMPLES_SHOWN
            more = [f"and {hidden:,} more"] if hidden > 0 else []
            cells.append("\n".join(examples[:_EXAMPLES_SHOWN] + more))
        header = "modes", f"{self._counts[0]:,} positive", f"{self._counts[1]:,} negative"
        return html_table(self.name, header, [cells])


def clause_parts(clauses: Clauses) -> list[Any]:
    """Return an argument of `Task` as a list, whether it is one already or a single part."""
    if isinstance(clauses, str | os.PathLike | dict) or hasattr(clauses, "columns"):
        return [clauses]
    return list(clauses)


def _sources(role: str, name: str, clauses: Clauses) -> list[Term]:
    sources, texts = [], []
    for part in clause_parts(clauses):
        if isinstance(part, str):
            texts.append(_ended(part))
        elif isinstance(part, os.PathLike):
            sources.append(file_source(part))
        elif isinstance(part, dict):
            from anlam.engine.tables import table_facts

            complete = role != "background"
            texts += [table_facts(*named, complete=complete) for named in part.items()]
        else:
            raise InputError(
                f"{name} holds a {type(part).__name__}: give Prolog text, a path, or tables"
                ' by name, such as {"parent": table}'
            )
    text = "\n".join(texts)
    if name == "modes":
        text = re.sub(r"(?m)(^|(?<=\.) )[ \t]*(?=(mode[hb]?|determination|set)\()", " :- ", text)
    return [compound(role, source) for source in [*sources, text_source(name, text)]]


def _ended(text: str) -> str:
    """Give `text` its last full stop, unless it has one or may end in a comment."""
    text = text.rstrip()
    if not text or text.endswith((".", "*/")) or re.search(r"(^|\n|\.)\s*%.*\Z", text):
        return text
    return f"{text} ."
