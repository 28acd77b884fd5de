"""From a path to a Wordnet. A wordnet's XML takes seconds to parse, so its index is cached."""

import contextlib
import gzip
import hashlib
import json
import zlib
from io import BytesIO
from os import PathLike
from pathlib import Path

from platformdirs import user_cache_path

from anlam.corpus.files import MAX_XML_BYTES, check_size, limited_bytes, unreadable
from anlam.errors import AnlamError
from anlam.files import write_whole
from anlam.lexicon.kenet import parse_wordnet
from anlam.lexicon.ontology import read_ontology
from anlam.lexicon.wordnet import Wordnet

# Raise this when the same XML would give another index.
_INDEX_VERSION = 1


def read_wordnet(path: str | PathLike[str], *, encoding: str | None = None) -> Wordnet:
    """The wordnet in a .xml or .xml.gz file, or the ontology in any other, read in `encoding`."""
    path = Path(path)
    if path.suffix.lower() not in (".xml", ".gz"):
        return read_ontology(path, encoding)
    content = limited_bytes(path)
    digest = hashlib.sha256(content).hexdigest()
    index = user_cache_path("anlam") / f"wordnet-{_INDEX_VERSION}-{digest}.json"
    # A missing, damaged or unwritable cache costs time and nothing else.
    with contextlib.suppress(OSError, ValueError, TypeError):
        return Wordnet(**json.loads(index.read_bytes()))
    wordnet = parse_wordnet(_unpacked(content, path), path)
    with contextlib.suppress(OSError, AnlamError):
        index.parent.mkdir(parents=True, exist_ok=True)
        fields = {"parents": wordnet.parents, "definitions": wordnet.definitions}
        write_whole(index, json.dumps(fields, ensure_ascii=False))
    return wordnet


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
