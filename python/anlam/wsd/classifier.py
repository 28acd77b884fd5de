"""Sense rules as a scikit-learn estimator."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.validation import check_consistent_length, check_is_fitted

from anlam.errors import InputError
from anlam.files import StrPath
from anlam.wsd.occurrences import Occurrence
from anlam.wsd.training import METHODS, Trainer


class SenseClassifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """X is a sequence of `Occurrence` and y their senses, as `labelled_occurrences` gives them.

    The parameters are those of `Trainer`. After `fit`, `model_` is the `SenseModel`.
    """

    def __init__(
        self,
        *,
        wordnet: StrPath | None = None,
        inventory: StrPath | None = None,
        examples: bool = True,
        background: StrPath | Iterable[StrPath] = (),
        method: str = METHODS[0],
        advisors: Iterable[str] = (),
        text: StrPath | Iterable[StrPath] = (),
        encoder: str | None = None,
        settings: Mapping[str, object] | None = None,
        n_jobs: int = 1,
    ) -> None:
        self.wordnet = wordnet
        self.inventory = inventory
        self.background = background
        self.method = method
        self.examples = examples
        self.advisors = advisors
        self.text = text
        self.encoder = encoder
        self.settings = settings
        self.n_jobs = n_jobs

    def fit(self, X: Sequence[Occurrence], y: Sequence[Any]) -> Self:
        """Learn the rules of each lemma in X."""
        check_consistent_length(X, y)
        options = self.get_params(deep=False)
        jobs = options.pop("n_jobs")
        self.model_ = Trainer(**options).fit(_checked(X), [str(sense) for sense in y], jobs=jobs)
        self.classes_ = np.unique(y)
        return self

    def predict(self, X: Sequence[Occurrence]) -> Any:
        """Return each word's sense. One that training never saw gets "", or -1 among numbers."""
        check_is_fitted(self)
        classes = {str(label): label for label in self.classes_}
        unknown = -1 if np.issubdtype(self.classes_.dtype, np.number) else ""
        return np.array([classes.get(s or "", unknown) for s in self.model_.predict(_checked(X))])


def _checked(X: Iterable[object]) -> list[Occurrence]:
    occurrences = []
    for member in X:
        if not isinstance(member, Occurrence):
            found = type(member).__name__
            raise InputError(f"X holds a {found}, not an Occurrence: see labelled_occurrences")
        occurrences.append(member)
    return occurrences
