"""Evaluations as titled tables, for a terminal."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict

import pandas as pd

from anlam.evaluation.scores import Evaluation

Table = tuple[str, pd.DataFrame]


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
