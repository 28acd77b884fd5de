"""Word-sense disambiguation by learned rules."""

from typing import TYPE_CHECKING, Any

from anlam.wsd.explanation import Explanation
from anlam.wsd.model import SenseModel
from anlam.wsd.occurrences import Occurrence, labelled_occurrences
from anlam.wsd.training import METHODS, RIVALS, Trainer, train

if TYPE_CHECKING:
    from anlam.wsd.classifier import SenseClassifier

__all__ = [
    "METHODS",
    "RIVALS",
    "Explanation",
    "Occurrence",
    "SenseClassifier",
    "SenseModel",
    "Trainer",
    "labelled_occurrences",
    "train",
]


def __getattr__(name: str) -> Any:
    """Import scikit-learn, which takes a second, only for those who use the estimator."""
    if name == "SenseClassifier":
        from anlam.wsd.classifier import SenseClassifier

        return SenseClassifier
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
