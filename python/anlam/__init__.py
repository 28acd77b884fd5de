"""Rules that a person can read, learned by inductive logic programming."""

from anlam.engine import (
    CrossValidation,
    Fold,
    Picture,
    Rule,
    Score,
    Task,
    Theory,
    crossval,
    draw_search,
    learn,
)
from anlam.errors import AnlamError, AnlamWarning, InputError

__version__ = "0.1.0"
__all__ = [
    "AnlamError",
    "AnlamWarning",
    "CrossValidation",
    "Fold",
    "InputError",
    "LearningCurve",
    "Picture",
    "Rule",
    "RuleClassifier",
    "Score",
    "Task",
    "Theory",
    "crossval",
    "draw_search",
    "learn",
    "learning_curve",
]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from anlam.curve import LearningCurve, learning_curve
    from anlam.tabular import RuleClassifier
else:

    def __getattr__(name: str) -> object:
        """Import the estimator, with scikit-learn, and the curves only for those who ask."""
        from importlib import import_module

        homes = {"RuleClassifier": "tabular", "LearningCurve": "curve", "learning_curve": "curve"}
        if name not in homes:
            raise AttributeError(f"module 'anlam' has no attribute {name!r}")
        return getattr(import_module(f"anlam.{homes[name]}"), name)
