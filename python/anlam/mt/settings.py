"""What a user may choose about training."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields

from anlam.errors import InputError

UNITS = ("words", "morphemes", "groups")
DEFAULT_UNITS = "morphemes"


def _setting(default: int, least: int, most: int, meaning: str) -> int:
    return field(default=default, metadata={"range": range(least, most + 1), "help": meaning})


@dataclass(frozen=True)
class Settings:
    """The sizes of a model and of its search."""

    beam: int = _setting(100, 1, 2000, "hypotheses kept for each number of units translated")
    reach: int = _setting(20, 0, 60, "how many units a phrase may be taken ahead of its turn")
    phrase_length: int = _setting(7, 1, 20, "the most units on either side of a phrase pair")
    order: int = _setting(5, 2, 10, "of the language model of units")
    rounds: int = _setting(5, 0, 100, "of translating the dev pairs and fitting the weights")


def checked_settings(given: Mapping[str, object]) -> Settings:
    """The settings with these values, which may be text."""
    ranges = {setting.name: setting.metadata["range"] for setting in fields(Settings)}
    for name, value in given.items():
        if name not in ranges:
            raise InputError(f"there is no setting {name!r}; there are {', '.join(ranges)}")
        allowed = ranges[name]
        if str(value) not in map(str, allowed):
            limits = f"from {allowed[0]} to {allowed[-1]}"
            raise InputError(f"{name} is a whole number {limits}, not {value!r}")
    return Settings(**{name: int(str(value)) for name, value in given.items()})
