"""MUC, B-cubed, CEAF-e and their mean, the CoNLL score, over the documents of a corpus."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean, harmonic_mean

from scorch import scores

Chains = Sequence[set[Hashable]]

# scorch scores one document. A corpus's score weighs each by the measure's own denominator.
_MEASURES: dict[str, tuple[Callable[..., Sequence[float]], Callable[[Chains], int]]] = {
    "muc": (scores.muc, lambda chains: sum(len(chain) - 1 for chain in chains)),
    "b_cubed": (scores.b_cubed, lambda chains: sum(map(len, chains))),
    "ceaf_e": (scores.ceaf_e, len),
}


@dataclass(frozen=True)
class Measure:
    """Shares from 0 to 1."""

    precision: float
    recall: float
    f1: float


def chain_scores(documents: Iterable[tuple[Chains, Chains]]) -> dict[str, Measure]:
    """Score the right and the given chains of each document: by each measure, then `conll`."""
    listed = list(documents)
    found = {}
    for name, (measure, size) in _MEASURES.items():
        own = [measure(*both) if _share_a_mention(*both) else (0, 0) for both in listed]
        recall = _mean([each[0] for each in own], [size(right) for right, _ in listed])
        precision = _mean([each[1] for each in own], [size(given) for _, given in listed])
        found[name] = Measure(precision, recall, float(harmonic_mean((precision, recall))))
    three = list(found.values())
    means = (fmean(getattr(each, name) for each in three) for name in ("precision", "recall", "f1"))
    return found | {"conll": Measure(*means)}


def _share_a_mention(right: Chains, given: Chains) -> bool:
    """Where they do not, scorch divides by zero."""
    return not set().union(*right).isdisjoint(set().union(*given))


def _mean(values: list[float], weights: list[int]) -> float:
    return fmean(values, weights) if any(weights) else 0.0
