"""From a path to sentences: which files, in which format, labelled by what."""

from collections.abc import Callable, Iterator
from functools import partial
from os import PathLike
from pathlib import Path

from anlam.corpus.conllu import conllu_sentence
from anlam.corpus.conllup import conllup_sentence, declared_columns
from anlam.corpus.files import unreadable
from anlam.corpus.grouped import conll2009_sentence, conllx_sentence
from anlam.corpus.keys import labelled
from anlam.corpus.rows import Block, blocks, cells
from anlam.corpus.sentence import Sentence
from anlam.corpus.tags import MAJOR
from anlam.corpus.treebank import treebank_sentences
from anlam.errors import InputError

SUFFIXES = (".xml", ".conllu", ".conllup", ".conll", ".conllx", ".conll09")


def read_corpus(
    path: str | PathLike[str],
    *,
    key: str | PathLike[str] | None = None,
    encoding: str | None = None,
) -> Iterator[Sentence]:
    """The sentences of a file, or of a folder's corpus files in name order, one at a time.

    With `key`, the senses are those of that key file alone. `encoding` is that of the corpus and
    the key; without it, XML says its own and all else is UTF-8. Bad input raises InputError when
    it is reached, and a key line that finds no sentence does so at the end.
    """
    sentences = (s for file in corpus_files(path) for s in _file_sentences(file, encoding))
    return sentences if key is None else labelled(sentences, Path(key), encoding)


def corpus_files(corpus: str | PathLike[str], suffixes: tuple[str, ...] = SUFFIXES) -> list[Path]:
    """The file itself, or a folder's corpus files in name order."""
    path = Path(corpus)
    if not path.is_dir():
        return [path]
    try:
        files = sorted(
            file
            for file in path.iterdir()
            if file.suffix.lower() in suffixes and not file.name.startswith(".")
        )
    except OSError as error:
        raise unreadable(path, error) from None
    if not files:
        raise InputError(f"the folder holds no corpus file ({', '.join(suffixes)})", path)
    return files


def _file_sentences(path: Path, encoding: str | None) -> Iterator[Sentence]:
    reader = treebank_sentences if path.suffix.lower() == ".xml" else _conll_sentences
    sentence = None
    for sentence in reader(path, encoding):
        yield sentence
    if sentence is None:
        raise InputError("holds no sentence", path)


def _conll_sentences(path: Path, encoding: str | None) -> Iterator[Sentence]:
    parse = None
    for number, block in enumerate(blocks(path, encoding), 1):
        parse = parse or _dialect(block, path)
        yield parse(block, number, path)


def _dialect(first: Block, path: Path) -> Callable[[Block, int, Path], Sentence]:
    """The three dialects share the suffix .conll, so the first sentence has to tell them apart."""
    if columns := declared_columns(first, path):
        return partial(conllup_sentence, columns)
    rows = [cells(text) for _, text in first if not text.startswith("#")]
    if path.suffix.lower() == ".conllu" or len(rows[0]) < 8:
        return conllu_sentence
    if len(rows[0]) > 10:
        return conll2009_sentence
    # Oflazer's categories are spelt Noun and Verb, where the universal ones are NOUN and VERB.
    if rows[0][3].istitle() and rows[0][3].lower() in MAJOR:
        return conllx_sentence
    return conllu_sentence
