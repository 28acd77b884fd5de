"""From answers about pairs and mentions to chains: each mention takes its best candidate."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import exp, log

from anlam.corpus.document import Document, Mention, in_order
from anlam.corpus.documents import joined

_SURE = 1e-9
_PAIR_SHARE = 0.65  # of a link's log odds; the rest is that of having an antecedent at all


@dataclass(frozen=True, slots=True)
class Link:
    """A mention's best candidate, by its number, and the chance that it is an antecedent.

    `real` tells whether the phrase is a mention even if nothing is linked to it.
    """

    antecedent: int | None = None
    chance: float = 0.0
    real: bool = True


def best_link(pairs: Mapping[int, float], anaphor: float | None, real: float | None) -> Link:
    """Weigh a mention's best candidate against its having no antecedent.

    `pairs` has each candidate's chance, and the nearest wins a tie. `real` is the chance that
    the phrase is a mention, and `anaphor` that it then has an antecedent. None is no opinion.
    """
    real = 1.0 if real is None else real
    chance, antecedent = max(((own, number) for number, own in pairs.items()), default=(0.0, None))
    if not chance:
        return Link(real=real >= 0.5)
    if anaphor is not None:
        odds = _PAIR_SHARE * _log_odds(chance) + (1 - _PAIR_SHARE) * _log_odds(anaphor * real)
        chance = 1 / (1 + exp(-odds))
    return Link(antecedent, chance, real >= 0.5)


def _log_odds(chance: float) -> float:
    return log((chance + _SURE) / (1 - chance + _SURE))


@dataclass(frozen=True)
class Resolution:
    """The `mentions` of a document, which are `given` or found, with the best link of each."""

    document: Document
    mentions: Sequence[Mention]
    links: Sequence[Link]
    given: bool

    def antecedents(self, threshold: float) -> list[int | None]:
        """Each mention's antecedent, if its link has at least the chance `threshold`."""
        return [link.antecedent if link.chance >= threshold else None for link in self.links]

    def tagged(self, threshold: float) -> Document:
        """The document with the chains that those links make, and its other mentions alone."""
        groups = joined(
            (number, number if antecedent is None else antecedent)
            for number, antecedent in enumerate(self.antecedents(threshold))
            if antecedent is not None or self.links[number].real
        )
        chains = [[self.mentions[number] for number in group] for group in groups]
        return replace(self.document, chains=in_order(chains))
