"""What Turkish spelling and a model's targets say about the readings of a word.

Zemberek's disambiguator looks at roots and hardly at suffixes, and never at capitals.
"""

from collections.abc import Collection, Sequence

from anlam.corpus.readings import APOSTROPHES
from anlam.corpus.sentence import Word

Targets = Collection[tuple[str, ...]]
"""Lemmas, each with a part of speech."""


def plausible(readings: Sequence[Word], *, addressed: bool) -> list[Word]:
    """The readings of one form that no other of them rules out.

    `addressed` says that the sentence has the word senin, "your".
    """
    kept = [
        word
        for word in readings
        if not any(_beats(rival, word, addressed) for rival in readings if rival != word)
    ]
    return kept or list(readings)


def _beats(rival: Word, word: Word, addressed: bool) -> bool:
    suffixed = any(mark in word.form for mark in APOSTROPHES)
    if word.pos == "propn" and rival.pos != "propn":
        # A name has a capital, and an apostrophe before its suffixes.
        return word.form.islower() or (len(word.form) > len(word.lemma) and not suffixed)
    if rival.pos == "propn" and word.pos != "propn":
        return suffixed and not word.form.islower()
    if rival.lemma == word.lemma and not addressed and "P2sg" in word.tag:
        # evini is "his house" far more often than "your house".
        return rival.tag == word.tag.replace("P2sg", "P3sg")
    if word.pos == "noun" and rival.pos == "verb":
        # giderken is "while going", not "while it is an expense".
        return word.tag.endswith("Nom^DB+Verb+Zero^DB+Adverb+While")
    # pasta is a cake, not pas-ta, "in the rust".
    return (
        word.pos == rival.pos == "noun"
        and word.tag.startswith("Noun+A3sg+Pnon+Loc")
        and rival.lemma[:-2] == word.lemma
    )


def as_wanted(best: Word, readings: Sequence[Word], wanted: Targets, *, first: bool) -> Word:
    """`best`, or a reading that differs from it only by a convention, if that one is a target.

    A dictionary lists alın- where a corpus has al- in the passive, and geçir- may be a root or a
    causative. The `first` word of a sentence has a capital whether or not it is a name.
    """

    def same_word(other: Word) -> bool:
        if best.pos == "propn":
            return first and other.lemma == best.lemma
        if not best.pos == other.pos == "verb":
            return False
        if len(other.lemma) > len(best.lemma):
            return other.tag == best.tag.replace("+Caus", "", 1)
        return other.tag.replace("+Pass", "", 1) == best.tag and (
            (best.lemma, best.pos) not in wanted
        )

    return next((w for w in readings if (w.lemma, w.pos) in wanted and same_word(w)), best)
