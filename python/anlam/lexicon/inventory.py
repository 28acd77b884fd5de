"""A sense inventory: the glosses in a folder of PropBank frame files."""

from os import PathLike
from pathlib import Path

from anlam.corpus.files import composed, limited_bytes, line_of, xml_elements
from anlam.errors import InputError


def read_inventory(folder: str | PathLike[str]) -> dict[str, str]:
    """The gloss of each sense, from every `<roleset id="al.01" name="gloss">` in the folder.

    A single frame file will do as well. A sense that is defined twice gets both glosses.
    """
    folder = Path(folder)
    files = sorted(folder.glob("[!.]*.[xX][mM][lL]")) if folder.is_dir() else [folder]
    glosses: dict[str, list[str]] = {}
    for path in files:
        for roleset in xml_elements(limited_bytes(path), path, "roleset"):
            sense = composed(roleset.get("id", "")).strip()
            if not sense:
                raise InputError("a <roleset> needs an id", path, line_of(roleset))
            gloss = " ".join(composed(roleset.get("name", "")).split())
            known = glosses.setdefault(sense, [])
            if gloss and gloss not in known:
                known.append(gloss)
    if not glosses:
        raise InputError('holds no frame file with a <roleset id="..." name="...">', folder)
    return {sense: "; ".join(known) for sense, known in glosses.items() if known}
