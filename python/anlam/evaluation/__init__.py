"""Scores, and the tables and the report that show them."""

from anlam.evaluation.scores import Evaluation, Outcome, Scores, evaluate

__all__ = ["Evaluation", "Outcome", "Scores", "evaluate"]
