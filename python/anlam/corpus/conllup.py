"""CoNLL-U Plus, whose first line names its columns, as CoNLL-U with the other columns in MISC."""

import re
from pathlib import Path

from anlam.corpus.conllu import conllu_sentence
from anlam.corpus.rows import Block, cells, wrong_width
from anlam.corpus.sentence import Sentence
from anlam.errors import InputError

_USUAL = ("ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC")
_COLUMNS = re.compile(r"#\s*global\.columns\s*=(.*)")
_UNKNOWN = "???"  # in KorKor, a link to a word that was left out


def declared_columns(first: Block, path: Path) -> list[str] | None:
    """The columns that the first sentence of a file declares, if it does."""
    for line, text in first:
        if declared := _COLUMNS.match(text):
            columns = declared[1].upper().split()
            if not {"ID", "FORM"} <= set(columns):
                raise InputError("global.columns must name ID and FORM", path, line)
            return columns
    if path.suffix.lower() == ".conllup":
        raise InputError("CoNLL-U Plus starts with `# global.columns = ID FORM ...`", path, 1)
    return None


def conllup_sentence(columns: list[str], block: Block, number: int, path: Path) -> Sentence:
    """The sentence in a block of rows that have `columns`. A declaration starts a document."""
    named = any(re.match(r"#\s*newdoc\b", text) for _, text in block)
    start = f"# newdoc id = {path.stem}" + (f"-{number}" if number > 1 else "")
    usual = []
    for line, text in block:
        if text[0] != "#":
            usual.append((line, _usual_row(columns, cells(text), path, line)))
        elif not _COLUMNS.match(text):
            usual.append((line, text))
        elif declared_columns([(line, text)], path) != columns:
            raise InputError("global.columns differs from the file's first", path, line)
        elif not named:
            usual.append((line, start))
    return conllu_sentence(usual, number, path)


def _usual_row(columns: list[str], row: list[str], path: Path, line: int) -> str:
    if len(row) != len(columns):
        raise wrong_width(len(row), f"global.columns names {len(columns)}", path, line)
    known = {n: v for n, v in zip(columns, row, strict=True) if v != "_"}
    if known.get("HEAD") == _UNKNOWN:
        del known["HEAD"]
    others = [f"{name}={value}" for name, value in known.items() if name not in _USUAL]
    known["MISC"] = "|".join(filter(None, [known.get("MISC"), *others]))
    return "\t".join(known.get(name) or "_" for name in _USUAL)
