"""A model's file: a zip archive of one JSON document and NumPy arrays, with nothing pickled."""

import json
import zlib
from dataclasses import asdict, fields
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import numpy as np

from anlam.corpus.files import unreadable
from anlam.corpus.suffixes import Stem
from anlam.errors import InputError
from anlam.files import StrPath, write_whole
from anlam.mt.decoder import FEATURES, Decoder
from anlam.mt.fluency import Fluency
from anlam.mt.ngrams import Automaton
from anlam.mt.ordering import Ordering
from anlam.mt.phrases import PhraseTable
from anlam.mt.search import Floats
from anlam.mt.settings import checked_settings
from anlam.mt.units import Units

FORMAT, VERSION = "anlam translation model", 1
_DOCUMENT = "model.json"
_DAMAGE = (
    *(BadZipFile, zlib.error, EOFError, RuntimeError),  # of the archive
    *(AttributeError, LookupError, TypeError, ValueError),  # of what it holds
)


def save(path: StrPath, decoder: Decoder, weights: Floats) -> None:
    """Write a model, whole or not at all."""
    parts = {
        name: {field.name: getattr(part, field.name) for field in fields(part)}
        for name in ("units", "table", "fluency", "ordering")
        for part in [getattr(decoder, name)]
    }
    parts["ngrams"] = parts["fluency"].pop("ngrams")._asdict()
    content = BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, part in parts.items():
            for key in [key for key, value in part.items() if isinstance(value, np.ndarray)]:
                with archive.open(f"{name}/{key}.npy", "w", force_zip64=True) as stream:
                    np.save(stream, part.pop(key), allow_pickle=False)
        document = {
            "format": FORMAT,
            "version": VERSION,
            "settings": asdict(decoder.settings),
            "weights": dict(zip(FEATURES, weights.tolist(), strict=True)),
        }
        archive.writestr(_DOCUMENT, json.dumps(document | parts, ensure_ascii=False))
    write_whole(path, content.getvalue())


def load(path: StrPath) -> tuple[Decoder, Floats]:
    """Read what `save` wrote."""
    try:
        with ZipFile(path) as archive:
            document = json.loads(archive.read(_DOCUMENT))
            if document["format"] != FORMAT:
                raise ValueError
            if document["version"] != VERSION:
                versions = f"format {document['version']}, but this Anlam reads format {VERSION}"
                raise InputError(f"the model has {versions}; train it again", path)
            for member in archive.namelist():
                if member.endswith(".npy"):
                    name, key = member.removesuffix(".npy").split("/")
                    document[name][key] = np.load(BytesIO(archive.read(member)), allow_pickle=False)
        return _built(document)
    except _DAMAGE:
        message = "is not a model that `anlam mt train` wrote, or is cut short or damaged"
        raise InputError(message, path) from None
    except OSError as error:
        raise unreadable(Path(path), error) from None


def _built(document: dict[str, Any]) -> tuple[Decoder, Floats]:
    stems = {key: Stem(*stem) for key, stem in dict(document["units"]["stems"]).items()}
    decoder = Decoder(
        Units(**document["units"] | {"stems": stems}),
        PhraseTable(**document["table"]),
        Fluency(Automaton(**document["ngrams"]), **document["fluency"]),
        Ordering(**document["ordering"]),
        checked_settings(dict(document["settings"])),
    )
    weights = np.array([float(document["weights"][name]) for name in FEATURES])
    if not (_is_sound(decoder) and np.isfinite(weights).all()):
        raise ValueError
    return decoder, weights


def _is_sound(decoder: Decoder) -> bool:
    """Whether the indices are in range, since the compiled search does not check them."""
    ngrams, table = decoder.fluency.ngrams, decoder.table
    states, arcs, rows = len(ngrams.shorter), len(ngrams.symbol), len(table.targets)
    lengths = np.repeat([source.count(" ") + 1 for source in table.sources], np.diff(table.starts))
    return bool(
        (len(ngrams.first_arc), len(ngrams.backoff)) == (states + 1, states)
        and len(ngrams.log_chance) == len(ngrams.following) == arcs
        and len(decoder.fluency.bases) == 4
        and ((ngrams.first_arc >= 0) & (ngrams.first_arc <= arcs)).all()
        and ((ngrams.following >= 0) & (ngrams.following < states)).all()
        and ((ngrams.shorter >= 0) & (ngrams.shorter < np.arange(states).clip(1))).all()
        and (table.scores.shape, table.orientations.shape) == ((rows, 5), (rows, 6))
        and table.edges.shape == (len(lengths), 2) == (rows, 2)
        and ((table.edges >= 0) & (table.edges < lengths[:, None])).all()
    )
