"""Word senses without labelled examples: from an inventory, a wordnet and plain counts."""

from anlam.wsd.unlabelled.advisor import Advisor
from anlam.wsd.unlabelled.methods import METHODS

__all__ = ["METHODS", "Advisor"]
