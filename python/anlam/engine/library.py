"""Load Anlam's Prolog library, from a compiled copy that is kept in the user's cache."""

from __future__ import annotations

import os
from zlib import crc32

from anlam.engine.backends import Janus, Pyswip
from anlam.engine.terms import atom
from anlam.files import shipped


def load_library(backend: Janus | Pyswip) -> None:
    """Load the library. Compiled, it takes a tenth of the time."""
    source = os.path.join(shipped("prolog"), "anlam", "bridge", "serve.pl")
    version = backend.run(f"{USE_UTF8}, current_prolog_flag(version, Out)")
    cache = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    folder = os.path.join(cache, "anlam", f"{version}-{crc32(os.fsencode(source)):08x}")
    fingerprint = _fingerprint(shipped("prolog"))
    try:
        os.makedirs(folder, exist_ok=True)
        for entry in list(os.scandir(folder)):
            if entry.name == _name(fingerprint, entry.stat().st_size):
                backend.run("load_files(In, []), Out = 1", entry.path)
                return
        _compile(backend, source, folder, fingerprint)
    except OSError:  # a home that cannot be written only costs time
        backend.run("load_files(In, [if(not_loaded), imports([])]), Out = 1", source)


# In the C locale, Prolog could open no file with a Turkish letter in its name.
USE_UTF8 = """
    (   current_prolog_flag(encoding, utf8)
    ->  true
    ;   \\+ \\+ catch(setlocale(ctype, _, 'C.UTF-8'), _, true),
        set_prolog_flag(encoding, utf8)
    )
"""


def _fingerprint(sources: str) -> str:
    paths = (os.path.join(folder, name) for folder, _, names in os.walk(sources) for name in names)
    marks = [(path, os.path.getmtime(path), os.path.getsize(path)) for path in sorted(paths)]
    return f"{crc32(ascii(marks).encode()):08x}"


def _name(fingerprint: str, size: int) -> str:
    """The size shows that a file is whole: Prolog aborts the process on one that is not."""
    return f"library-{fingerprint}-{size}.qlf"


def _compile(backend: Janus | Pyswip, source: str, folder: str, fingerprint: str) -> None:
    """Load `source`, and leave all that it loaded in one file in `folder`."""
    from pathlib import Path
    from tempfile import NamedTemporaryFile

    # Paths inside a .qlf file are relative to it, so it is made in the folder where it stays.
    with NamedTemporaryFile("w", encoding="utf-8", suffix=".pl", dir=folder) as stub:
        stub.write(f":- use_module({atom(source)}, []).\n")
        stub.flush()
        backend.run("qcompile(In, [include(user)]), Out = 1", stub.name)
    for other in Path(folder).glob("library-*.qlf"):
        if fingerprint not in other.name:
            other.unlink(missing_ok=True)
    compiled = Path(stub.name).with_suffix(".qlf")
    compiled.replace(Path(folder, _name(fingerprint, compiled.stat().st_size)))
