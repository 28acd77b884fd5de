"""Lower case for Turkish, where I goes with ı and İ with i."""

from anlam.corpus.tags import PENN


def lower(text: str) -> str:
    """Lower Turkish text: `Işık` gives `ışık`, and `İlke` gives `ilke`."""
    return text.replace("I", "ı").replace("İ", "i").lower()


def lower_word(text: str, lemma: str, tag: str) -> str:
    """Lower a form or lemma, as Turkish unless the word's own annotation says otherwise.

    A Penn Treebank tag marks the word as English, and a lemma that starts with a dotted i shows
    how its capital is meant. No other word has a say, so a word lowers alike in every file.
    """
    if tag in PENN or (text.startswith("I") and lemma.startswith("i")):
        return text.replace("İ", "i").lower()
    return lower(text)
