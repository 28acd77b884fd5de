"""Evaluations as titled tables, in plain text or as one HTML page."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict
from html import escape

import pandas as pd

from anlam.evaluation.scores import Evaluation

Table = tuple[str, pd.DataFrame]

_STYLE = """
body { font: 16px/1.4 system-ui, sans-serif; margin: 2em auto; max-width: 60em; padding: 0 1em }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { border-bottom: 1px solid #ccc; padding: .2em .7em; text-align: right }
"""


def score_table(evaluation: Evaluation, *, baseline: str) -> pd.DataFrame:
    """Return a row for each group and one for all, in percent. `baseline` heads its column."""
    rows = [*evaluation.groups.values(), evaluation.overall]
    table = pd.DataFrame(map(asdict, rows), index=[*evaluation.groups, "(all)"])
    shares = table.columns.drop("count")
    table[shares] = (100 * table[shares]).round(1)
    return table.rename(columns={"baseline": baseline, "f1": "F1", "macro_f1": "macro F1"})


def confusion_tables(evaluation: Evaluation) -> Iterator[Table]:
    """Yield each group's confusion matrix."""
    for group, matrix in evaluation.confusion.items():
        yield f"Confusion matrix of {group}", matrix


def as_text(tables: Iterable[Table]) -> str:
    """Return the tables for a terminal."""
    return "\n\n".join(f"{title}\n{table.to_string()}" for title, table in tables)


def as_html(title: str, summary: str, tables: Iterable[Table]) -> str:
    """Return a page that needs no other file. All text in it is escaped."""
    sections = "\n".join(
        f"<h2>{escape(name)}</h2>\n{table.to_html(border=0, escape=True)}" for name, table in tables
    )
    paragraphs = "".join(f"<p>{escape(line)}</p>\n" for line in summary.splitlines())
    return (
        f'<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n'
        f"<title>{escape(title)}</title>\n<style>{_STYLE}</style>\n"
        f"<h1>{escape(title)}</h1>\n{paragraphs}{sections}\n</html>\n"
    )
