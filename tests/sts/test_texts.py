"""The scores of two texts, and their evaluation."""

from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from anlam import sts
from anlam.errors import InputError
from anlam.sts.matching import one_to_one

TEXTS = st.lists(st.sampled_from(["the", "cook", "chef", "car", "cart", "12", "?"])).map(" ".join)


def test_the_published_score(model):
    # m = 2, n = 3, d = 1, and albastru has the mean of its spelling and of no meaning.
    published = replace(model, preset="islam-inkpen", measures={})
    comparison = published.compare("The albastru cars", "a car of alabaster, and zinc")
    pairs = [(match.first, match.second) for match in comparison.matches]
    assert pairs == [("cars", "car"), ("albastru", "alabaster")]
    spelling = (36 + 4 + 16) / 3 / (8 * 7)  # albastru and the stem alabast
    assert comparison.score == pytest.approx((1 + spelling / 2) * (2 + 3) / (2 * 2 * 3))


def test_the_greatest_entry_strikes_its_row_and_column():
    halves = np.array([0.5, 0.5])
    assert one_to_one(np.array([[0.8, 0.9], [0, 0.7]]), halves, halves) == [(0, 1, 0.5)]


def test_a_rare_word_counts_for_more_unless_weights_are_equal(model):
    pairs = [("good zebra", "big zebra"), ("good zebra", "good walnut")]
    rare, common = model.scores(pairs)
    assert rare > 0.7 > 0.3 > common
    assert replace(model, rarity=False).scores(pairs) == pytest.approx([0.5, 0.5], abs=0.05)


@pytest.mark.parametrize("preset", ["default", "islam-inkpen"])
@settings(deadline=None, max_examples=40)
@given(TEXTS, TEXTS)
def test_a_score_is_the_sum_of_its_pairs_and_1_for_equal_texts(model, preset, one, other):
    comparison, same = replace(model, preset=preset).comparisons([(one, other), (one, one)])
    assert comparison.score == pytest.approx(sum(match.share for match in comparison.matches))
    assert same.score == pytest.approx(1 if one.strip("? ") else 0)


def test_a_measure_of_your_own_is_used_but_not_saved(model, tmp_path):
    own = SimpleNamespace(matrices=lambda pairs: [np.array([[0.75]]) for _ in pairs])
    swapped = replace(model, measures={"own": own})
    assert swapped.compare("cat", "dog").score == 0.75
    with pytest.raises(InputError, match="cannot be saved"):
        sts.save(swapped, tmp_path / "model")


def test_the_threshold_and_the_shares():
    model = SimpleNamespace(scores=lambda _: [0.1, 0.2, 0.3, 0.4, 0.6, 0.7])
    pairs = sts.Pairs([("", "")] * 6, [0, 0, 1, 1, 0, 1])
    assert sts.best_threshold(model, pairs) == 0.3
    found = sts.evaluate(model, pairs, 0.3)
    assert (found.accuracy, found.precision, found.recall) == pytest.approx((5 / 6, 3 / 4, 1))


@pytest.mark.data
def test_turkish_beats_character_tf_idf_on_dev(data):
    pairs = sts.read_pairs(data / "similarity/stsb-tr/dev.tsv", gold=True)
    found = sts.evaluate(sts.train([], language="tr"), pairs)
    assert found.count == 1500 and found.pearson > 0.76


@pytest.mark.data
@pytest.mark.parametrize(("name", "count"), [("msrp/train.txt", 4076), ("stsb-en/dev.csv", 1500)])
def test_the_published_files_are_read_whole(data, name, count):
    assert len(sts.read_pairs(data / "similarity" / name, gold=True).gold) == count
