"""The files that come with Anlam, and writing files whole or not at all."""

from __future__ import annotations

import os

from anlam.errors import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

StrPath = str | os.PathLike[str]


def shipped(name: str) -> str:
    """Return the folder `prolog` or `background`: in the package, or at the top of a checkout."""
    package = os.path.dirname(os.path.abspath(__file__))
    inside = os.path.join(package, name)
    if os.path.isdir(inside):
        return inside
    return os.path.join(os.path.dirname(os.path.dirname(package)), name)


def path_tuple(paths: StrPath | Iterable[StrPath]) -> tuple[StrPath, ...]:
    """Return one path, or several, as a tuple."""
    return (paths,) if isinstance(paths, str | os.PathLike) else tuple(paths)


def check_output(path: StrPath, inputs: Iterable[StrPath | None]) -> None:
    """Refuse, before any work is done, an output that cannot be written or that is an input."""
    if os.path.isdir(path):
        raise InputError("this is a folder, but the output is a file", path)
    if not os.path.isdir(os.path.dirname(os.path.abspath(path))):
        raise InputError("the folder for this file does not exist", path)
    if os.path.exists(path):
        for source in inputs:
            if source is not None and os.path.exists(source) and os.path.samefile(source, path):
                raise InputError("this file is an input, so it cannot be the output", path)


def write_whole(path: StrPath, text: str | bytes) -> None:
    """Write bytes, or text as UTF-8. If that fails or is interrupted, an earlier file stays."""
    if os.path.exists(path) and not os.path.isfile(path):  # a pipe or a device is not replaced
        _write(path, "w", text)
        return
    target = os.path.realpath(path)
    partial = f"{target}.{os.urandom(4).hex()}.part"
    try:
        _write(partial, "x", text)
        os.replace(partial, target)
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror}", path) from error
    finally:
        if os.path.exists(partial):
            os.remove(partial)


def _write(path: StrPath, mode: str, text: str | bytes) -> None:
    with open(path, f"{mode}b") as stream:
        stream.write(text.encode() if isinstance(text, str) else text)
