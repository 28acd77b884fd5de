"""From a path to a wordnet. Its XML takes seconds to parse, so what it gives is cached."""

import gzip
import hashlib
import zlib
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import Any, TypeVar

from anlam.corpus.files import MAX_XML_BYTES, check_size, limited_bytes, unreadable
from anlam.files import StrPath
from anlam.lexicon.cache import cached
from anlam.lexicon.kenet import kenet_synsets
from anlam.lexicon.lmf import lmf_synsets
from anlam.lexicon.ontology import read_ontology
from anlam.lexicon.synsets import Synset
from anlam.lexicon.taxonomy import taxonomy
from anlam.lexicon.wordnet import Wordnet

T = TypeVar("T")

# Raise this when the same XML would give another index.
_INDEX_VERSION = 1


def is_xml(path: StrPath) -> bool:
    """Whether the name is that of an XML file, packed or not."""
    return Path(path).suffix.lower() in (".xml", ".gz")


def read_wordnet(path: StrPath, *, encoding: str | None = None) -> Wordnet:
    """The wordnet in a .xml or .xml.gz file, or the ontology in any other, read in `encoding`."""
    if not is_xml(path):
        return read_ontology(Path(path), encoding)

    def fields(synsets: dict[str, Synset]) -> object:
        definitions = {key: s.definition for key, s in synsets.items() if s.definition}
        return {"parents": taxonomy(synsets), "definitions": definitions}

    return wordnet_index(path, "wordnet", fields, lambda found: Wordnet(**found))


def wordnet_index(
    path: StrPath,
    name: str,
    reduce: Callable[[dict[str, Synset]], object],
    build: Callable[[Any], T],
) -> T:
    """`build` of the JSON value to which a wordnet's synsets `reduce`, cached under `name`."""
    content = limited_bytes(Path(path))
    index = f"{name}-{_INDEX_VERSION}-{hashlib.sha256(content).hexdigest()}"
    return cached(index, lambda: reduce(_synsets(content, Path(path))), build)


def _synsets(content: bytes, path: Path) -> dict[str, Synset]:
    content = _unpacked(content, path)
    return (lmf_synsets if b"<LexicalResource" in content else kenet_synsets)(content, path)


def _unpacked(content: bytes, path: Path) -> bytes:
    if path.suffix.lower() != ".gz":
        return content
    try:
        with gzip.open(BytesIO(content)) as stream:
            unpacked = stream.read(MAX_XML_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise unreadable(path, error) from None
    check_size(len(unpacked), path)
    return unpacked
