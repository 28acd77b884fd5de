"""The methods by name."""

from anlam.wsd.unlabelled.choosing import First, Method, Random
from anlam.wsd.unlabelled.lesk import AdaptedLesk, Lesk, SimplifiedLesk

CLASSES: dict[str, type[Method]] = {
    "first": First,
    "random": Random,
    "lesk": Lesk,
    "simplified-lesk": SimplifiedLesk,
    "adapted-lesk": AdaptedLesk,
}

METHODS = tuple(CLASSES)
