"""Rules for the rows of one table, as a scikit-learn estimator."""

from anlam.tabular.classifier import RuleClassifier

__all__ = ["RuleClassifier"]
