"""The model file: written here, and read as data by prolog/anlam/model/read.pl."""

import os
import sys
import warnings
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from anlam.engine.rules import Decision, Kind, LearnedRule, RuleSet, StatedRule
from anlam.engine.sources import file_source, text_source
from anlam.engine.terms import comment, compound
from anlam.errors import AnlamWarning, InputError
from anlam.files import StrPath, write_whole
from anlam.pipeline.compression import compressed_text
from anlam.pipeline.items import Follows, Knowledge, Learned, Passage, Row

if TYPE_CHECKING:
    from anlam.pipeline.neighbours import Neighbours

FORMAT_VERSION = 1
_TABLE = "model_"

_SHOWN = 3  # weighted rules in an explanation

_PREFACE = """\
% You may edit, add, remove and reorder rules. The first {head} rule that holds decides,
% and its "right on 41 of 42" counts the training examples that no earlier rule took.
% Where none holds, each evidence rule that holds adds its weights, and the highest sum wins.
% This file is UTF-8 text, and is read as data: it may hold no directive.
"""


def model_text(
    knowledge: Knowledge,
    rules: Mapping[str, Learned | Sequence[LearnedRule]],
    glosses: Mapping[tuple[str, str], str],
    rows: Iterable[Row],
) -> str:
    """Return the file for the `rules` of each group. `glosses` are by group and label.

    The file carries all of `knowledge`, and `rows` for the application's own use.
    """
    kind = knowledge.kind
    start = compound("anlam_model", FORMAT_VERSION, kind.application)
    lines = [f"{start}.\n", _PREFACE.format(head=kind.head)]
    rows = list(rows)
    needed: dict[Row, None] = {}
    for group, own in rules.items():
        learned = own if isinstance(own, Learned) else Learned(own)
        lines.append(comment(f"---- {group} ----") + "\n")
        for rule in learned.rules:
            if rule.label is not None:
                gloss = glosses.get((group, rule.label))
                name = f'{rule.label} "{gloss}"' if gloss else rule.label or "As hinted"
                total = rule.right + rule.wrong
                lines.append(
                    comment(f"{name}: right on {rule.right} of {total}" if total else name)
                )
            lines.append(f"{rule.text}\n")
        # Each example of the nearest neighbours counts, but a place is enumerable only once.
        rows += [row for row in learned.rows if row[0] != "enumerable"]
        needed |= {row: None for row in learned.rows if row[0] == "enumerable"}
    lines += ["% ==== Tables, which no rule can see ====\n", *map(_row_text, [*rows, *needed])]
    lines += [
        "\n% ==== The background that the rules were trained with ====\n",
        _carried(knowledge),
    ]
    lines += [knowledge.facts, "end_of_model.\n"]
    return "\n".join(lines)


def _row_text(row: Row) -> str:
    return f"{compound(f'{_TABLE}{row[0]}', *row[1:])}."


def _carried(knowledge: Knowledge) -> str:
    """Return the background's clauses; the user's files are only named if they are not safe."""
    with warnings.catch_warnings(action="ignore"):  # it was loaded before, and has warned
        background = knowledge.background()
    try:
        return background.carried_text()
    except InputError as error:
        if not knowledge.own:
            raise
        names = [os.path.basename(file) for file in knowledge.own]
        warnings.warn(
            f"{error.message}. So the model does not carry {', '.join(names)}: "
            "pass it with --background wherever you use the model",
            AnlamWarning,
            stacklevel=3,
        )
    needs = "".join(f"{_row_text(('needs', name))}\n" for name in names)
    return needs + _carried(replace(knowledge, own=()))


class Model:
    """Ordered rules with their background, from a file or from the text that training gave.

    `background` names the user's own files, which run unchecked beside the model.
    """

    def __init__(self, kind: Kind, source: Path | str, background: Iterable[StrPath] = ()) -> None:
        self._kind = kind
        self._source = source
        self._background = tuple(background)

    @classmethod
    def trained(
        cls,
        knowledge: Knowledge,
        rules: Mapping[str, Learned | Sequence[LearnedRule]],
        glosses: Mapping[tuple[str, str], str],
        rows: Iterable[Row],
    ) -> "Model":
        """Return the model of `model_text`, beside the user's files if it cannot carry them."""
        text = model_text(knowledge, rules, glosses, rows)
        return cls(knowledge.kind, text, knowledge.own if "\nmodel_needs(" in text else ())

    def __reduce__(self) -> tuple[type["Model"], tuple[object, ...]]:
        """A copy, such as the one that scikit-learn sends to a worker, starts from the text."""
        return Model, (self._kind, self.text, self._background)

    @cached_property
    def _rule_set(self) -> RuleSet:
        source = self._source
        term = file_source(source) if isinstance(source, Path) else text_source("model", source)
        return RuleSet(self._kind, term, self._background)

    @cached_property
    def text(self) -> str:
        """The model as its file holds it."""
        source = self._source
        return source.read_text("utf-8-sig", "replace") if isinstance(source, Path) else source

    @cached_property
    def rules(self) -> list[StatedRule]:
        """The rules in their order, which `Reason.rule` indexes."""
        return self._rule_set.rules()

    @cached_property
    def _lines(self) -> list[str]:
        return self.text.split("\n")

    def remark(self, rule: StatedRule) -> str:
        """Return the comment on the line above `rule`, if there is one."""
        above = self._lines[rule.line - 2].strip()
        return above if above.startswith("%") else ""

    def rows(self, start: str) -> list[Row]:
        """Return the rows of the tables whose names begin with `start`."""
        named = ((str(name).removeprefix(_TABLE), values) for name, *values in self._rule_set.rows)
        return [(name, *values) for name, values in named if name.startswith(start)]

    def table(self, name: str, width: int) -> list[tuple[str, ...]]:
        """Return the rows of the table `name`, each of which must have `width` values."""
        rows = [tuple(map(str, row[1:])) for row in self._rule_set.rows if row[0] == _TABLE + name]
        for row in rows:
            if len(row) != width:
                path = self._source if isinstance(self._source, Path) else None
                raise InputError(f"{_row_text((name, *row))} should have {width} values", path)
        return rows

    @cached_property
    def _neighbours(self) -> "Neighbours | None":
        if not (examples := self.table("neighbour", 3)):
            return None
        from anlam.pipeline.neighbours import Neighbours

        return Neighbours(examples)

    def decide(
        self, passages: Sequence[Passage], *, bindings: bool = False
    ) -> list[list[Decision | None]]:
        """Return a decision for each item of each passage, or None where no rule holds."""
        facts, items = _questions(passages)
        shown = _SHOWN if bindings else 0
        listed = sys.maxsize >> 8 if self._neighbours else max(1, shown)
        made = self._rule_set.decide(facts, items, shown=shown, listed=listed)
        if self._neighbours:
            made = self._neighbours.decide([group for group, _ in items], made)
        return _by_passage(passages, made)

    def decide_sequences(
        self, passages: Sequence[Passage], follows: Follows, *, bindings: bool = False
    ) -> list[list[Decision | None]]:
        """As `decide`, where the items of a passage are a sequence whose labels must fit together.

        Weighted rules give the sequence that `follows` allows and that has the highest score.
        Their reasons come only with `bindings`.
        """
        from anlam.pipeline.sequences import best_sequences

        facts, items = _questions(passages)
        scored = _by_passage(passages, self._rule_set.decide(facts, items, listed=0))
        best = best_sequences(scored, follows)
        if not bindings:
            return best
        made = zip(items, chain.from_iterable(best), strict=True)
        chosen = {item: decision.label for (_, item), decision in made if decision}
        argued = self._rule_set.decide(facts, items, shown=_SHOWN, listed=_SHOWN, chosen=chosen)
        return _by_passage(passages, argued)

    def compress(self) -> tuple["Model", int, int]:
        """Return a model that decides alike, and the literals in the rules before and after."""
        shortening = self._rule_set.shortening(self.text)
        shorter = Model(self._kind, compressed_text(self.text, shortening), self._background)
        return shorter, shortening.before, shortening.after

    def save(self, path: StrPath) -> None:
        """Write the model, whole or not at all."""
        write_whole(path, self.text)


def _questions(passages: Sequence[Passage]) -> tuple[str, list[tuple[str, int]]]:
    facts = "".join(passage.facts for passage in passages)
    return facts, [(item.group, item.id) for passage in passages for item in passage.items]


def _by_passage(
    passages: Sequence[Passage], made: Iterable[Decision | None]
) -> list[list[Decision | None]]:
    decisions = iter(made)
    return [[next(decisions) for _ in passage.items] for passage in passages]


class ApplicationModel:
    """What the applications' models share. A `rule_count` from training spares reading it."""

    def __init__(self, model: Model, rule_count: int | None = None) -> None:
        self._model = model
        self._rule_count = rule_count

    def save(self, path: StrPath) -> None:
        """Write the model as one Prolog file."""
        self._model.save(path)

    def __str__(self) -> str:
        return self._model.text

    def __len__(self) -> int:
        """The number of rules, defaults included."""
        return len(self._model.rules) if self._rule_count is None else self._rule_count
