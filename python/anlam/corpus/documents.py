"""From a path to documents with their chains: CorefUD's brackets, or KorKor's pointers."""

import re
from collections.abc import Iterable, Iterator, Sequence
from os import PathLike
from typing import TypeVar

from anlam.corpus.corefud import bracketed_chains, id_field, node_rows
from anlam.corpus.document import Document, Mention, comment_value, in_order, misc_values
from anlam.corpus.phrases import Tree
from anlam.corpus.reading import read_corpus
from anlam.corpus.sentence import Sentence
from anlam.errors import InputError

_Member = TypeVar("_Member")

_POINTER = re.compile(r"(\d{1,9}):(\d{1,9})")
_LOST_POINTER = re.compile(r"\?\?\?|\d+:\d+\.\S+")  # to a dropped word, which has no row
_NOT_IDENTITY = ("holo", "arb")  # a part of the antecedent, and an arbitrary subject


def read_documents(
    path: str | PathLike[str], *, encoding: str | None = None, chains: bool = True
) -> Iterator[Document]:
    """The documents of a file or folder, one at a time. A file or `# newdoc` starts one.

    Without `chains`, the corpus's coreference is neither read nor checked.
    """
    field = 0
    for sentences in _divided(read_corpus(path, encoding=encoding)):
        first = sentences[0]
        name = comment_value(first, "newdoc") or (first.path.stem if first.path else first.name)
        found = []
        if chains:
            declared = id_field(first)
            field = declared if declared is not None else field if first.number > 1 else 0
            found = bracketed_chains(sentences, field) or _pointed_chains(sentences)
        yield Document(name, tuple(sentences), in_order(found))


def _divided(sentences: Iterable[Sentence]) -> Iterator[list[Sentence]]:
    held: list[Sentence] = []
    for sentence in sentences:
        if held and (
            sentence.path != held[0].path or comment_value(sentence, "newdoc") is not None
        ):
            yield held
            held = []
        held.append(sentence)
    if held:
        yield held


def joined(links: Iterable[tuple[_Member, _Member]]) -> list[list[_Member]]:
    """The groups that `links` tie together. A member that is linked to itself is in one too."""
    from scipy.cluster.hierarchy import DisjointSet

    groups = DisjointSet()
    for one, other in links:
        groups.add(one)
        groups.add(other)
        groups.merge(one, other)
    return [list(group) for group in groups.subsets()]


def _pointed_chains(sentences: Sequence[Sentence]) -> list[list[Mention]]:
    """COREFHEAD=2:5 on a mention's head says that its antecedent's is word 5 of sentence 2."""
    trees = [Tree(sentence) for sentence in sentences]

    def mention(index: int, head: int) -> Mention:
        return Mention(index, head, (trees[index].phrase(head),))

    links = []
    for index, sentence in enumerate(sentences):
        for (position, empty), row, line in node_rows(sentence):
            values = misc_values(row)
            pointer = values.get("corefhead")
            if pointer is None or empty or _LOST_POINTER.fullmatch(pointer):
                continue
            found = _POINTER.fullmatch(pointer)
            number, head = map(int, found.groups()) if found else (0, 0)
            if not (0 < number <= len(trees) and 0 < head <= len(trees[number - 1].words)):
                message = f"COREFHEAD {pointer!r} is not SENTENCE:WORD of a word in this document"
                raise InputError(message, sentence.path, line)
            if values.get("coreftype") not in _NOT_IDENTITY:
                links.append((mention(index, position), mention(number - 1, head)))
    return joined(links) if links else []
