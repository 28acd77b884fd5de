"""What the CoNLL formats share: a block of rows for each sentence, and checks on its numbers."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from anlam.corpus.files import numbered_lines
from anlam.errors import InputError

MAX_SENTENCE_ROWS = 5_000

Block = list[tuple[int, str]]


def blocks(path: Path, encoding: str | None) -> Iterator[Block]:
    """The numbered lines of each sentence, with the comments that come before it."""
    return line_blocks(numbered_lines(path, encoding), path)


def line_blocks(lines: Iterable[tuple[int, str]], path: Path) -> Iterator[Block]:
    """As `blocks`, for lines that are being read already."""
    block: Block = []
    for entry in lines:
        if entry[1].strip():
            block.append(entry)
            if len(block) > MAX_SENTENCE_ROWS:
                check_length(len(block), path, block[0][0])
        elif not all(line.startswith("#") for _, line in block):
            yield block
            block = []
    if not all(line.startswith("#") for _, line in block):
        yield block


def check_length(rows: int, path: Path, line: int | None) -> None:
    """Refuse a sentence so long that relating each word to each would not end."""
    if rows > MAX_SENTENCE_ROWS:
        raise InputError(f"a sentence may have at most {MAX_SENTENCE_ROWS:,} rows", path, line)


def cells(line: str) -> list[str]:
    """The columns of a row, trimmed, with `_` for an empty one."""
    row = line.split("\t")
    if " " in line or "" in row:
        return [cell.strip() or "_" for cell in row]
    return row


def wrong_width(found: int, wanted: str, path: Path, line: int) -> InputError:
    """The error for a row with too few or too many columns."""
    hint = "; columns are separated by tabs, and a comment starts with #" if found == 1 else ""
    return InputError(f"found {found} column{'s' * (found > 1)}, but {wanted}{hint}", path, line)


def wrong_number(found: str, expected: int, path: Path, line: int | None) -> InputError:
    """The error for a word that is out of sequence."""
    hint = "; is the empty line before this sentence missing?" if found == "1" else ""
    return InputError(f"expected word number {expected}, but found {found!r}{hint}", path, line)


def is_number(text: str) -> bool:
    """Whether the text is a whole number of a size that a corpus might hold."""
    return text.isdecimal() and len(text) < 19


def head_position(text: str, own: int, last: int, path: Path, line: int | None) -> int | None:
    """The position that a HEAD column names, for word `own` in a sentence of `last` words."""
    if text == "_":
        return None
    if not is_number(text) or int(text) > last:
        raise InputError(f"the head {text!r} is not a number from 0 to {last}", path, line)
    if int(text) == own:
        raise InputError(f"word {own} is its own head", path, line)
    return int(text)
