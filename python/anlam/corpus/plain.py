"""Plain Turkish text, from a file or as typed, and telling it from an annotated corpus."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path

from anlam.corpus.analyser import analyse, split_sentences, split_tokens
from anlam.corpus.files import INVISIBLE, check_plain, composed, numbered_lines
from anlam.corpus.keys import labelled
from anlam.corpus.links import linked
from anlam.corpus.preferences import Targets
from anlam.corpus.reading import SUFFIXES, read_corpus
from anlam.corpus.rows import MAX_SENTENCE_ROWS
from anlam.corpus.sentence import Sentence, Word
from anlam.errors import InputError
from anlam.files import StrPath

# An ending such as .txt, or a slash in what does not end as a sentence does.
_FILE_NAME = re.compile(r"\w\.[A-Za-z]\w*$|[/\\][^.!?…]*$")
_CONLL_ROW = re.compile(r"\d+(?:[-.]\d+)?(?:(?:\t[^\t]*){5}|(?: +\S+){4,} +_(?: |$))")
_MARKUP = re.compile(r"\s*<[?!A-Za-z]")
_LOOSE_END = re.compile(r" [.!?…]+(?: [^\w\s])?$")
_ATTACHED = re.compile(r"""\w[,;:!?)"”](?!\w)|[("“]\w|(?<!\S)[a-zçğıöşü]+\. [A-ZÇĞİÖŞÜ]""")
_ENDED = re.compile(r"[.!?…]\W*$")


def read_input(
    text_or_path: StrPath,
    *,
    key: StrPath | None = None,
    encoding: str | None = None,
    wanted: Targets = frozenset(),
) -> Iterator[Sentence]:
    """The sentences of a corpus, of a file of plain text, or of a string that names no file.

    A string is text if it has several words and does not look like a path, so a mistyped file name
    is an error. `wanted` are a model's targets, as `read_text` takes them.
    """
    if is_typed(text_or_path):
        sentences = read_text(str(text_or_path), wanted=wanted)
    else:
        path = Path(text_or_path)
        if _is_corpus(path, encoding):
            return read_corpus(path, key=key, encoding=encoding)
        sentences = _sentences(numbered_lines(path, encoding), path, wanted)
    return sentences if key is None else labelled(sentences, Path(key), encoding)


def is_typed(text_or_path: StrPath) -> bool:
    """Whether this is text itself. Raise `InputError` for what looks like a mistyped file name."""
    if not isinstance(text_or_path, str) or os.path.lexists(text_or_path):
        return False
    if len(text_or_path.split()) < 2 or _FILE_NAME.search(text_or_path):
        message = "there is no such file or folder; a sentence needs two words or more"
        raise InputError(message, text_or_path)
    return True


def read_text(text: str, *, wanted: Targets = frozenset()) -> Iterator[Sentence]:
    """The analysed sentences of Turkish text.

    `wanted` holds (lemma, part of speech) pairs. They show where the corpus behind a model cuts
    a word's root, which the analyser's dictionary may do elsewhere.
    """
    return _sentences(enumerate(composed(text).splitlines(), 1), None, wanted)


def _is_corpus(path: Path, encoding: str | None) -> bool:
    # A pipe can be read only once, so it cannot be looked into. It goes by its name.
    if not path.is_file() or path.suffix.lower() in SUFFIXES:
        return path.is_dir() or path.suffix.lower() != ".txt"
    rows = (
        (n, row) for n, row in numbered_lines(path, encoding) if row.strip()[:1] not in ("", "#")
    )
    start = list(islice(rows, 5))
    if start and _MARKUP.match(start[0][1]):
        message = "starts with markup, so it is not plain text; a treebank's name ends in .xml"
        raise InputError(message, path, start[0][0])
    return any(_CONLL_ROW.match(row) for _, row in start)


def _sentences(
    lines: Iterable[tuple[int, str]], path: Path | None, wanted: Targets
) -> Iterator[Sentence]:
    return text_sentences(lines, path, lambda forms: linked(analyse(forms, wanted)))


def text_sentences(
    lines: Iterable[tuple[int, str]],
    path: Path | None,
    words: Callable[[list[str]], tuple[Word, ...]],
) -> Iterator[Sentence]:
    """The sentences in numbered lines of plain text, where `words` annotates the forms of each."""
    number = 0
    for line, paragraph in _paragraphs(lines, path):
        for forms in _tokens(paragraph):
            if len(forms) > MAX_SENTENCE_ROWS:
                message = f"a sentence may have at most {MAX_SENTENCE_ROWS:,} words"
                raise InputError(message, path, line)
            number += 1
            name = f"{path.stem}-{number}" if path else str(number)
            yield Sentence(words(forms), name, number, path, line)
    if not number:
        raise InputError("holds no sentence", path)


def _paragraphs(lines: Iterable[tuple[int, str]], path: Path | None) -> Iterator[tuple[int, str]]:
    """Each line with those that it wraps onto: they start in lower case, in mid-sentence."""
    first, parts = 0, [""]
    for number, raw in lines:
        check_plain(raw, path, number)
        line = " ".join(raw.translate(INVISIBLE).split())
        if parts[-1] and line[:1].islower() and not _ENDED.search(parts[-1]):
            parts.append(line)
            continue
        if parts[-1]:
            yield first, " ".join(parts)
        first, parts = number, [line]
    if parts[-1]:
        yield first, " ".join(parts)


def _tokens(paragraph: str) -> list[list[str]]:
    """The forms of each sentence. A line whose punctuation stands apart was split by its author."""
    if _LOOSE_END.search(paragraph) and not _ATTACHED.search(paragraph):
        return [paragraph.split()]
    return [forms for text in split_sentences(paragraph) if (forms := split_tokens(text))]
