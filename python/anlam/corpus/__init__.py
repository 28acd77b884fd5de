"""Corpora in every format that we read, as one Sentence model, and sentences as Prolog facts."""

from anlam.corpus.casing import lower
from anlam.corpus.conllu import conllu_text
from anlam.corpus.facts import sentence_facts
from anlam.corpus.plain import read_input, read_text
from anlam.corpus.reading import read_corpus
from anlam.corpus.sentence import Group, Sentence, Word

__all__ = [
    "Group",
    "Sentence",
    "Word",
    "conllu_text",
    "lower",
    "read_corpus",
    "read_input",
    "read_text",
    "sentence_facts",
]
