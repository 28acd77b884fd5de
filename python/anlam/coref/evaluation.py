"""How well documents were resolved, beside the baseline that links equal head lemmas."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from tabulate import tabulate

from anlam.coref.linking import Link, Resolution
from anlam.coref.mentions import matches
from anlam.errors import InputError
from anlam.evaluation.chains import Chains, Measure, chain_scores
from anlam.evaluation.pairs import PairScores

_NAMES = {"muc": "MUC", "b_cubed": "B-cubed", "ceaf_e": "CEAF-e", "conll": "CoNLL"}


@dataclass(frozen=True)
class CorefEvaluation:
    """`measures` and `baseline` score the chains, by the names that `chain_scores` gives.

    `accuracy` is the share of the corpus's mentions that got a right antecedent, or rightly
    none. A preset's model has `pairs` too: its scores on the pairs that the preset defines.
    """

    documents: int
    mentions: int
    accuracy: float
    measures: dict[str, Measure]
    baseline: dict[str, Measure]
    pairs: PairScores | None = None

    @property
    def conll(self) -> float:
        """The mean F1 of MUC, B-cubed and CEAF-e."""
        return self.measures["conll"].f1

    def as_dict(self) -> dict[str, Any]:
        """Return plain data for JSON. The headline figures are the pairs', if there are any."""
        headline = {"accuracy": self.accuracy} | asdict(self.pairs or self.measures["conll"])
        measures = {name: asdict(measure) for name, measure in self.measures.items()}
        counts = {"documents": self.documents, "mentions": self.mentions}
        return headline | measures | counts | {"conll": self.conll, "baseline": self._baseline}

    @property
    def _baseline(self) -> float:
        return self.baseline["conll"].f1

    def __str__(self) -> str:
        rows = [
            [
                _NAMES[name],
                *(100 * x for x in (m.precision, m.recall, m.f1, self.baseline[name].f1)),
            ]
            for name, m in self.measures.items()
        ]
        table = tabulate(rows, ["", "precision", "recall", "F1", "same head F1"], floatfmt=".1f")
        right = f"{self.accuracy:.1%} of {self.mentions:,} mentions got a right antecedent or none"
        return "\n\n".join([*([str(self.pairs)] if self.pairs else []), table, right])


def evaluate_resolutions(
    resolutions: Sequence[Resolution], threshold: float, *, singletons: bool = False
) -> CorefEvaluation:
    """Score resolutions of documents that have their right chains. Mentions match by the head."""
    right = [own for each in resolutions for own in _right_links(each, threshold)]
    if not right:
        raise InputError("there is no chain to score against")
    return CorefEvaluation(
        len(resolutions),
        len(right),
        sum(right) / len(right),
        chain_measures(resolutions, threshold, singletons),
        chain_measures(map(same_head, resolutions), 1, singletons),
    )


def chain_measures(
    resolutions: Iterable[Resolution], threshold: float, singletons: bool = False
) -> dict[str, Measure]:
    """Return the scores of the chains alone."""
    return chain_scores(_both_chains(each, threshold, singletons) for each in resolutions)


def best_threshold(resolutions: Sequence[Resolution]) -> int:
    """Return the threshold, in percent, that gives these documents the best CoNLL score."""
    nearest_half_first = sorted(range(5, 100, 5), key=lambda percent: abs(percent - 50))
    return max(nearest_half_first, key=lambda p: chain_measures(resolutions, p / 100)["conll"].f1)


def same_head(resolution: Resolution) -> Resolution:
    """Link each mention to the last one before it whose head has the same lemma."""
    last: dict[str, int] = {}
    links = []
    for number, mention in enumerate(resolution.mentions):
        head = resolution.document.sentences[mention.sentence].words[mention.head - 1]
        links.append(Link() if mention.dropped else Link(last.get(head.lemma), 1.0))
        if not mention.dropped:
            last[head.lemma] = number
    return replace(resolution, links=links)


def _both_chains(
    resolution: Resolution, threshold: float, singletons: bool
) -> tuple[Chains, Chains]:
    right, given = (
        [chain for chain in document.chains if singletons or len(chain) > 1]
        for document in (resolution.document, resolution.tagged(threshold))
    )
    paired = matches([m for chain in given for m in chain], [m for chain in right for m in chain])
    named: list[set[Hashable]] = [{paired.get(m) or (m,) for m in chain} for chain in given]
    return [set(chain) for chain in right], named


def _right_links(resolution: Resolution, threshold: float) -> list[bool]:
    chains = {mention: chain for chain in resolution.document.chains for mention in chain}
    paired = matches(list(resolution.mentions), list(chains))
    linked = {
        paired[own]: paired.get(resolution.mentions[antecedent])
        for own, antecedent in zip(
            resolution.mentions, resolution.antecedents(threshold), strict=True
        )
        if own in paired and antecedent is not None
    }
    return [
        linked[mention] in chain if mention in linked else mention == chain[0]
        for mention, chain in chains.items()
    ]
