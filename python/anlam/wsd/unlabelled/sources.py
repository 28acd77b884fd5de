"""The inventory or wordnet that a model names, and the proof that it is still the same."""

import hashlib
from pathlib import Path

from anlam.corpus.files import limited_bytes
from anlam.errors import InputError
from anlam.lexicon.frames import frame_files


def checksum(path: Path) -> str:
    """The SHA-256 of a file, or of a folder's frame files in name order."""
    digest = hashlib.sha256()
    for file in frame_files(path):
        # A pipe or a device could keep us reading for ever.
        if not file.is_file():
            raise InputError("is missing, or is not a regular file", file)
        digest.update(limited_bytes(file))
    return digest.hexdigest()


def check_source(kind: str, path: Path, expected: str) -> None:
    """Refuse a model's inventory or wordnet unless it is the one that training read."""
    try:
        found = checksum(path)
    except (InputError, OSError, ValueError):
        raise InputError(
            f"the model needs this {kind}, which cannot be read; "
            "put it back, or correct its path in the model's model_advisor_source",
            path,
        ) from None
    if found != expected:
        raise InputError(f"this {kind} has changed since the model was trained; train again", path)
