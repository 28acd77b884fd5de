"""Files as lines of text or as XML, with errors that name the file and the line."""

import re
import unicodedata
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import cast

from lxml import etree

from anlam.errors import InputError
from anlam.files import StrPath

MAX_XML_BYTES = 100_000_000
MAX_LINE_CHARACTERS = 1_000_000
INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff\x1a"))
"""For `str.translate`: drops the marks that editors leave and nobody sees."""

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b]")


def composed(text: str) -> str:
    """The text with one code point for each of ş, ğ, ü and the like."""
    return unicodedata.normalize("NFC", text)


def check_plain(text: str, path: StrPath | None, line: int) -> None:
    """Refuse control characters, which show a binary file or a wrong encoding."""
    if _CONTROL.search(text):
        message = "this is not plain text; save it as UTF-8 text, or pass --encoding"
        raise InputError(message, path, line)


def numbered_lines(path: Path, encoding: str | None) -> Iterator[tuple[int, str]]:
    """Each line with its number, composed, and without byte order mark or line end."""
    try:
        with path.open(encoding=encoding or "utf-8", errors="strict") as stream:
            lines = iter(lambda: stream.readline(MAX_LINE_CHARACTERS), "")
            for number, line in enumerate(lines, 1):
                if len(line) == MAX_LINE_CHARACTERS:
                    message = f"a line must have under {MAX_LINE_CHARACTERS:,} characters"
                    raise InputError(message, path, number)
                yield number, composed(line.lstrip("\ufeff").rstrip("\n"))
    except UnicodeError:
        raise InputError(
            f"the text is not {encoding or 'UTF-8'}; pass --encoding with the file's encoding, "
            "such as --encoding windows-1254",
            path,
            _first_undecodable_line(path, encoding or "utf-8"),
        ) from None
    except LookupError:
        raise InputError(f"there is no text encoding called {encoding!r}", path) from None
    except OSError as error:
        raise unreadable(path, error) from None


def _first_undecodable_line(path: Path, encoding: str) -> int:
    # The decoder reads ahead by blocks, so the failing read does not tell the line.
    try:
        with path.open(encoding=encoding, errors="replace") as stream:
            return next((n for n, line in enumerate(stream, 1) if "\ufffd" in line), 1)
    except UnicodeError:
        return 1


def unreadable(path: Path, error: Exception) -> InputError:
    """The error for a file that cannot be opened or unpacked."""
    return InputError(f"cannot be read: {getattr(error, 'strerror', None) or error}", path)


def limited_bytes(path: Path) -> bytes:
    """The content of a file that has to be held in memory whole."""
    try:
        check_size(path.stat().st_size, path)
        return path.read_bytes()
    except OSError as error:
        raise unreadable(path, error) from None


def check_size(size: int, path: Path) -> None:
    """Refuse a document too large to parse."""
    if size > MAX_XML_BYTES:
        raise InputError(f"is larger than the limit of {MAX_XML_BYTES // 10**6} MB", path)


def line_of(element: etree._Element) -> int | None:
    """The line on which an element starts."""
    return cast("int | None", element.sourceline)


def xml_elements(
    content: bytes, path: Path, tag: str, encoding: str | None = None
) -> Iterator[etree._Element]:
    """Each `tag` element of a document in turn, emptied once the next is asked for.

    No DTD is fetched, no entity is expanded, and nothing is recovered from a faulty document.
    """
    try:
        events = etree.iterparse(
            BytesIO(content),
            tag=tag,
            encoding=encoding,
            resolve_entities=False,
            load_dtd=False,
            no_network=True,
            remove_comments=True,
        )
        for index, (_, element) in enumerate(events):
            subset = element.getroottree().docinfo.internalDTD if index == 0 else None
            if subset is not None and subset.entities():
                raise InputError("declares XML entities, which are never expanded", path)
            yield element
            element.clear()
    except etree.XMLSyntaxError as error:
        raise InputError(f"is not well-formed XML: {error.msg}", path, error.lineno or 1) from None
    except LookupError:
        raise InputError(f"there is no text encoding called {encoding!r}", path) from None
