"""`anlam.RuleClassifier`."""

import pickle

import numpy as np
import pandas as pd
import pytest
from sklearn.base import clone
from sklearn.datasets import load_iris
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.utils.estimator_checks import parametrize_with_checks

from anlam import InputError, RuleClassifier


@pytest.fixture
def fruit():
    """Fruit is ripe if it is yellow, or red and long."""
    colours = ["Kırmızı", "yellow", "it's green"]
    X = pd.DataFrame(
        [(colour, length) for colour in colours for length in range(1, 13)],
        columns=["Class", "Length"],
    )
    ripe = (X["Class"] == "yellow") | ((X["Class"] == "Kırmızı") & (X["Length"] > 8))
    return X, np.where(ripe, "Ripe", "not yet")


@parametrize_with_checks([RuleClassifier(), RuleClassifier(beam=1)])
def test_keeps_scikit_learns_contract(estimator, check):
    check(estimator)


def test_learns_readable_rules_over_mixed_columns(fruit):
    X, y = fruit
    classifier = RuleClassifier().fit(X, y)
    assert list(classifier.predict(X)) == list(y)
    assert "class(A, 'Ripe') :- class_(A, yellow)." in classifier.theory_
    assert classifier.rule_counts_.sum(axis=0).tolist() == [16, 20]
    yellow = X[X["Class"] == "yellow"]
    assert classifier.predict_proba(yellow)[0] == pytest.approx([13 / 14, 1 / 14])
    assert list(RuleClassifier().fit(X.values.tolist(), y).predict(X.values.tolist())) == list(y)


def test_missing_and_new_values_pass_no_test(fruit):
    classifier = RuleClassifier(negation=False).fit(*fruit)
    new = pd.DataFrame({"Class": ["yellow", None, "blue", "Kırmızı"], "Length": [np.nan] * 4})
    assert list(classifier.predict(new)) == ["Ripe", "not yet", "not yet", "not yet"]


@pytest.mark.parametrize("name", ["call", "is", "at_least", "", "x'). :- halt. %"])
def test_a_column_may_have_any_name(name):
    X, y = pd.DataFrame({name: range(12)}), [0] * 6 + [1] * 6
    assert list(RuleClassifier(depth=np.inf).fit(X, y).predict(X)) == y


def test_uses_more_background():
    X = pd.DataFrame(np.random.default_rng(0).integers(0, 50, (60, 2)), columns=["a", "b"])
    classifier = RuleClassifier(
        background="even(R) :- a(R, A), b(R, B), (A + B) mod 2 =:= 0.", modes="modeb(1, even(+row))"
    ).fit(X, X.sum(axis=1) % 2 == 0)
    assert list(classifier.predict(pd.DataFrame({"a": [101, 101], "b": [1, 2]}))) == [True, False]


def test_survives_pickle_and_clone(fruit):
    X, y = fruit
    classifier = RuleClassifier(beam=3).fit(X, y)
    assert list(pickle.loads(pickle.dumps(classifier)).predict(X)) == list(y)
    assert clone(classifier).get_params()["beam"] == 3


def test_works_in_cross_validation_and_grid_search():
    X, y = load_iris(return_X_y=True)
    assert cross_val_score(RuleClassifier(), X, y, cv=3).mean() > 0.88
    search = GridSearchCV(RuleClassifier(), {"clauselength": [1, 5]}, cv=3, n_jobs=2).fit(X, y)
    assert search.best_params_ == {"clauselength": 5}


def test_hands_its_rules_over_as_features(fruit):
    X, y = fruit
    features = RuleClassifier().set_output(transform="pandas").fit_transform(X, y)
    yellow = features["class(A, 'Ripe') :- class_(A, yellow)."]
    assert list(yellow) == list(X["Class"] == "yellow")
    assert make_pipeline(RuleClassifier(), LogisticRegression(C=100)).fit(X, y).score(X, y) == 1


def test_a_misspelt_setting_is_refused(fruit):
    with pytest.raises(InputError, match="did you mean beam"):
        RuleClassifier(beem=3).fit(*fruit)
