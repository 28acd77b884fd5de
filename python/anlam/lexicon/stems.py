"""The lemmas of a gloss or an example sentence, found without a morphological analyser."""

import re
from collections.abc import Container

from anlam.corpus.casing import lower

_WORD = re.compile(r"([^\W\d_]+)(?:['\u2019][^\W\d_]+)?")
# A final consonant softens before a vowel: kitap, kitabı; renk, rengi.
_HARD = {"b": "p", "c": "ç", "d": "t", "ğ": "k", "g": "k"}
_VOWELS = frozenset("aeıioöuüâîû")
_SHORTEST = 2


def text_words(text: str) -> list[str]:
    """The words of a text in lower case, without the suffixes after an apostrophe."""
    return _WORD.findall(lower(text))


def text_lemmas(text: str, known: Container[str]) -> list[str]:
    """Each word of `text` as its longest prefix in `known`. A word without one is left out."""
    return [lemma for word in text_words(text) if (lemma := word_lemma(word, known))]


def word_lemma(word: str, known: Container[str]) -> str | None:
    """The longest prefix of a lower-case word that is in `known`, if need be once hardened."""
    if word in known:
        return word
    for end in range(len(word) - 1, _SHORTEST - 1, -1):
        stem = word[:end]
        if stem in known:
            return stem
        if stem[-1] in _HARD and word[end] in _VOWELS:
            stem = stem[:-1] + _HARD[stem[-1]]
            if stem in known:
                return stem
    return None
