"""Sentences with their names, in and out: a word a line, CoNLL-U with `NER=`, or plain text."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, dropwhile, groupby, islice
from pathlib import Path

from anlam.corpus.casing import lower_word
from anlam.corpus.conllu import conllu_sentence, with_miscellany
from anlam.corpus.document import misc_values
from anlam.corpus.files import composed, numbered_lines
from anlam.corpus.names import OUTSIDE, TAG, NamedSentence, tagged_names
from anlam.corpus.plain import is_typed, text_sentences
from anlam.corpus.reading import corpus_files, read_corpus
from anlam.corpus.rows import Block, cells, line_blocks, wrong_width
from anlam.corpus.sentence import Sentence, Word
from anlam.corpus.tags import column_groups
from anlam.errors import InputError
from anlam.files import StrPath

SUFFIXES = (".conllu", ".conll", ".txt", ".tsv", ".iob", ".iob2", ".bio", ".xml")

_DOCUMENT = "-DOCSTART-"
_LOOKED_AT = 200  # lines, to tell the format
_NUMBERED_ROW = re.compile(r"1(?:-\d+)?(?:\t[^\t]*){5}")
_TAGS = "a tag looks like O, B-PER or I-PER"

Lines = Iterable[tuple[int, str]]


def read_names(
    source: StrPath, *, encoding: str | None = None, labelled: bool = True
) -> Iterator[NamedSentence]:
    """The sentences of a file or folder, one at a time, with the names that their tags spell.

    Unless they must be `labelled`, tags are ignored, and `source` may be plain text, in a file
    or as a string. Bad input raises `InputError` when it is reached.
    """
    if not labelled and is_typed(source):
        yield from _text(enumerate(composed(str(source)).splitlines(), 1), None)
        return
    for path in corpus_files(source, SUFFIXES):
        found = None
        for found in _file_sentences(path, encoding, labelled):
            yield found
        if found is None:
            raise InputError("holds no sentence", path)


def names_text(named: NamedSentence) -> str:
    """A CoNLL-U source with `NER=` on the words of names, or else word TAB tag, in IOB2."""
    tags = named.tags()
    if named.sentence.rows:
        inside = {position: tag for position, tag in enumerate(tags, 1) if tag != OUTSIDE}
        return with_miscellany(named.sentence, "NER", inside, ("ner",))
    rows = (f"{word.form}\t{tag}\n" for word, tag in zip(named.sentence.words, tags, strict=True))
    return f"{_DOCUMENT}\t{OUTSIDE}\n\n" * named.opens_document + "".join(rows) + "\n"


def _file_sentences(path: Path, encoding: str | None, labelled: bool) -> Iterator[NamedSentence]:
    if path.suffix.lower() == ".xml":
        if labelled:
            raise InputError("a treebank's XML has no tags of names", path)
        return map(NamedSentence, read_corpus(path, encoding=encoding))
    # A pipe can be read only once, so the lines that show the format are kept.
    rest = numbered_lines(path, encoding)
    start = list(islice(rest, _LOOKED_AT))
    lines = chain(start, rest)
    rows = [text for _, text in start if text.strip() and not text.startswith(("#", _DOCUMENT))]
    if path.suffix.lower() == ".conllu" or (rows and _NUMBERED_ROW.match(rows[0])):
        return _conllu(lines, path, labelled)
    if labelled or _are_columns(rows):
        spaced = sum(" " in row.strip() and "\t" not in row.strip() for row in rows) > len(rows) / 2
        return _columns(lines, path, labelled, spaced)
    return _text(lines, path)


def _are_columns(rows: list[str]) -> bool:
    """Most lines have one word, tabs, or a few cells of which the last is a tag of some kind."""

    def is_row(row: str) -> bool:
        _, *others = row.split()
        last = others[-1] if others else OUTSIDE
        tag = TAG.fullmatch(last) or (len(others) == 1 and last.isupper() and last.isalpha())
        return "\t" in row.strip() or (len(others) < 5 and bool(tag))

    return sum(map(is_row, rows)) > len(rows) / 2


def _text(lines: Lines, path: Path | None) -> Iterator[NamedSentence]:
    return map(NamedSentence, text_sentences(lines, path, lambda forms: tuple(map(_word, forms))))


def _conllu(lines: Lines, path: Path, labelled: bool) -> Iterator[NamedSentence]:
    for number, block in enumerate(line_blocks(lines, path), 1):
        sentence = conllu_sentence(block, number, path)
        rows = ((line, cells(text)) for line, text in block if labelled)
        words = ((line, misc_values(row)) for line, row in rows if row[0].isdecimal())
        tags = (_tag(misc.get("ner", OUTSIDE), path, line) for line, misc in words)
        yield NamedSentence(sentence, tagged_names(tags))


def _columns(lines: Lines, path: Path, labelled: bool, spaced: bool) -> Iterator[NamedSentence]:
    """The word comes first and the tag last. A second column that is no tag is a part of speech."""
    width, has_pos = 0, False
    for number, (block, opens) in enumerate(_blocks(lines), 1):
        rows = [text.split() if spaced else _cells(text) for _, text in block]
        if not width:
            width = len(rows[0])
            has_pos = width > 1 and not all(TAG.fullmatch(row[1]) for row in rows if row[1:])
            _check_start(rows, labelled, path, block[0][0])
        tags = []
        for (line, _), row in zip(block, rows, strict=True):
            if len(row) != width:
                raise wrong_width(len(row), f"the first word has {width}", path, line)
            if not row[0]:
                raise InputError("the first column, which is for the word, is empty", path, line)
            if labelled:
                tags.append(_tag(row[-1], path, line))
        words = tuple(_word(*row[: 1 + has_pos]) for row in rows)
        sentence = Sentence(words, f"{path.stem}-{number}", number, path, block[0][0])
        yield NamedSentence(sentence, tagged_names(tags), opens)


def _cells(text: str) -> list[str]:
    return [cell.strip() for cell in text.rstrip().split("\t")]


def _blocks(lines: Lines) -> Iterator[tuple[Block, bool]]:
    """The rows of each sentence without the comments before them, and whether a document opens."""
    opens = False
    for kind, same in groupby(lines, _line_kind):
        if kind == _DOCUMENT:
            opens = True
        elif kind and (block := list(dropwhile(_is_comment, same))):
            yield block, opens
            opens = False


def _line_kind(line: tuple[int, str]) -> str:
    return _DOCUMENT if line[1].startswith(_DOCUMENT) else "row" if line[1].strip() else ""


def _is_comment(line: tuple[int, str]) -> bool:
    text = line[1].rstrip()
    return text.startswith("# ") and not TAG.fullmatch(text.split()[-1])


def _check_start(rows: list[list[str]], labelled: bool, path: Path, line: int) -> None:
    if labelled and len(rows[0]) == 1:
        raise InputError(f"expected a word, a tab or a space, and a tag; {_TAGS}", path, line)
    if len(rows[0]) > 2 and [row[0] for row in rows[:3]] == ["1", "2", "3"]:
        raise InputError("the rows are numbered, but the word must come first", path, line)


def _tag(text: str, path: Path, line: int) -> str:
    if not TAG.fullmatch(text):
        raise InputError(f"{text[:40]!r} is not a tag; {_TAGS}", path, line)
    return text


@lru_cache(maxsize=1 << 16)
def _word(form: str, tag: str = "_") -> Word:
    pos, groups = column_groups("_", tag or "_", "_")
    return Word(form, lower_word(form, "_", tag), pos, tag or "_", groups)
