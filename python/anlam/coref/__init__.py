"""Coreference: which mentions of a document refer to the same thing."""

from anlam.coref.linking import Link, Resolution
from anlam.coref.model import CorefModel
from anlam.coref.training import METHODS, PRESETS, Trainer, train
from anlam.corpus.corefud import corefud_text
from anlam.corpus.document import Document, Mention
from anlam.corpus.documents import read_documents

__all__ = [
    "METHODS",
    "PRESETS",
    "CorefModel",
    "Document",
    "Link",
    "Mention",
    "Resolution",
    "Trainer",
    "corefud_text",
    "read_documents",
    "train",
]
