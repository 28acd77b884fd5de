"""The scikit-learn estimator."""

import pickle

import pytest
from sklearn.exceptions import NotFittedError
from sklearn.model_selection import GridSearchCV, KFold, cross_val_score

from anlam import InputError
from anlam.corpus import read_corpus
from anlam.wsd import SenseClassifier, labelled_occurrences


@pytest.fixture
def examples(corpus):
    return labelled_occurrences(read_corpus(corpus("a", *["çay al Sense=1", "yer al Sense=2"] * 9)))


def test_works_in_cross_validation(examples):
    assert list(cross_val_score(SenseClassifier(), *examples, cv=3)) == [1, 1, 1]


def test_works_in_grid_search(examples):
    grid = {"settings": [{"minpos": 100}, {"minpos": 2}]}
    search = GridSearchCV(SenseClassifier(method="foil"), grid, cv=KFold(3)).fit(*examples)
    assert list(search.cv_results_["mean_test_score"]) == [0.5, 1]


def test_learns_the_labels_given_not_those_in_the_corpus(examples, corpus):
    X, _ = examples
    classifier = SenseClassifier().fit(X, [7, 5] * 9)
    unseen, _ = labelled_occurrences(read_corpus(corpus("b", "su iç Sense=1")))
    assert list(classifier.predict([X[1], *unseen, X[0], X[1]])) == [5, -1, 7, 5]


def test_can_be_sent_to_another_process(examples):
    classifier = SenseClassifier().fit(*examples)
    assert classifier.score(*examples) == 1
    assert pickle.loads(pickle.dumps(classifier)).score(*examples) == 1


def test_misuse_is_explained(examples):
    with pytest.raises(NotFittedError):
        SenseClassifier().predict(examples[0])
    with pytest.raises(InputError, match="not an Occurrence"):
        SenseClassifier().fit(["yer aldı"], ["al.09"])
    with pytest.raises(InputError, match="no method 'forest'"):
        SenseClassifier(method="forest").fit(*examples)
