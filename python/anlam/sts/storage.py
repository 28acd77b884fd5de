"""A model as one file: a zip of NumPy arrays, with a JSON header. Nothing is pickled."""

import json
import zlib
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np
from scipy.sparse import csr_matrix

from anlam.corpus.files import unreadable
from anlam.errors import InputError
from anlam.files import StrPath, write_whole
from anlam.lexicon.embeddings import Embeddings
from anlam.lexicon.language import Language
from anlam.lexicon.measures import SocPmi, TableMeasure, WordMeasure, WordnetPaths
from anlam.sts.model import SimilarityModel, preset_method

FORMAT, VERSION = "anlam sts", 1
_TABLES: dict[str, type[TableMeasure]] = {"soc-pmi": SocPmi, "wordnet": WordnetPaths}
_PARTS = ("data", "indices", "indptr")
_DAMAGE = (ValueError, LookupError, TypeError, AttributeError, EOFError, RuntimeError, OSError)


def save(model: SimilarityModel, path: StrPath) -> None:
    """Write a model, whole or not at all. It carries its tables, and names its encoder."""
    arrays: dict[str, Any] = {}
    measures: dict[str, object] = {}
    for name, measure in model.measures.items():
        if isinstance(measure, Embeddings) and name == "encoder":
            measures[name] = measure.name
        elif isinstance(measure, TableMeasure) and type(measure) is _TABLES.get(name):
            measures[name] = {"lemmas": measure.lemmas, "columns": measure.table.shape[1]}
            arrays |= {f"{name}.{part}": getattr(measure.table, part) for part in _PARTS}
        else:
            raise InputError(f"the measure {name!r} is your own, so it cannot be saved", path)
    header = {
        "format": FORMAT,
        "version": VERSION,
        "language": model.language.code,
        "preset": model.preset,
        "rarity": model.rarity,
        "measures": measures,
    }
    content = BytesIO()
    np.savez(content, header=np.frombuffer(json.dumps(header).encode(), np.uint8), **arrays)
    write_whole(path, content.getvalue())


def load(path: StrPath) -> SimilarityModel:
    """Read what `save` wrote, and refuse anything else."""
    try:
        content = Path(path).read_bytes()
    except OSError as error:
        raise unreadable(Path(path), error) from None
    try:
        with np.load(BytesIO(content), allow_pickle=False) as arrays:
            return _model(json.loads(arrays["header"].tobytes()), arrays)
    except InputError as error:
        raise InputError(str(error), path) from None
    except (*_DAMAGE, BadZipFile, zlib.error):
        message = "is not a model from `anlam sts train`, or is cut short or damaged"
        raise InputError(message, path) from None


def _model(header: Any, arrays: Any) -> SimilarityModel:
    if header["format"] != FORMAT:
        raise ValueError(header["format"])
    if header["version"] != VERSION:
        found = f"has format version {header['version']}, but this Anlam reads {VERSION}"
        raise InputError(f"{found}: train it again")
    preset_method(header["preset"], header["rarity"])
    measures: dict[str, WordMeasure] = {}
    for name, about in header["measures"].items():
        if name == "encoder":
            measures[name] = Embeddings(str(about))
            continue
        parts = tuple(arrays[f"{name}.{part}"] for part in _PARTS)
        table = csr_matrix(parts, shape=(len(about["lemmas"]), about["columns"]), dtype=np.float32)
        table.check_format(full_check=True)
        measures[name] = _TABLES[name](about["lemmas"], table)
    language = Language(header["language"])
    return SimilarityModel(language, measures, header["preset"], header["rarity"])
