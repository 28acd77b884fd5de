"""Searches, proofs and trees as Graphviz pictures, and the tables that a notebook shows."""

from __future__ import annotations

import os

from anlam.engine.bridge import request
from anlam.engine.settings import options
from anlam.engine.terms import string
from anlam.errors import AnlamError
from anlam.files import StrPath, check_output

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from anlam.engine.task import Task


class Picture:
    """A graph, whose `str` is DOT text. A notebook draws it, if Graphviz is installed."""

    def __init__(self, dot: str, inputs: Iterable[StrPath] = ()) -> None:
        self.dot = dot
        self._inputs = tuple(inputs)

    def svg(self) -> str:
        """Return the picture as SVG. This needs Graphviz."""
        return str(request("dot_svg", string(self.dot)))

    def save(self, path: StrPath) -> None:
        """Write the format that the extension names. All but .dot need Graphviz."""
        check_output(path, self._inputs)
        request("save_dot", os.fspath(path), string(self.dot))

    def __str__(self) -> str:
        return self.dot

    def __repr__(self) -> str:
        return "<Picture>"

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        try:
            return {"image/svg+xml": self.svg()}
        except AnlamError as error:
            return {"text/plain": f"// {error}\n{self.dot}"}


def draw_search(task: Task, **settings: object) -> Picture:
    """Learn `task` by `foil` or `progol`, and draw the clauses that the search went through."""
    return Picture(request("search_dot", task.handle.term, options(settings)), task.files)


def html_table(caption: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Return a table whose cells keep their lines. All text is escaped."""
    from html import escape

    def cells(tag: str, values: Sequence[object], more: str = "") -> str:
        start = f'<{tag} style="text-align: left; vertical-align: top{more}">'
        return f"<tr>{''.join(f'{start}{escape(str(value))}</{tag}>' for value in values)}</tr>"

    body = "".join(cells("td", row, "; white-space: pre; font-family: monospace") for row in rows)
    return f"<table><caption>{escape(caption)}</caption>{cells('th', header)}{body}</table>"
