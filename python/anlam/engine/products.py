"""From the relations that Prolog proved to a sparse matrix: which tests each item passes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

Integers = NDArray[np.int_]
Batches = Sequence[Sequence[str]]


class _Relation(NamedTuple):
    """Its pairs in the order of their inputs: those of value v run from `starts[v]`."""

    starts: Integers
    choices: Integers
    outputs: Integers
    width: int


class _Bindings(NamedTuple):
    """A row for each proof of a chain. `tests` index `choices`, which has a column a literal."""

    items: Integers
    values: Integers
    tests: Integers
    choices: Integers


class Products:
    """The tests that some of `count` items pass and others fail. `matrix` has a column for each.

    A relation is batches of numbers, as learn/relations.pl writes them. Each of `shapes`
    lists the numbers of the relations whose product gives its tests.
    """

    def __init__(
        self, count: int, relations: Sequence[Batches], shapes: Sequence[Sequence[int]]
    ) -> None:
        self._choices: list[Integers] = []
        members, sizes = [np.zeros(0, np.int32)], [np.zeros(1, int)]
        for found in _bindings(count, _relations(count, relations), shapes):
            pairs = np.sort(found.tests * count + found.items)
            owners, items = np.divmod(pairs[np.diff(pairs, prepend=-1) > 0], count)
            support = np.bincount(owners, minlength=len(found.choices))
            telling = support < count
            members.append(items[telling[owners]].astype(np.int32))
            sizes.append(support[telling])
            self._choices.append(found.choices[telling])
        self._firsts = np.cumsum([0, *map(len, self._choices)])
        self.shapes = np.repeat(np.arange(len(self._choices)), np.diff(self._firsts))
        rows, ends = np.concatenate(members), np.concatenate(sizes).cumsum()
        size = count, len(self.shapes)
        self.matrix = sparse.csc_matrix((np.ones(len(rows)), rows, ends), shape=size).tocsr()

    def name(self, column: int) -> list[int]:
        """Return the number of a test's shape, from 1, and its choice in each relation."""
        shape = int(self.shapes[column])
        return [shape + 1, *self._choices[shape][column - self._firsts[shape]].tolist()]

    def tallies(self, classes: Sequence[Sequence[int]]) -> list[list[list[list[int]]]]:
        """Return each shape's two tallies for learn/trust.pl. `classes` list items, from 1."""
        count, wholes = self.matrix.shape[0], np.array([len(members) for members in classes])
        items = np.concatenate(classes).astype(int) - 1
        places = np.ones(len(items)), items, np.append(0, wholes.cumsum())
        members = sparse.csr_matrix(places, shape=(len(classes), count))
        cells = (members @ self.matrix).T.tocsr().astype(int)
        sizes = self.matrix.getnnz(axis=0)
        keys = cells.data * (count + 1) + wholes[cells.indices]
        tallies = []
        for first, end in zip(self._firsts, self._firsts[1:], strict=False):
            own, times = np.unique(
                keys[cells.indptr[first] : cells.indptr[end]], return_counts=True
            )
            tally = (
                (*np.divmod(own, count + 1), times),
                np.unique(sizes[first:end], return_counts=True),
            )
            tallies.append([np.column_stack(columns).tolist() for columns in tally])
        return tallies


def _bindings(
    count: int, relations: list[_Relation], shapes: Sequence[Sequence[int]]
) -> Iterator[_Bindings]:
    """Yield those of each shape. A shape comes after the one that it is one literal longer than."""
    items = np.arange(count)
    path = [_Bindings(items, items, np.zeros_like(items), np.zeros((1, 0), int))]
    for shape in shapes:
        del path[len(shape) :]
        path.append(_joined(path[-1], relations[shape[-1] - 1]))
        yield path[-1]


def _relations(count: int, relations: Sequence[Batches]) -> list[_Relation]:
    none = np.zeros((3, 0), int)
    tables = [np.hstack([none, *map(_triples, batches)]) for batches in relations]
    values = max([count, *(table[2].max(initial=0) + 1 for table in tables)])
    found = []
    for choices, inputs, outputs in tables:
        order = np.argsort(inputs, kind="stable")
        starts = np.append(0, np.bincount(inputs, minlength=values).cumsum())
        found.append(_Relation(starts, choices[order], outputs[order], choices.max(initial=0) + 1))
    return found


def _triples(batch: Sequence[str]) -> Integers:
    choices, sizes, inputs, outputs = (np.fromstring(text, int, sep=" ") for text in batch)
    return np.vstack([np.repeat(choices, sizes), inputs, outputs if outputs.size else inputs])


def _joined(before: _Bindings, relation: _Relation) -> _Bindings:
    starts = relation.starts[before.values]
    counts = relation.starts[before.values + 1] - starts
    rows = np.repeat(np.arange(len(counts)), counts)
    pairs = np.arange(len(rows)) + (starts - counts.cumsum() + counts)[rows]
    keys, tests = np.unique(
        before.tests[rows] * relation.width + relation.choices[pairs], return_inverse=True
    )
    earlier, last = np.divmod(keys, relation.width)
    choices = np.column_stack([before.choices[earlier], last])
    return _Bindings(before.items[rows], relation.outputs[pairs], tests, choices)
