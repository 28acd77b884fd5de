"""Scores, their significance, learning curves, and the tables that show them."""

from anlam.evaluation.scores import Evaluation, Outcome, Scores, evaluate

__all__ = ["Evaluation", "Outcome", "Scores", "evaluate"]
