"""A word from the output of Oflazer's morphological analyser, as the Turkish treebanks hold it."""

from anlam.corpus.casing import lower_word
from anlam.corpus.sentence import Word
from anlam.corpus.tags import analysis_groups


def analysed_word(
    form: str, lemma: str, tag: str, head: int | None, head_group: int, relation: str
) -> Word:
    """The unlabelled word whose `tag` is an analysis such as `Verb+Pos^DB+Adj+PresPart`."""
    groups = analysis_groups(tag)
    lemma = lower_word(form if lemma == "_" else lemma, lemma, tag)
    return Word(
        form, lemma, groups[0].pos, tag or "_", groups, head, relation, None, None, head_group
    )
