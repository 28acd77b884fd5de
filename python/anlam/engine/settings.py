"""The learner's settings. They are declared once, in prolog/anlam/task/settings.pl."""

from __future__ import annotations

from anlam.engine.bridge import request
from anlam.engine.terms import Term, compound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping


def declared_settings() -> list[tuple[str, str, str, str]]:
    """Return the name, the values allowed, the default and the help of each setting."""
    return [(name, values, default, text) for name, values, default, text in request("settings")]


def options(settings: Mapping[str, object]) -> list[Term]:
    """Return `settings` as options for Prolog, which reads each value from its text."""
    return [compound("=", name, str(value)) for name, value in settings.items()]


def setting_directives(settings: Mapping[str, object]) -> str:
    """Return `settings` as the lines of a task file. A wrong name or value raises `InputError`."""
    return "".join(f":- {text}.\n" for text in request("checked_settings", options(settings)))
