"""Named entities: learn rules from tagged words, and find names with them."""

from anlam.corpus.columns import names_text, read_names
from anlam.corpus.names import Name, NamedSentence
from anlam.ner.model import Explanation, NameModel
from anlam.ner.training import METHODS, PRESETS, Trainer, train

__all__ = [
    "METHODS",
    "PRESETS",
    "Explanation",
    "Name",
    "NameModel",
    "NamedSentence",
    "Trainer",
    "names_text",
    "read_names",
    "train",
]
