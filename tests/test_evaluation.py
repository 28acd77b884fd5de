"""Significance and learning curves, on figures that can be worked out by hand."""

from collections import Counter
from itertools import pairwise

import pytest

from anlam.evaluation import Outcome, evaluate
from anlam.evaluation.curves import Point, learning_curves, nested_samples
from anlam.evaluation.significance import McNemar, confidence_interval, mcnemar


def test_wilsons_interval():
    # Half of 100 is 0.5 ± 1.96 / (2 √(100 + 1.96²)); all of 10 starts at 10 / (10 + 1.96²).
    assert confidence_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert confidence_interval(10, 10) == pytest.approx((0.7225, 1), abs=1e-4)


def test_mcnemar_counts_only_the_disagreements():
    ours = [True] * 7 + [False] + [True, False] * 20
    theirs = [False] * 7 + [True] + [True, False] * 20
    # Eight coins come up 7 to 1 or worse, either way, in 2 (1 + 8) of 256 throws.
    assert mcnemar(ours, theirs) == McNemar(7, 1, pytest.approx(18 / 256))
    assert mcnemar(ours, ours) == McNemar(0, 0, 1)


def test_samples_grow_and_keep_every_group():
    groups = ["a"] * 16 + ["b"]
    samples = nested_samples(groups)
    assert [Counter(groups[i] for i in s) for s in samples] == [
        {"a": size, "b": 1} for size in (2, 4, 8, 12, 16)
    ]
    assert all(set(small) < set(large) for small, large in pairwise(samples))
    assert nested_samples(["a", "b"]) == [[0, 1]]


def test_a_group_has_a_curve_if_it_is_both_learned_and_tested():
    def score(sample):
        learned = "x" if len(sample) == 3 else "y"
        return evaluate([Outcome("a", "x", learned, "y"), Outcome("new", "x", None, None)])

    curves = learning_curves(["a", "a", "untested"], score)
    assert curves.overall == [Point(2, 0, 0), Point(3, 0.5, 0)]
    assert curves.groups == {"a": [Point(1, 0, 0), Point(2, 1, 0)]}


def test_a_document_with_no_right_mention_scores_nought():
    from anlam.evaluation.chains import chain_scores

    found = chain_scores([([{1, 2}], [{1, 2}]), ([{3, 4}], [{5, 6}]), ([], [])])
    assert all((each.precision, each.recall) == (0.5, 0.5) for each in found.values())
