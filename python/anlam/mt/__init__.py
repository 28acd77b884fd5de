"""Phrase-based translation from English to Turkish, by words, morphemes or groups of morphemes.

It needs the extra `mt`, whose libraries are loaded only when a name of this package is first used.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from anlam.errors import missing_extra

if TYPE_CHECKING:
    from anlam.mt.decoder import Phrase
    from anlam.mt.model import Translation, TranslationModel
    from anlam.mt.parallel import read_lines, read_pairs
    from anlam.mt.scores import Scores, score
    from anlam.mt.training import train

__all__ = [
    "Phrase",
    "Scores",
    "Translation",
    "TranslationModel",
    "read_lines",
    "read_pairs",
    "score",
    "train",
]

LIBRARIES = ("eflomal", "nltk", "numba", "sacrebleu", "sacremoses", "simplemma", "zemberek")
_MODULES = {"Phrase": "decoder", "Translation": "model", "TranslationModel": "model"}
_MODULES |= {"read_lines": "parallel", "read_pairs": "parallel", "train": "training"}
_MODULES |= {"Scores": "scores", "score": "scores"}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    if missing := [library for library in LIBRARIES if not find_spec(library)]:
        raise missing_extra(f"translation needs {', '.join(missing)}", "mt")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
