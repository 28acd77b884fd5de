"""Load Anlam's Prolog library, from a compiled copy that is kept in the user's cache."""

from __future__ import annotations

import os
from zlib import crc32

from anlam.engine.backends import Janus, Pyswip
from anlam.engine.terms import atom
from anlam.files import shipped


def load_library(backend: Janus | Pyswip) -> None:
    """Load the library. Compiled, it takes a tenth of the time."""
    entry = os.path.join(shipped("prolog"), "anlam", "bridge", "serve.pl")
    version = backend.run(_START)
    cache = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    folder = os.path.join(cache, "anlam", f"{version}-{crc32(os.fsencode(entry)):08x}")
    compiled = os.path.join(folder, f"{_fingerprint(shipped('prolog'))}.qlf")
    if os.path.exists(compiled):
        backend.run("load_files(In, []), Out = 1", compiled)
        return
    try:
        _compile(backend, entry, compiled)
    except OSError:  # a home that cannot be written only costs time
        backend.run("load_files(In, [if(not_loaded), imports([])]), Out = 1", entry)


# In the C locale, Prolog could open no file with a Turkish letter in its name.
_START = """
    (   current_prolog_flag(encoding, utf8)
    ->  true
    ;   \\+ \\+ catch(setlocale(ctype, _, 'C.UTF-8'), _, true),
        set_prolog_flag(encoding, utf8)
    ),
    current_prolog_flag(version, Out)
"""


def _fingerprint(sources: str) -> str:
    paths = (os.path.join(folder, name) for folder, _, names in os.walk(sources) for name in names)
    marks = [(path, os.path.getmtime(path), os.path.getsize(path)) for path in sorted(paths)]
    return f"{crc32(ascii(marks).encode()):08x}"


def _compile(backend: Janus | Pyswip, entry: str, compiled: str) -> None:
    """Load `entry`, and leave all that it loaded in the one file `compiled`."""
    from pathlib import Path
    from tempfile import NamedTemporaryFile

    folder = Path(compiled).parent
    folder.mkdir(parents=True, exist_ok=True)
    # Paths inside a .qlf file are relative to it, so it is made in the folder where it stays.
    with NamedTemporaryFile("w", encoding="utf-8", suffix=".pl", dir=folder) as stub:
        stub.write(f":- use_module({atom(entry)}, []).\n")
        stub.flush()
        backend.run("qcompile(In, [include(user)]), Out = 1", stub.name)
    for outdated in folder.glob("????????.qlf"):
        if outdated != Path(compiled):
            outdated.unlink(missing_ok=True)
    Path(stub.name).with_suffix(".qlf").replace(compiled)
