"""Rules that a person can read, learned by inductive logic programming."""

from anlam.engine import CrossValidation, Fold, Rule, Score, Task, Theory, crossval, learn
from anlam.errors import AnlamError, AnlamWarning, InputError

__version__ = "0.1.0"
__all__ = [
    "AnlamError",
    "AnlamWarning",
    "CrossValidation",
    "Fold",
    "InputError",
    "Rule",
    "RuleClassifier",
    "Score",
    "Task",
    "Theory",
    "crossval",
    "learn",
]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from anlam.tabular import RuleClassifier
else:

    def __getattr__(name: str) -> object:
        """Import scikit-learn only for those who ask for the estimator."""
        if name != "RuleClassifier":
            raise AttributeError(f"module 'anlam' has no attribute {name!r}")
        from anlam.tabular import RuleClassifier

        return RuleClassifier
