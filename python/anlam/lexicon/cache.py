"""What takes seconds to work out from a wordnet, kept in the user's cache folder."""

import contextlib
import gc
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from platformdirs import user_cache_path

from anlam.errors import AnlamError
from anlam.files import write_whole

T = TypeVar("T")


def cache_folder() -> Path:
    """Anlam's folder in the user's cache. It may be deleted at any time."""
    return user_cache_path("anlam")


def cached(name: str, compute: Callable[[], Any], build: Callable[[Any], T]) -> T:
    """`build` of the JSON value that `compute` gives, or that it gave earlier under `name`.

    A missing, damaged or unwritable cache costs time and nothing else.
    """
    index = cache_folder() / f"{name}.json"
    # A million small lists, none of them garbage, would keep the collector busy.
    collecting = gc.isenabled()
    gc.disable()
    try:
        with contextlib.suppress(OSError, ValueError, TypeError, AttributeError):
            return build(json.loads(index.read_bytes()))
        value = compute()
        with contextlib.suppress(OSError, AnlamError):
            index.parent.mkdir(parents=True, exist_ok=True)
            write_whole(index, json.dumps(value, ensure_ascii=False))
        return build(value)
    finally:
        if collecting:
            gc.enable()
