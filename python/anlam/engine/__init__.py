"""Python's side of the Prolog library. Prolog starts when it is first needed."""

from anlam.engine.crossval import CrossValidation, Fold, crossval
from anlam.engine.task import Task
from anlam.engine.theory import Rule, Score, Theory, learn

__all__ = ["CrossValidation", "Fold", "Rule", "Score", "Task", "Theory", "crossval", "learn"]
